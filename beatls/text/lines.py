"""Lines as editors count them: only LF, CRLF and CR end one."""

import re
from bisect import bisect_right

from beatls.text.tokens import Span

LINE_END = re.compile(r"\r\n?|\n")
_LINE_FEED = re.compile("\n")  # searched several times as fast


class Lines:
    """Turns offsets into lines and columns, both from 0."""

    def __init__(self, text: str, starts: list[int] | None = None) -> None:
        self.text = text
        if starts is None:
            lone_cr = "\r" in text and text.count("\r") != text.count("\r\n")
            ends = (LINE_END if lone_cr else _LINE_FEED).finditer(text)
            starts = [0, *map(re.Match.end, ends)]
        self.starts = starts

    def edited(self, start: int, end: int, new: str) -> "Lines":
        """Give the lines after an edit, without reading the whole text again."""
        text = self.text[:start] + new + self.text[end:]
        shift = len(text) - len(self.text)
        # A line more on each side, since the edit may join or part a CR and an LF.
        first, last = max(0, self.number(start) - 1), self.number(end) + 1
        stop = self.starts[last] + shift if last < len(self.starts) else len(text)
        middle = map(re.Match.end, LINE_END.finditer(text, self.starts[first], stop))
        after = [offset + shift for offset in self.starts[last + 1 :]]
        return Lines(text, [*self.starts[: first + 1], *middle, *after])

    def number(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def position(self, offset: int) -> tuple[int, int]:
        line = self.number(offset)
        return line, offset - self.starts[line]

    def span(self, line: int) -> Span:
        """Give the span of a line, without its line end."""
        start = self.starts[line]
        if line + 1 == len(self.starts):
            return start, len(self.text)
        end = self.starts[line + 1]
        return start, end - (2 if self.text.endswith("\r\n", start, end) else 1)

    def place(self, offset: int) -> tuple[int, int]:
        """Give a line and column for people: from 1, and blind to a byte order mark."""
        line, column = self.position(offset)
        hidden = line == 0 and column > 0 and self.text.startswith("\ufeff")
        return line + 1, column + 1 - hidden


def line_ending(text: str) -> str:
    """Give the line end that the text uses."""
    found = LINE_END.search(text)
    return found[0] if found else "\n"
