"""The one path from text to findings."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import takewhile

from beatls.analysis.chunks import Draft, ScoredChunk, block_rules, draft, score_chunk, score_texts
from beatls.analysis.directives import Directives
from beatls.analysis.findings import gather_findings
from beatls.analysis.results import Analysis, Review
from beatls.rules.registry import DEFAULTS, RULES
from beatls.settings.values import Settings
from beatls.text.blocks import Chunk, Language
from beatls.text.chunks import PARSERS, split_chunks
from beatls.text.limits import check_size

# Characters scored between two reports of progress: enough to fill the models' batches.
STRIDE = 250_000
Progress = Callable[[float], None]


class Analyzer:
    """Analyses the versions of one document. Each costs only what has changed since the last."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._settings: Settings | None = None
        self._parsed: dict[str, Chunk] = {}
        self._scored: dict[Chunk, ScoredChunk] = {}
        self._poems: dict[object, object] = {}

    def review(
        self,
        text: str,
        settings: Settings,
        *,
        verse: bool = False,
        progress: Progress | None = None,
    ) -> Review:
        """`progress` hears what share is done. It may raise to stop; finished work is kept."""
        check_size(text)
        if settings != self._settings:
            self._settings, self._scored, self._poems = settings, {}, {}
        starts, chunks = self._parse(text)
        scored = self._score(chunks, settings, progress)
        directives = _directives(text, zip(starts, chunks, strict=True), verse=verse)
        review = Review(text, self.language, settings, [], starts, scored, directives, ())
        if directives.verse:
            from beatls.analysis.poems import read_poems

            review = replace(review, poems=read_poems(review, self._poems))
        return replace(review, findings=gather_findings(review))

    def glance(self, text: str, offset: int, settings: Settings, *, verse: bool) -> Review:
        """Review only the prose around an offset. This is safe while `review` runs elsewhere."""
        parsed, parser = self._parsed, PARSERS[self.language]
        chunks = split_chunks(text, self.language, lambda each: parsed.get(each) or parser(each))
        placed = list(takewhile(lambda pair: pair[0] <= offset, chunks)) or [(0, Chunk())]
        start, chunk = placed[-1]
        scored = Analyzer(self.language)._score([chunk], settings, None)
        directives = _directives(text, placed, verse=verse)
        review = Review(text, self.language, settings, [], [start], scored, directives, ())
        return replace(review, findings=gather_findings(review))

    def _parse(self, text: str) -> tuple[list[int], list[Chunk]]:
        old = self._parsed
        new: dict[str, Chunk] = {}

        def parse(source: str) -> Chunk:
            chunk = new[source] = old.get(source) or new.get(source) or parser(source)
            return chunk

        parser = PARSERS[self.language]
        placed = list(split_chunks(text, self.language, parse))
        self._parsed = new
        return [start for start, _ in placed], [chunk for _, chunk in placed]

    def _score(
        self, chunks: list[Chunk], settings: Settings, progress: Progress | None
    ) -> list[ScoredChunk]:
        wanted = dict.fromkeys(chunks)
        gone = [chunk for chunk in self._scored if chunk not in wanted]
        # An edited chunk keeps most of its sentences.
        known = {
            each.sentence.text: each
            for chunk in gone
            for block in self._scored[chunk].blocks
            for _, each in block.sentences
        }
        new = [chunk for chunk in wanted if chunk not in self._scored]
        total = sum(len(block.text) for chunk in new for block in chunk.blocks)
        waiting: list[tuple[Chunk, list[Draft]]] = []
        texts: dict[str, None] = {}
        size = done = 0
        rules = block_rules(settings)

        def flush() -> None:
            known.update(score_texts(list(texts), settings))
            texts.clear()
            for chunk, drafts in waiting:
                self._scored[chunk] = score_chunk(
                    chunk, drafts, known, rules, quotes=settings.block_quotes
                )
            waiting.clear()

        for chunk in new:
            drafts = draft(chunk)
            for text in (text for each in drafts for _, text in each.sentences):
                size += len(text)
                if text not in known:
                    texts[text] = None
                if size - done > STRIDE:
                    flush()
                    done = size
                    if progress:
                        progress(done / total)
            waiting.append((chunk, drafts))
        flush()
        for chunk in gone:
            del self._scored[chunk]
        return [self._scored[chunk] for chunk in chunks]


def _directives(text: str, chunks: Iterable[tuple[int, Chunk]], *, verse: bool) -> Directives:
    comments = [
        replace(comment, start=comment.start + start, end=comment.end + start)
        for start, chunk in chunks
        for comment in chunk.comments
    ]
    return Directives(text, comments, RULES, verse=verse)


def analyze(
    text: str, *, language: Language = "markdown", settings: Mapping[str, object] | None = None
) -> Analysis:
    """Find the triads and findings of a document. `settings` has the keys of the settings file."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if language not in PARSERS:
        raise ValueError(f'language must be "markdown" or "text", not {language!r}')
    chosen = DEFAULTS if settings is None else DEFAULTS.overlaid(settings, "settings")
    review = Analyzer(language).review(text, chosen)
    return Analysis([placed.triad for placed in review.triads()], review.findings, review)
