"""Cut a document into chunks, so that an edit costs the parse of one chunk."""

import re
from collections.abc import Callable, Iterator

from beatls.text.blocks import Chunk, Language
from beatls.text.markdown import parse_markdown
from beatls.text.plaintext import parse_plain

_LONE_CR = re.compile(r"\r(?!\n)")
_BREAK = re.compile(r"\n(?>(?:[^\S\n]*+\n)+)")
# A rule at the top opens front matter only if a key follows it; otherwise it is a scene break.
_FRONT_MATTER = re.compile(
    r"\s*+(?:---[ \t]*+\r?\n"
    r"(?=(?>(?:[ \t]*+(?:#[^\n]*+|\r)?\n)*)[ \t]*+[\w\"'$@.-]++(?: [\w-]++){0,2}:\s)"
    r"[\s\S]*?\n(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*+\r?\n[\s\S]*?\n\+\+\+)[ \t]*+(?:\r?\n|\Z)"
)
PARSERS: dict[Language, Callable[[str], Chunk]] = {"markdown": parse_markdown, "text": parse_plain}


def split_chunks(
    text: str, language: Language, parse: Callable[[str], Chunk] | None = None
) -> Iterator[tuple[int, Chunk]]:
    """Give each chunk with its start. `parse` may be the language's parser behind a cache."""
    parse = parse or PARSERS[language]
    if "\r" in text:
        text = _LONE_CR.sub("\n", text)
    at = int(text.startswith("\ufeff"))
    if language == "markdown" and (matter := _FRONT_MATTER.match(text, at)):
        at = matter.end()
    while at < len(text):
        end = _next_break(text, at, language)
        chunk = parse(text[at:end])
        if chunk.closer:
            end = _end_of_line_with(chunk.closer, text, end - 1)
            chunk = parse(text[at:end])
        yield at, chunk
        at = end


def _next_break(text: str, at: int, language: Language) -> int:
    while blank := _BREAK.search(text, at):
        at = blank.end()
        # In Markdown, an indented line after a blank one may belong to what came before.
        if language == "text" or not text[at : at + 1].isspace():
            return at
    return len(text)


def _end_of_line_with(pattern: str, text: str, start: int) -> int:
    found = re.compile(pattern).search(text, start)
    end = text.find("\n", found.end()) if found else -1
    return len(text) if end < 0 else end + 1
