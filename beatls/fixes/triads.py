"""Rewrites of a triad. Each is offered only if it stays grammatical and is not itself flagged."""

from bisect import bisect_right

from beatls.analysis.analyzer import Analyzer
from beatls.analysis.results import PlacedTriad, Review
from beatls.fixes.edits import Edit, Fix, apply
from beatls.fixes.layout import Layout
from beatls.rhythm.triad import hearing, is_sure

# A member with one of these leans on what came before it.
_LEANING = frozenset(
    """other others another more rest like so such then also even finally lastly its their his her it
    them thus therefore hence etc etc. else same latter former perhaps especially""".split()
)
_COUNTING = frozenset({"three", "respectively", "trio", "third", "triple", "thrice"})
_DETERMINERS = ("DT", "PRP$", "CD", "POS")
_LONGEST_CHUNK = 50_000  # characters; a fix is tried out on its whole chunk
_LONGEST_TITLE = 60


def triad_fixes(review: Review, placed: PlacedTriad) -> list[Fix]:
    triad = placed.triad
    layout = is_sure(triad) and hearing(triad).sure_edges and Layout.of(review.text, placed)
    if not layout:
        return []
    fixes = (_build_to_a_climax(layout), _cut_to_a_pair(layout))
    return [fix for fix in fixes if fix and _is_quiet(review, placed, fix)]


def _build_to_a_climax(layout: Layout) -> Fix | None:
    triad, sentence = layout.placed.triad, layout.placed.sentence
    if hearing(triad).kind not in ("noun", "adjective") or triad.beat.beat_shape == "isocolon":
        return None
    sizes = [
        (unit.stress_sequence.count(1), len(unit.stress_sequence)) for unit in triad.beat.units
    ]
    order = sorted(range(3), key=sizes.__getitem__)
    if (
        order == [0, 1, 2]
        or "respectively" in sentence.sentence.words
        or _agreement_may_change(layout)
    ):
        return None
    if any(_LEANING.intersection(layout.words(n)[:2]) or "," in layout.words(n) for n in range(3)):
        return None
    if order[0] != 0 and _first_lends_its_opening(layout):
        return None
    edits = [
        Edit(*layout.spans[place], layout.written(member, first=place == 0))
        for place, member in enumerate(order)
        if place != member
    ]
    return Fix("Build to a climax", layout.article_edits(order[0]) + edits, safe=True)


def _cut_to_a_pair(layout: Layout) -> Fix | None:
    triad = layout.placed.triad
    heard = hearing(triad)
    dropped = 1 if heard.breaker is None else heard.breaker
    first, second = (member for member in range(3) if member != dropped)
    if _COUNTING.intersection(layout.placed.sentence.sentence.words):
        return None
    if dropped == 0 and (
        _first_lends_its_opening(layout) or _LEANING.intersection(layout.words(1))
    ):
        return None
    if dropped == 2 and _agreement_may_change(layout):
        return None
    pair = layout.written(first, first=True) + _link(layout) + layout.written(second, first=False)
    edits = [*layout.article_edits(first), Edit(layout.spans[0][0], layout.spans[2][1], pair)]
    words = triad.beat.units[dropped].text.replace("\u2423", " ")
    words = words if len(words) <= _LONGEST_TITLE else words[:_LONGEST_TITLE] + "…"
    return Fix(f"Cut to a pair: drop “{words}”", edits, safe=False)


def _link(layout: Layout) -> str:
    """Give what is to stand between the pair. A line that wrapped in the triad still wraps."""
    kind = hearing(layout.placed.triad).kind
    mark, before, conjunction, after = layout.gaps[1].groups("")
    spaces = [each for gap in layout.gaps for each in (gap[2], gap[4]) if each]
    wrap = next((space for space in spaces if "\n" in space or "\r" in space), " ")
    following = layout.placed.sentence.tags[layout.ranges[2][1] :][:1]
    before_a_noun = kind == "adjective" and following in (["NN"], ["NNS"])
    if not conjunction and (kind == "clause" or before_a_noun):
        return mark + wrap
    spaces = [" ", wrap] if wrap == after and wrap != before else [wrap, " "]
    return mark * (kind == "clause") + (conjunction or "and").join(spaces)


def _first_lends_its_opening(layout: Layout) -> bool:
    """In "the cat, dog, and bird", the others cannot do without the first member's "the"."""
    first, others = layout.tags(0), [layout.tags(1), layout.tags(2)]
    kind = hearing(layout.placed.triad).kind
    if kind == "noun" and layout.word_before in ("a", "an"):  # it may be the first member's alone
        return True
    if kind in ("noun", "adjective"):
        has_its_own = layout.words(0)[0] == "the" and "of" in layout.words(0)
        bare = any(tags[0] not in _DETERMINERS and not tags[0].startswith("NNP") for tags in others)
        return (first[0] in _DETERMINERS or "'" in layout.words(0)[0]) and bare and not has_its_own
    return first[0] != others[0][0] and kind != "clause"


def _agreement_may_change(layout: Layout) -> bool:
    """After "or", a verb agrees with the nearest member."""
    following = layout.placed.sentence.tags[layout.ranges[2][1] :][:1]
    numbers = {layout.tags(member)[-1].endswith("S") for member in range(3)}
    either = layout.placed.triad.conjunction in ("or", "nor")
    return either and len(numbers) > 1 and following in (["VBZ"], ["VBP"], ["VBD"])


def _is_quiet(review: Review, placed: PlacedTriad, fix: Fix) -> bool:
    start = placed.place.offset
    following = bisect_right(review.starts, start)
    end = review.starts[following] if following < len(review.starts) else len(review.text)
    if end - start > _LONGEST_CHUNK:
        return False
    old = review.text[start:end]
    new = apply(old, (Edit(a - start, b - start, text) for a, b, text in fix.edits))
    analyzer = Analyzer(review.language)
    before, after = (analyzer.review(text, review.settings).findings for text in (old, new))
    first, last = placed.triad.start - start, placed.triad.end - start + len(new) - len(old)
    # A passage's warning that was there before is not this fix's doing.
    standing = {finding.rule for finding in before if finding.related}
    return not any(f.start < last and first < f.end and f.rule not in standing for f in after)
