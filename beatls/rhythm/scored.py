"""Scored prose, which is what the rules read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from beatls.rhythm.triad import Triad, score_triads
from beatls.settings.values import Settings
from beatls.speech.lexicon import first_entry
from beatls.speech.sounds import prepare
from beatls.syntax.series import find_series
from beatls.text.blocks import Kind
from beatls.text.language import is_english
from beatls.text.sentences import Sentence
from beatls.text.tokens import Span, is_word

_PUNCTUATION = frozenset([*".,;:!?\"'()[]{}<>-—–/*+=|…", "--", "---", "..."])


@dataclass(frozen=True, slots=True)
class ScoredSentence:
    """`length` counts words. `tags` is empty unless there is a triad or a rule asked for it."""

    sentence: Sentence
    length: int
    english: bool
    tags: list[str]
    triads: tuple[Triad, ...]


@dataclass(frozen=True, slots=True)
class ScoredBlock:
    """A block's `plain` text, and each of its English sentences with its start."""

    kind: Kind
    text: str
    sentences: tuple[tuple[int, ScoredSentence], ...]

    def span_of(self, first: int, last: int) -> Span:
        """Give the span of a range of sentences."""
        start, final = self.sentences[last - 1]
        return self.sentences[first][0], start + len(final.sentence.text)

    def triads(self) -> list[tuple[int, Triad]]:
        """Give each triad with the offset that its spans count from."""
        return [(start, triad) for start, each in self.sentences for triad in each.triads]


def score_sentences(
    texts: Sequence[str], settings: Settings, wants_tags: Callable[[str], object]
) -> list[ScoredSentence]:
    """Score many sentences at once, so that the models run in batches."""
    sentences = [Sentence.of(text) for text in texts]
    parses = find_series(sentences, [bool(wants_tags(text)) for text in texts])
    prepare(
        token
        for sentence, parse in zip(sentences, parses, strict=True)
        for series in parse.series
        for token in sentence.tokens[series.members[0][0] : series.members[2][1]]
        if is_word(token)
    )
    scored = []
    for sentence, (tags, series) in zip(sentences, parses, strict=True):
        english = is_english(sentence.words) and not (series and _mostly_unknown(sentence))
        triads = score_triads(sentence, tags, series, settings) if series and english else ()
        length = len(sentence.words) - sum(map(_PUNCTUATION.__contains__, sentence.words))
        scored.append(ScoredSentence(sentence, length, english, tags, triads))
    return scored


def _mostly_unknown(sentence: Sentence) -> bool:
    """Catch the languages whose commonest words are not listed: they have no "and" either."""
    if not {"and", "or", "nor", "the"}.isdisjoint(sentence.words):
        return False
    known = [first_entry(word) is not None for word in sentence.words if word.isalpha()]
    return sum(known) < 0.7 * len(known)
