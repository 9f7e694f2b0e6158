"""Several machine-like patterns bunch in one passage.

Any one of them is ordinary writing. Together they make the cadence that readers have come to know
from LLMs. The parts are triads, and the hits of `antithesis`, `participial-tail`, `closing-gloss`,
`abstract-pair`, `wind-up` and `stock-words`, even when those rules are off. Each weighs from 0.75 to
2.5, by its evidence. Rewrite a few of the parts and the warning goes. It says how a passage reads,
never who wrote it.

Flagged:
    This isn't just a tool. It's a partner. By combining speed, clarity, and trust, it helps teams to
    thrive, ensuring that every launch is smooth. It offers deep insight, bold ideas, and lasting
    value, creating a culture of excellence and innovation.

Clean:
    The tool builds our docs in four seconds. It is fast, simple, and reliable.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from beatls.rules.passages import STOCK, dense_passages, density_options, parts, quoted_labels
from beatls.rules.rule import Hit, Mark, Options, Rule
from beatls.settings.options import Option
from beatls.settings.values import Severity
from beatls.text.wording import count

# For each label: its plural, and what to do about it.
_ADVICE = {
    "antithesis": ("antitheses", "drop the denial"),
    "participial tail": ("participial tails", "end the sentence before its tail"),
    "triad": ("triads", "cut a triad to what matters"),
    "closing gloss": ("closing glosses", "cut the gloss"),
    "abstract pair": ("abstract pairs", "keep half of the pair"),
    "wind-up": ("wind-ups", "start with the subject"),
}
_FEEDERS = (
    "isocolon", "antithesis", "participial-tail", "closing-gloss", "abstract-pair", "wind-up", STOCK,
)  # fmt: skip


def check(marks: Sequence[Mark], options: Options) -> Iterator[Hit]:
    if options["ignore"]:
        marks = [mark for mark in marks if mark.rule not in options["ignore"]]
    for passage in dense_passages(marks, options["window"], options["threshold"]):
        if any(mark.rule != STOCK for mark in passage):
            end = max(mark.end for mark in passage)
            yield Hit(passage[0].start, end, _message(passage), related=parts(passage))


def _message(passage: list[Mark]) -> str:
    counts = Counter(mark.label for mark in passage if mark.rule != STOCK).most_common()
    found = [f"{n} {label if n == 1 else _ADVICE[label][0]}" for label, n in counts]
    advice = [_ADVICE[label][1] for label, _ in counts[:2]]
    if stock := [mark for mark in passage if mark.rule == STOCK]:
        found.append(f"{count(len(stock), 'stock word')} ({quoted_labels(stock, 3)})")
        advice = [advice[0], "use plainer words"] if len(stock) > 1 else advice
    return f"machine-like rhythm: {', '.join(found)}; {', or '.join(advice)}"


RULE = Rule(
    "cluster",
    Severity.WARNING,
    __doc__,
    "Measured about 50 times as often in LLM prose, though people write such passages too.",
    {
        **density_options("parts"),
        "ignore": Option((), "Rules whose hits are not to count as parts.", _FEEDERS),
    },
    document=check,
)
