"""A triad ends on its lightest member.

A series is usually strongest when it builds. One that falls trails off, unless the drop is the joke.

Flagged:
    The job brings long summer days, good pay, and coffee.

Clean:
    The job brings coffee, good pay, and long summer days.
"""

from collections.abc import Iterator

from beatls.rhythm.scored import ScoredBlock
from beatls.rules.rule import STYLE_ONLY, Hit, Options, Rule
from beatls.rules.verdict import verdict, weight_figures


def check(block: ScoredBlock, _options: Options) -> Iterator[Hit]:
    for offset, triad in block.triads():
        if verdict(triad) == "anticlimax":
            message = f"anti-climactic triad {weight_figures(triad)}"
            yield Hit(offset + triad.start, offset + triad.end, message)


RULE = Rule("anticlimax", None, __doc__, STYLE_ONLY, block=check, leaves_marks=False)
