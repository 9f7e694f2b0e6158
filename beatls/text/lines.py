"""Lines as editors count them: only LF, CRLF and CR end one."""

import re
from bisect import bisect_right

from beatls.text.tokens import Span

LINE_END = re.compile(r"\r\n?|\n")
_LINE_FEED = re.compile("\n")  # searched several times as fast


class Lines:
    """Turns offsets into lines and columns, both from 0."""

    def __init__(self, text: str) -> None:
        self.text = text
        lone_cr = "\r" in text and text.count("\r") != text.count("\r\n")
        ends = (LINE_END if lone_cr else _LINE_FEED).finditer(text)
        self.starts = [0, *map(re.Match.end, ends)]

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
