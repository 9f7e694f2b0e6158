"""Score beatls.pronounce on the sets that docs/accuracy.md names.

Usage: python -m tools.eval.speech oov|heteronyms|prominence FILE... [--min F] [--show-errors N]

The last line printed is the overall accuracy in percent. The exit status is 1
if that is under --min, which is also in percent.

oov         The syllable count and the primary stress both match one reading.
heteronyms  The same, for one word in a sentence.
prominence  A word has a 1 in `.spoken` exactly when the reader made it prominent.

The primary stress is the first 1 in `.stress`. Words are matched by offsets: if
several overlap the scored span their syllables are joined, and if none does the
answer is wrong.
"""

from __future__ import annotations

import argparse
import importlib
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from tools.eval.rows import Row, rows_or_exit


class Word(Protocol):
    start: int
    end: int
    stress: tuple[int, ...]
    spoken: tuple[int, ...]


Pronounce = Callable[[str], Sequence[Word]]


@dataclass
class Result:
    """Outcomes by name; the figure named last is the overall one."""

    figures: dict[str, list[bool]] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)


def overlapping(words: Sequence[Word], start: int, end: int) -> list[Word]:
    return [word for word in words if word.start < end and start < word.end]


def reading(words: Sequence[Word]) -> list[int | None]:
    """Give [syllable count, index of the primary stress]."""
    stress = [level for word in words for level in word.stress]
    return [len(stress), stress.index(1) if 1 in stress else None]


def score_oov(rows: Sequence[Row], pronounce: Pronounce) -> Result:
    result = Result({"syllable count": [], "count and stress": []})
    for row in rows:
        got, gold = reading(pronounce(row["word"])), row["readings"]
        result.figures["syllable count"].append(any(got[0] == n for n, _ in gold))
        result.figures["count and stress"].append(got in gold)
        if got not in gold:
            result.errors.append(f"{row['word']}: got {got}, want one of {gold}")
    return result


def score_heteronyms(rows: Sequence[Row], pronounce: Pronounce) -> Result:
    result = Result({"rarer readings": [], "all readings": []})
    outcomes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        text, start, end, gold = row["text"], row["start"], row["end"], row["readings"]
        got = reading(overlapping(pronounce(text), start, end))
        result.figures["all readings"].append(got in gold)
        outcomes[row["word"]][str(gold)].append(got in gold)
        if got not in gold:
            marked = f"{text[:start]}[{text[start:end]}]{text[end:]}"
            result.errors.append(f"got {got}, want {gold[0]}: {marked}")
    for by_reading in outcomes.values():
        for rarer in sorted(by_reading.values(), key=len)[:-1]:
            result.figures["rarer readings"] += rarer
    return result


def score_prominence(rows: Sequence[Row], pronounce: Pronounce) -> Result:
    result = Result({"prominent words": [], "other words": [], "all words": []})
    for row in rows:
        text = row["text"]
        words = pronounce(text)
        for start, end, label in row["words"]:
            found = overlapping(words, start, end)
            right = bool(found) and any(1 in w.spoken for w in found) == bool(label)
            result.figures["prominent words" if label else "other words"].append(right)
            result.figures["all words"].append(right)
            if not right:
                marked = f"{text[:start]}[{text[start:end]}]{text[end:]}"
                result.errors.append(f"want {'' if label else 'not '}prominent: {marked}")
    return result


SCORERS = {
    "oov": score_oov,
    "heteronyms": score_heteronyms,
    "prominence": score_prominence,
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=SCORERS)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--min", type=float, default=0.0, metavar="F")
    parser.add_argument("--show-errors", type=int, default=0, metavar="N")
    args = parser.parse_args()
    rows = rows_or_exit(parser, args.files)

    result = SCORERS[args.task](rows, importlib.import_module("beatls").pronounce)
    for message in result.errors[: args.show_errors]:
        print(message)
    percent = 0.0
    for name, outcomes in result.figures.items():
        if outcomes:
            percent = 100 * sum(outcomes) / len(outcomes)
            print(f"{name}: {percent:.2f}% ({sum(outcomes)}/{len(outcomes)})")
    print(f"{percent:.2f}")
    return int(percent < args.min)


if __name__ == "__main__":
    sys.exit(main())
