"""Score chunks and run the block rules on them. The results stay right wherever a chunk moves."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from beatls.analysis.faults import guarded
from beatls.rhythm.scored import ScoredBlock, ScoredSentence, score_sentences
from beatls.rules.registry import RULES
from beatls.rules.rule import Hit, Options, Related
from beatls.settings.values import Settings
from beatls.text.blocks import Block, Chunk
from beatls.text.sentences import split_sentences
from beatls.text.tokens import plain

_BlockRule = tuple[str, Callable[[ScoredBlock, Options], Iterable[Hit]], Options]
WANTS_TAGS = re.compile("|".join(rule.wants_tags for rule in RULES.values() if rule.wants_tags))


class ChunkHit(NamedTuple):
    """A hit with the chunk's spans, after `word` of its words, in the block at `block`."""

    rule: str
    hit: Hit
    word: int
    block: int


@dataclass(frozen=True, slots=True)
class ScoredChunk:
    chunk: Chunk
    blocks: tuple[ScoredBlock, ...]
    hits: tuple[ChunkHit, ...]
    words: int


class Draft(NamedTuple):
    """A block cut into sentences, each with its start."""

    text: str
    sentences: list[tuple[int, str]]


def draft(chunk: Chunk) -> list[Draft]:
    texts = (plain(block.text) for block in chunk.blocks)
    return [Draft(text, [(a, text[a:b]) for a, b in split_sentences(text)]) for text in texts]


def score_texts(texts: list[str], settings: Settings) -> dict[str, ScoredSentence]:
    return dict(zip(texts, score_sentences(texts, settings, WANTS_TAGS.search), strict=True))


def block_rules(settings: Settings) -> list[_BlockRule]:
    return [
        (name, rule.block, settings.rules[name].options)
        for name, rule in RULES.items()
        if rule.block and (rule.leaves_marks or settings.rules[name].severity)
    ]


def score_chunk(
    chunk: Chunk,
    drafts: Sequence[Draft],
    known: dict[str, ScoredSentence],
    rules: list[_BlockRule],
    *,
    quotes: bool,
) -> ScoredChunk:
    """`known` holds every sentence of the chunk."""
    blocks, hits, words = [], [], 0
    for block, (text, texts) in zip(chunk.blocks, drafts, strict=True):
        sentences = tuple([(at, known[each]) for at, each in texts if known[each].english])
        scored = ScoredBlock(block.kind, text, sentences)
        blocks.append(scored)
        before = [*accumulate([each.length for _, each in sentences], initial=words)]
        words = before[-1]
        for name, check, options in rules if sentences and (quotes or not block.quoted) else ():
            for hit in guarded(name, check, scored, options):
                word = _word_number(scored, before, hit.start)
                hits.append(ChunkHit(name, _to_source(block, hit), word, block.sources[0][0]))
    hits.sort(key=lambda each: each.hit.start)
    return ScoredChunk(chunk, tuple(blocks), tuple(hits), words)


def _word_number(block: ScoredBlock, before: list[int], offset: int) -> int:
    """Say about how many words come before an offset: exact between sentences, even within one."""
    number = max(0, bisect_right(block.sentences, offset, key=lambda pair: pair[0]) - 1)
    start, scored = block.sentences[number]
    return before[number] + (offset - start) * scored.length // len(scored.sentence.text)


def _to_source(block: Block, hit: Hit) -> Hit:
    related = (Related(*block.source_span(*part), part.message) for part in hit.related)
    start, end = block.source_span(hit.start, hit.end)
    return Hit(start, end, hit.message, hit.label, hit.weight, tuple(related))
