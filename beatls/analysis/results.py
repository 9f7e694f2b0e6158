"""What an analysis gives."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from beatls.analysis.chunks import ScoredChunk
from beatls.analysis.directives import Directives
from beatls.rhythm.scored import ScoredBlock, ScoredSentence
from beatls.rhythm.triad import Member, Triad
from beatls.rules.rule import Related
from beatls.rules.verdict import TRIAD_RULES
from beatls.settings.values import Settings, Severity
from beatls.text.blocks import Block, Language
from beatls.text.tokens import Span

if TYPE_CHECKING:
    from beatls.analysis.poems import PlacedPoem
    from beatls.metrics.document import Metrics


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    severity: Severity
    message: str
    start: int
    end: int
    related: tuple[Related, ...] = ()


class Place(NamedTuple):
    """A block in its document. `offset` is where its chunk starts."""

    offset: int
    block: Block
    scored: ScoredBlock

    def span(self, start: int, end: int) -> Span:
        """Turn a span of the block's text into a span of the document."""
        first, last = self.block.source_span(start, end)
        return first + self.offset, last + self.offset


class PlacedTriad(NamedTuple):
    """`triad` has the document's spans; `local` counts from `at`, where `sentence` starts."""

    triad: Triad
    local: Triad
    place: Place
    at: int
    sentence: ScoredSentence


@dataclass(frozen=True)
class Review:
    """One version of a document, analysed. Editors and reports read this; users get `Analysis`."""

    text: str
    language: Language
    settings: Settings
    findings: list[Finding]
    starts: Sequence[int]
    chunks: Sequence[ScoredChunk]
    directives: Directives
    poems: "Sequence[PlacedPoem]"

    def places(self, start: int = 0, end: int | None = None) -> Iterator[Place]:
        """Give the blocks of prose that touch a span."""
        end = len(self.text) if end is None else end
        for number in range(
            max(0, bisect_right(self.starts, start) - 1), bisect_right(self.starts, end)
        ):
            offset, chunk = self.starts[number], self.chunks[number]
            blocks = chunk.chunk.blocks
            first = bisect_left(blocks, start - offset, key=lambda block: block.sources[-1][1])
            last = bisect_right(blocks, end - offset, key=lambda block: block.sources[0][0])
            yield from (Place(offset, blocks[n], chunk.blocks[n]) for n in range(first, last))

    def triads(self, start: int = 0, end: int | None = None) -> Iterator[PlacedTriad]:
        """Give the triads that touch a span."""
        for place in self.places(start, end):
            for at, sentence in place.scored.sentences:
                for local in sentence.triads:
                    first, last = place.span(at + local.start, at + local.end)
                    if start <= last and (end is None or first <= end):
                        yield PlacedTriad(self._move(local, place, at), local, place, at, sentence)

    def _move(self, triad: Triad, place: Place, at: int) -> Triad:
        spans = [place.span(at + member.start, at + member.end) for member in triad.members]
        members = tuple(Member(start, end, self.text[start:end]) for start, end in spans)
        return replace(triad, start=spans[0][0], end=spans[-1][1], members=members)

    def triad_at(self, offset: int) -> PlacedTriad | None:
        """Give the innermost triad of prose under the cursor."""
        if self.directives.in_verse(offset):
            return None
        return min(self.triads(offset, offset), key=_width, default=None)

    def findings_in(self, start: int, end: int) -> list[Finding]:
        return [each for each in self.findings if each.start <= end and start <= each.end]

    def finding_of(self, triad: Triad) -> Finding | None:
        spans = [(triad.start, triad.end), *((each.start, each.end) for each in triad.members)]
        first = bisect_right(self.findings, triad.start - 1, key=lambda finding: finding.start)
        last = bisect_right(self.findings, triad.end, key=lambda finding: finding.start)
        own = (
            f
            for f in self.findings[first:last]
            if f.rule in TRIAD_RULES and (f.start, f.end) in spans
        )
        return next(own, None)

    @cached_property
    def metrics(self) -> "Metrics":
        from beatls.metrics.document import measure

        prose = (each for each in self.places() if not self.directives.in_verse(each.span(0, 1)[0]))
        return measure([each.scored for each in prose], len(self.findings), self.settings)


def _width(placed: PlacedTriad) -> int:
    return placed.triad.end - placed.triad.start


@dataclass(frozen=True, slots=True)
class Analysis:
    """A document's triads and findings, in the order of the text."""

    triads: list[Triad]
    findings: list[Finding]
    _review: Review = field(repr=False, compare=False)

    @property
    def metrics(self) -> "Metrics":
        """The document's figures, computed on first use."""
        return self._review.metrics
