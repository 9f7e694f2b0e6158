"""An edit, and a fix made of edits."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Fix(NamedTuple):
    """Only a fix that keeps the meaning is `safe`."""

    title: str
    edits: list[Edit]
    safe: bool


def apply(text: str, edits: Iterable[Edit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
