"""Score beatls.scan on the poems that docs/verse.md names.

Usage: python -m tools.eval.verse FILE... [--min-syllable F] [--min-line F] [--min-meter F]
                       [--min-rhyme F] [--show-errors N]

The last line printed is the per-syllable accuracy in percent. The exit status
is 1 if a figure is under its minimum, which is also in percent.

syllables  1 - edits / gold syllables, each line against its nearest gold reading.
lines      The pattern equals one gold reading.
foot       `.meter` has the gold foot ("iambic") among its words.
meter      `.meter` equals the gold meter ("iambic pentameter").
rhyme      Every stanza groups its lines as the gold does, whatever the letters.
           An unrhymed line may have a letter of its own, or X or "-".

Foot, meter and rhyme count only poems that have such a label. If `.lines` has
the wrong length, every line of that poem is wrong.
"""

from __future__ import annotations

import argparse
import importlib
import re
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from tools.eval.rows import Row, rows_or_exit

FIGURES = ("foot", "meter", "rhyme", "lines", "syllables")


class Line(Protocol):
    pattern: str


class Scansion(Protocol):
    lines: Sequence[Line]
    meter: str | None
    rhyme_scheme: str | None


@dataclass
class Tally:
    right: Counter[str] = field(default_factory=Counter)
    total: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)

    def add(self, figure: str, right: int, total: int = 1, error: str = "") -> None:
        self.right[figure] += right
        self.total[figure] += total
        if error and right < total:
            self.errors.append(error)

    def percent(self, figure: str) -> float:
        return 100 * self.right[figure] / max(self.total[figure], 1)


def edit_distance(a: str, b: str) -> int:
    above = list(range(len(b) + 1))
    for i, left in enumerate(a, 1):
        row = [i]
        for j, right in enumerate(b, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (left != right)))
        above = row
    return above[-1]


def rhyme_groups(labels: Sequence[str], unrhymed: str) -> list[int]:
    """Give, for each line, the first line that it rhymes with."""
    return [i if x in unrhymed else labels.index(x) for i, x in enumerate(labels)]


def same_rhymes(got: str, gold: str) -> bool:
    labels = re.findall(r"\S[\d']*", got)
    if len(labels) != len(gold.replace(" ", "")):
        return False
    for stanza in gold.split():
        mine, labels = labels[: len(stanza)], labels[len(stanza) :]
        # In a long poem X may also be the twenty-fourth rhyme.
        candidates = (rhyme_groups(mine, "Xx-"), rhyme_groups(mine, "-"))
        if rhyme_groups(stanza, "X") not in candidates:
            return False
    return True


def score_poem(row: Row, scansion: Scansion, tally: Tally) -> None:
    texts = [line for line in row["text"].split("\n") if line]
    patterns = [line.pattern for line in scansion.lines]
    if len(patterns) != len(texts):
        tally.errors.append(f"{row['id']}: got {len(patterns)} lines of {len(texts)}")
        patterns = [""] * len(texts)
    for text, got, golds in zip(texts, patterns, row["patterns"], strict=True):
        edits, gold = min((edit_distance(got, gold), gold) for gold in golds)
        tally.add("syllables", max(len(gold) - edits, 0), len(gold))
        tally.add("lines", edits == 0, error=f"got {got}, want {gold}: {text}")

    meter = (scansion.meter or "").lower()
    if row["foot"]:
        tally.add("foot", row["foot"] in meter.split())
    if gold := row["meter"]:
        error = f"{row['id']}: got {meter!r}, want {gold!r}"
        tally.add("meter", meter == gold, error=error)
    if gold := row["rhyme_scheme"]:
        scheme = scansion.rhyme_scheme or ""
        error = f"{row['id']}: got {scheme!r}, want {gold!r}"
        tally.add("rhyme", same_rhymes(scheme, gold), error=error)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    for figure in ("syllable", "line", "meter", "rhyme"):
        parser.add_argument(f"--min-{figure}", type=float, default=0.0, metavar="F")
    parser.add_argument("--show-errors", type=int, default=0, metavar="N")
    args = parser.parse_args()
    rows = rows_or_exit(parser, args.files)

    scan = importlib.import_module("beatls").scan
    tally = Tally()
    for row in rows:
        score_poem(row, scan(row["text"]), tally)
    for message in tally.errors[: args.show_errors]:
        print(message)
    for name in FIGURES:
        if total := tally.total[name]:
            print(f"{name}: {tally.percent(name):.2f}% ({tally.right[name]}/{total})")
    print(f"{tally.percent('syllables'):.2f}")
    minimums = {
        "syllables": args.min_syllable,
        "lines": args.min_line,
        "meter": args.min_meter,
        "rhyme": args.min_rhyme,
    }
    return int(any(least and tally.percent(n) < least for n, least in minimums.items()))


if __name__ == "__main__":
    sys.exit(main())
