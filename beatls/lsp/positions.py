"""Offsets to LSP positions and back, in each of the three encodings."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from lsprotocol import types

from beatls.text.lines import Lines

# The characters that take more than one unit.
_WIDE = {"utf-8": re.compile(r"[^\x00-\x7f]"), "utf-16": re.compile("[\U00010000-\U0010ffff]")}


class Positions:
    """One version of a document's text."""

    def __init__(self, lines: Lines, encoding: str) -> None:
        self.text = lines.text
        self._lines = lines
        self._encoding = encoding
        self._wide: dict[int, tuple[list[int], list[int]]] = {}

    def _wide_in(self, line: int) -> tuple[list[int], list[int]]:
        """Give the columns of a line's wide characters, and the extra units before each."""
        if self._encoding not in _WIDE or self.text.isascii():
            return [], [0]
        if line not in self._wide:
            start, end = self._lines.span(line)
            found = list(_WIDE[self._encoding].finditer(self.text, start, end))
            extra = (
                len(each[0].encode("utf-8", "surrogatepass")) - 1
                if self._encoding == "utf-8"
                else 1
                for each in found
            )
            self._wide[line] = [each.start() - start for each in found], [0, *accumulate(extra)]
        return self._wide[line]

    def pair(self, offset: int) -> tuple[int, int]:
        line, column = self._lines.position(offset)
        columns, extra = self._wide_in(line)
        return line, column + extra[bisect_left(columns, column)]

    def position(self, offset: int) -> types.Position:
        return types.Position(*self.pair(offset))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, means that end."""
        if position.line >= len(self._lines.starts):
            return len(self.text)
        start, end = self._lines.span(position.line)
        columns, extra = self._wide_in(position.line)
        units = position.character
        passed = bisect_right(
            range(len(columns)), units, key=lambda n: columns[n] + extra[n + 1] + 1
        )
        column = units - extra[passed]
        if passed < len(columns):
            column = min(column, columns[passed])
        return min(start + column, end)

    def span(self, where: types.Range) -> tuple[int, int]:
        start, end = sorted((self.offset(where.start), self.offset(where.end)))
        return start, end

    def edited(self, where: types.Range | None, new: str) -> "Positions":
        if where is None:
            return Positions(Lines(new), self._encoding)
        start, end = self.span(where)
        if self._encoding == "utf-16" and not (self.text.isascii() and new.isascii()):
            start, end, new = self._by_halves(where, start, end, new)
        return Positions(self._lines.edited(start, end, new), self._encoding)

    def _by_halves(
        self, where: types.Range, start: int, end: int, new: str
    ) -> tuple[int, int, str]:
        """A UTF-16 client may cut a surrogate pair in two, or join two halves, as its strings do."""

        def units(text: str) -> bytes:
            return text.encode("utf-16-le", "surrogatepass")

        def is_inside(position: types.Position, offset: int) -> bool:
            wide = len(units(self.text[offset : offset + 1])) == 4
            return wide and self.pair(offset) == (position.line, position.character - 1)

        first, last = sorted((where.start, where.end))
        before = units(self.text[max(0, start - 1) : start])
        after = units(self.text[end : end + 1])
        if is_inside(first, start):
            before += units(self.text[start])[:2]
        if is_inside(last, end):
            after = after[2:] + units(self.text[end + 1 : end + 2])
            end += 1
        joined = (before + units(new) + after).decode("utf-16-le", "surrogatepass")
        return max(0, start - 1), min(end + 1, len(self.text)), joined
