"""Three members of one kind have the same weight.

An even triad is an old and good figure, and people use it as readily as machines do. It becomes a
tic when it comes often, or when the third member is there only for the cadence. Inventories of
names, numbers or code, lists of plain things, and triads that the finder is unsure of are left
alone. Every other triad also leaves a mark for `cluster`.

Flagged:
    The new parser is fast, simple, and reliable.

Clean:
    They wanted life, liberty, and the pursuit of happiness.
"""

from collections.abc import Iterator

from beatls.rhythm.scored import ScoredBlock
from beatls.rhythm.triad import Triad, hearing
from beatls.rules.rule import Hit, Options, Rule
from beatls.rules.verdict import verdict, weight_figures
from beatls.settings.values import Severity

LIKELY = 0.6  # a mark needs less certainty than an underline: it never speaks alone


def _weight(triad: Triad) -> float:
    """Weigh a triad as evidence, by the ratios of its kind in docs/evidence.md."""
    heard = hearing(triad)
    if triad.strength == "rejected" or triad.confidence < LIKELY:
        return 0.0
    if heard.kind in ("verb", "clause"):
        return 0.75
    if heard.kind != "noun" or heard.plain:
        return 1.25
    return 2.0 if all(end - start > 1 for start, end in heard.members) else 1.5


def check(block: ScoredBlock, _options: Options) -> Iterator[Hit]:
    for offset, triad in block.triads():
        message = ""
        if verdict(triad) == "isocolon":
            message = f"isocolon pattern — possible AI tell {weight_figures(triad)}"
        weight = _weight(triad)
        yield Hit(offset + triad.start, offset + triad.end, message, "triad" * (weight > 0), weight)


RULE = Rule(
    "isocolon",
    Severity.INFORMATION,
    __doc__,
    "LLM prose has about twice as many as human prose, so one alone shows next to nothing.",
    block=check,
)
