"""Plain text to blocks: a blank line or a bullet starts one, and indentation means nothing."""

import re

from beatls.text.blocks import Block, Chunk, Comment, Kind

_BULLET = re.compile(r"^[^\S\n]*+(?:[-*+•‣◦▪●·]|\d{1,3}[.)])[^\S\n]++", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(r"`[^`\n]{1,500}+`|<!--\s*+(beatls-[^<>\n]{1,500}?)-->")


def parse_plain(source: str) -> Chunk:
    """Read one paragraph, whose line ends are LF or CRLF."""
    comments = []

    def lift(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0]
        comments.append(Comment(match.start(), match.end(), match[1].strip()))
        return " " * len(match[0])

    text = _CODE_OR_COMMENT.sub(lift, source) if "<!--" in source else source
    bullets = list(_BULLET.finditer(text))
    starts = [0, *(bullet.end() for bullet in bullets)]
    ends = [*(bullet.start() for bullet in bullets), len(text)]
    blocks = []
    for start, end in zip(starts, ends, strict=True):
        if text[start:end].strip():
            kind: Kind = "item" if start else "paragraph"
            blocks.append(Block(kind, False, text[start:end], (0,), ((start, end),)))
    return Chunk(tuple(blocks), tuple(comments))
