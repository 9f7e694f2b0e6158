"""The triad finder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from beatls.models.lstm import batches
from beatls.syntax.links import Link, candidate_pairs, find_links, has_two_links
from beatls.syntax.network import Candidate, Window, network
from beatls.text.sentences import Sentence
from beatls.text.tokens import Span, is_word

# Both are tuned on the treebank and silver sentences that training keeps apart.
GATE_BAR = -2.0
LEAST_CHANCE = 0.6
# A longer sentence is read in windows, each answering for what lies inside its margins.
WINDOW, MARGIN = 200, 25
_PAIRED = {"(": ")", "[": "]"}
_NO_MEMBER = frozenset({"etc", "etc."})


@dataclass(frozen=True, slots=True)
class Series:
    """Three members as ranges of tokens.

    `confidence` is the chance that they are a triad. `other_members` are the first and last
    members as they would be with other likely edges, each with its place and its chance.
    `edge_confidence` is the chance that the true edges are among all these.
    """

    members: tuple[Span, Span, Span]
    conjunction: str | None
    kind: str
    confidence: float
    edge_confidence: float
    other_members: tuple[tuple[int, Span, float], ...]


class Parse(NamedTuple):
    """A sentence's Penn tags, which are empty if it needed none, and its triads."""

    tags: list[str]
    series: list[Series]


class _Piece(NamedTuple):
    sentence: int
    offset: int
    own: range
    window: Window


def find_series(sentences: Sequence[Sentence], tag: Sequence[bool]) -> list[Parse]:
    """Find the triads of each sentence.

    Those with a triad are tagged with care, and the others that `tag` picks at least roughly.
    """
    pieces = [piece for n, each in enumerate(sentences) for piece in _pieces(n, each, tag[n])]
    parses = [Parse([], []) for _ in sentences]
    wanted = []
    for batch in _batches(pieces):
        scores = network().gate([piece.window for piece in batch])
        for piece, (score, tags) in zip(batch, scores, strict=True):
            if score > GATE_BAR:
                wanted.append(piece)
            elif tag[piece.sentence]:
                _record(parses[piece.sentence], sentences[piece.sentence], piece, tags, [])
    for batch in _batches(wanted):
        results = network().read([piece.window for piece in batch], LEAST_CHANCE)
        for piece, (tags, candidates) in zip(batch, results, strict=True):
            _record(parses[piece.sentence], sentences[piece.sentence], piece, tags, candidates)
    for parse in parses:
        if len(parse.series) > 1:
            parse.series.sort(key=lambda series: (series.members[0][0], -series.members[2][1]))
    return parses


def tag_sentences(sentences: Sequence[Sentence]) -> list[list[str]]:
    """Give each token its Penn tag, with care."""
    parses = [Parse([], []) for _ in sentences]
    pieces = [piece for n, each in enumerate(sentences) for piece in _pieces(n, each, True)]
    for batch in _batches(pieces):
        results = network().read([piece.window._replace(pairs=[]) for piece in batch], 1.0)
        for piece, (tags, _) in zip(batch, results, strict=True):
            _record(parses[piece.sentence], sentences[piece.sentence], piece, tags, [])
    return [parse.tags for parse in parses]


def _pieces(number: int, sentence: Sentence, tag: bool) -> Iterator[_Piece]:
    if not tag and not has_two_links(sentence.words):
        return
    size = len(sentence.tokens)
    stride = WINDOW if size <= WINDOW else WINDOW - 2 * MARGIN
    for start in range(0, size, stride):
        offset = max(0, start - MARGIN)
        words = sentence.words[offset : offset + WINDOW]
        links = find_links(words)
        pairs = candidate_pairs(words, links) if len(links) > 1 else []
        if pairs or tag:
            window = Window(sentence.tokens[offset : offset + WINDOW], words, links, pairs)
            yield _Piece(number, offset, range(start, min(start + stride, size)), window)


def _batches(pieces: list[_Piece]) -> Iterator[list[_Piece]]:
    for batch in batches([len(piece.window.tokens) for piece in pieces]):
        yield [pieces[index] for index in batch]


def _record(
    parse: Parse, sentence: Sentence, piece: _Piece, tags: list[str], candidates: list[Candidate]
) -> None:
    if not parse.tags:
        parse.tags.extend([""] * len(sentence.tokens))
    for at, found in enumerate(tags, piece.offset):
        if at in piece.own or not parse.tags[at]:
            parse.tags[at] = found
    taken: list[Candidate] = []
    for candidate in sorted(candidates, key=lambda each: -each.chance):
        if any(_clash(candidate, other) for other in taken):
            continue
        if series := _series(piece, candidate):
            taken.append(candidate)
            if candidate.first.start + piece.offset in piece.own:
                parse.series.append(series)


def _clash(one: Candidate, other: Candidate) -> bool:
    """Two triads may nest, but neither share a link nor interleave."""
    if {one.first, one.second} & {other.first, other.second}:
        return True
    return (one.first < other.first < one.second) != (one.first < other.second < one.second)


def _series(piece: _Piece, candidate: Candidate) -> Series | None:
    tokens, first, second = piece.window.tokens, candidate.first, candidate.second

    def member(start: int, end: int) -> Span | None:
        span = _trim(tokens, start, end)
        return span and (span[0] + piece.offset, span[1] + piece.offset)

    options = [
        [(span, chance) for span, chance in side if span]
        for side in (
            [(member(at, first.start), p) for at, p in candidate.starts.items()],
            [(member(first.end, second.start), 1.0)],
            [(member(second.end, at + 1), p) for at, p in candidate.ends.items()],
        )
    ]
    if not all(options) or piece.window.words[second.end] in _NO_MEMBER:
        return None
    return Series(
        (options[0][0][0], options[1][0][0], options[2][0][0]),
        None if second.type in (",", ";") else _conjunction(piece.window.words, second),
        candidate.kind,
        candidate.chance,
        sum(candidate.starts.values()) * sum(candidate.ends.values()),
        tuple((place, *other) for place in (0, 2) for other in options[place][1:]),
    )


def _conjunction(words: list[str], link: Link) -> str:
    return "and/or" if "/" in words[link.start : link.end] else words[link.end - 1]


def _trim(tokens: list[str], start: int, end: int) -> Span | None:
    """Cut a range back to its words, but keep the partner of a bracket or quote inside it."""
    while start < end and (not is_word(tokens[start]) or tokens[start] in ("e.g.", "i.e.")):
        start += 1
    while start < end and not is_word(tokens[end - 1]):
        end -= 1
    if start == end:
        return None
    inside = tokens[start:end]
    for opener, closer in _PAIRED.items():
        unclosed = inside.count(opener) - inside.count(closer)
        if unclosed > 0 and closer in tokens[end : end + 3]:
            end = tokens.index(closer, end) + 1
        elif unclosed < 0 and tokens[start - 1 : start] == [opener]:
            start -= 1
    if inside.count('"') % 2:
        if tokens[:start].count('"') % 2 and tokens[start - 1] == '"':
            start -= 1
        elif tokens[end : end + 1] == ['"']:
            end += 1
    return start, end
