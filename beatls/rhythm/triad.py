"""A series, read aloud and scored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from beatls.rhythm.beat import BeatResult, beat_of, spoken_stress
from beatls.rhythm.homogeneity import SyllabicHomogeneityResult, find_outlier, homogeneity_of
from beatls.settings.values import Settings
from beatls.speech.reader import Word, read_word
from beatls.syntax.classes import is_inventory, is_plain_thing
from beatls.syntax.series import Series
from beatls.text.sentences import Sentence
from beatls.text.tokens import Span, is_word, tidy

SYLLABLES_A_BEAT = 3  # the most that a climax may have, by the contract
# Tuned on the sentences that training keeps apart, so that nine underlines in ten are real.
SURE_TRIAD, SURE_EDGES = 0.8, 0.8
LONGEST_FLOURISH = 5  # tokens in a member; see the kinds of triad in docs/evidence.md
LIKELY_EDGES = 0.6  # enough to offer a rewrite, which the writer sees before it is kept


@dataclass(frozen=True, slots=True)
class Member:
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Hearing:
    """What the rules and the card need to know of a triad, beyond the public figures.

    `breaker` is the outlier unless it is a climax. `sure_break` says that it stands whichever
    likely edges the members have, and if a guessed word is one syllable out.
    """

    members: tuple[Span, Span, Span]  # in tokens
    kind: str
    plain: bool
    weight: str
    breaker: int | None
    sure_break: bool
    sure_edges: bool
    reason: str  # why the triad is weak or rejected
    guessed: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Triad:
    start: int
    end: int
    members: tuple[Member, ...]
    conjunction: str | None
    beat: BeatResult
    homogeneity: SyllabicHomogeneityResult
    strength: str
    confidence: float
    _hearing: Hearing = field(repr=False, compare=False)


def hearing(triad: Triad) -> Hearing:
    return triad._hearing


def is_sure(triad: Triad) -> bool:
    """Tell whether the triad is a figure of speech, surely enough to be underlined."""
    return triad.confidence >= SURE_TRIAD and triad.strength != "rejected"


def score_triads(
    sentence: Sentence, tags: list[str], series: Sequence[Series], settings: Settings
) -> Iterator[Triad]:
    """Score the triads of one sentence. Their spans count from its start."""
    spans = sentence.spans
    heard: dict[int, Word] = {}

    def read(member: Span) -> list[Word]:
        places = [at for at in range(*member) if is_word(sentence.tokens[at])]
        for at in places:
            if at not in heard:
                token = sentence.tokens[at]
                heard[at] = read_word(sentence, tags, at, settings.pronunciations, token, spans[at])
        return [heard[at] for at in places]

    for each in series:
        edges = [(spans[a][0], spans[b - 1][1]) for a, b in each.members]
        members = tuple(Member(a, b, sentence.text[a:b]) for a, b in edges)
        words = [read(member) for member in each.members]
        texts = [tidy(member.text) for member in members]
        beat = beat_of(texts, words, settings.weight, settings.isocolon_cv)
        stresses = [spoken_stress(own) for own in words]
        breaker = _breaker(stresses)
        guessed = tuple(tuple(w.text for w in own if w.source == "guess") for own in words)
        sure = breaker is not None and _survives_guesses(stresses, guessed, breaker)
        if sure:
            doubt = sum(
                chance
                for place, other, chance in each.other_members
                if _breaker([*stresses[:place], spoken_stress(read(other)), *stresses[place + 1 :]])
                != breaker
            )
            sure = each.edge_confidence - doubt >= SURE_EDGES
        sure_edges = each.edge_confidence - sum(p for *_, p in each.other_members) >= LIKELY_EDGES
        things = sum(is_plain_thing(sentence, tags, member) for member in each.members)
        plain = each.kind == "noun" and things >= 2
        strength, reason = _strength(each.kind, beat.beat_shape, breaker, plain=plain)
        if strength == "strong" and _tells_events(sentence, each):
            strength, reason = "weak", "a run of events"
        if sum(is_inventory(sentence, tags, member, each.kind) for member in each.members) >= 2:
            strength, reason = "rejected", "an inventory of names, numbers or code"
        yield Triad(
            edges[0][0],
            edges[2][1],
            members,
            each.conjunction,
            beat,
            homogeneity_of([len(stress) for stress in stresses]),
            strength,
            round(each.confidence, 2),
            Hearing(
                each.members,
                each.kind,
                plain,
                settings.weight,
                breaker,
                sure,
                sure_edges,
                reason,
                guessed,
            ),
        )


def _breaker(stresses: list[list[int]]) -> int | None:
    outlier = find_outlier([len(stress) for stress in stresses])
    *earlier, last = (stress.count(1) for stress in stresses)
    climax = outlier == 2 and last > max(earlier) and len(stresses[2]) <= SYLLABLES_A_BEAT * last
    return None if climax else outlier


def _survives_guesses(
    stresses: list[list[int]], guessed: tuple[tuple[str, ...], ...], breaker: int
) -> bool:
    for place, stress in enumerate(stresses):
        if guessed[place]:
            spare = next((at for at, level in enumerate(stress) if level != 1), len(stress))
            for changed in ([*stress, 0], stress[:spare] + stress[spare + 1 :]):
                if _breaker([*stresses[:place], changed, *stresses[place + 1 :]]) != breaker:
                    return False
    return True


def _tells_events(sentence: Sentence, series: Series) -> bool:
    """Long verb phrases or clauses, joined in the usual way, are as common in human prose."""
    openers = {sentence.words[start] for start, _ in series.members}
    longest = max(end - start for start, end in series.members)
    usual = series.conjunction is not None and len(openers) > 1
    return series.kind in ("verb", "clause") and usual and longest > LONGEST_FLOURISH


def _strength(kind: str, shape: str, breaker: int | None, *, plain: bool) -> tuple[str, str]:
    if breaker is not None:
        return "weak", "the beat is broken"
    if kind == "mixed":
        return "weak", "the members are not of one grammatical kind"
    if plain:
        return "weak", "a list of plain things"
    if shape in ("anti-climactic", "irregular"):
        return "weak", "the beat falls" if shape == "anti-climactic" else "the beat is irregular"
    return "strong", ""
