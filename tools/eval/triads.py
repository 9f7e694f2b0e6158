"""Score beatls's triad finder against gold series.

    python -m tools.eval.triads FILE... [--show-errors N] [--min-detect F] [--min-exact F]
                             [--min-underlined F]

Each row's text goes to beatls.analyze(text, language="text").

detect: each of the three predicted members overlaps the matching gold member.
exact:  all six edges are right too. The alternative outer edges are accepted, and
        punctuation, quotes and spaces at an edge do not count.

A gold triad is matched at most once. A prediction that falls on a series marked
"ignore" is neither a hit nor a miss; any other is false, also one inside a longer
list. The first two minimums apply to overall F1 (0 to 1).

underlined: the triads that get an isocolon or broken-beat finding, which are what
        a writer sees. Its minimum applies to the share of them that are real.
"""

from __future__ import annotations

import argparse
import importlib
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tools.eval.rows import Row, read_rows

Span = Sequence[int]


def overlaps(a: Span, b: Span) -> bool:
    return max(a[0], b[0]) < min(a[1], b[1])


def detects(found: Sequence[Span], gold: Sequence[Span]) -> bool:
    return len(found) == len(gold) == 3 and all(map(overlaps, found, gold))


def falls_on(found: Sequence[Span], gold: Sequence[Span]) -> bool:
    """Do the predicted members overlap three gold members in a row?"""
    return any(detects(found, gold[i : i + 3]) for i in range(len(gold) - 2))


def is_exact(text: str, found: Sequence[Span], series: Row) -> bool:
    allowed = [[edge] for member in series["members"] for edge in member]
    allowed[0] += series["alt_starts"]
    allowed[-1] += series["alt_ends"]

    def same(a: int, b: int) -> bool:
        return not any(char.isalnum() for char in text[min(a, b) : max(a, b)])

    edges = [edge for member in found for edge in member]
    return all(
        0 <= edge <= len(text) and any(same(edge, option) for option in options)
        for edge, options in zip(edges, allowed, strict=True)
    )


def marked(text: str, members: Sequence[Span]) -> str:
    for start, end in sorted(members, key=tuple, reverse=True):
        text = f"{text[:start]}[[{text[start:end]}]]{text[end:]}"
    return text


def score_row(row: Row, predictions: list[list[Span]], errors: list[str]) -> Counter[str]:
    text = row["text"]
    unmatched = [series for series in row["series"] if series["scope"] == "triad"]
    ignored = [series for series in row["series"] if series["scope"] == "ignore"]
    counts = Counter(gold=len(unmatched))

    def note(label: str, **versions: Sequence[Span]) -> None:
        lines = [f"  {who:5} {marked(text, spans)}" for who, spans in versions.items()]
        errors.append("\n".join([f"{label} {row['id']}", *lines]))

    for found in predictions:
        matches = [series for series in unmatched if detects(found, series["members"])]
        if matches:
            exact = [series for series in matches if is_exact(text, found, series)]
            series = (exact or matches)[0]
            unmatched.remove(series)
            counts.update(predicted=1, detect=1, exact=int(bool(exact)))
            if not exact:
                note("EDGES", gold=series["members"], found=found)
        elif not any(falls_on(found, series["members"]) for series in ignored):
            counts.update(predicted=1)
            note("FALSE", found=found)
    for series in unmatched:
        note("MISSED", gold=series["members"])
    return counts


def score_file(path: Path, analyze: Callable[..., Any], errors: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for row in read_rows(path):
        began = time.perf_counter_ns()
        analysis = analyze(row["text"], language="text")
        elapsed = time.perf_counter_ns() - began
        predictions: list[list[Span]] = [
            [(member.start, member.end) for member in triad.members] for triad in analysis.triads
        ]
        marks = [
            (finding.start, finding.end)
            for finding in getattr(analysis, "findings", ())
            if finding.rule in ("isocolon", "broken-beat")
        ]
        underlined = [
            found
            for found in predictions
            if any(overlaps(mark, member) for mark in marks for member in found)
        ]
        seen = score_row(row, underlined, [])
        counts.update(underlined=seen["predicted"], underlined_real=seen["detect"])
        counts.update(nanoseconds=elapsed, words=len(row["text"].split()))
        counts.update(score_row(row, predictions, errors))
    return counts


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def f1(counts: Counter[str], measure: str) -> float:
    return ratio(2 * counts[measure], counts["predicted"] + counts["gold"])


def summary(name: str, counts: Counter[str]) -> str:
    parts = [f"{name:20} triads {counts['gold']:4}"]
    for measure in ("detect", "exact"):
        precision = ratio(counts[measure], counts["predicted"])
        recall = ratio(counts[measure], counts["gold"])
        parts.append(f"{measure} P {precision:.3f} R {recall:.3f} F1 {f1(counts, measure):.3f}")
    real = ratio(counts["underlined_real"], counts["underlined"])
    parts.append(f"underlined {counts['underlined']}, real {real:.3f}")
    parts.append(f"{ratio(counts['words'] * 1e9, counts['nanoseconds']):.0f} words/s")
    return " | ".join(parts)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--show-errors", type=int, default=0, metavar="N")
    parser.add_argument("--min-detect", type=float, default=0.0, metavar="F")
    parser.add_argument("--min-exact", type=float, default=0.0, metavar="F")
    parser.add_argument("--min-underlined", type=float, default=0.0, metavar="F")
    args = parser.parse_args()
    for path in args.files:
        if not path.is_file():
            parser.error(f"no such file: {path}")

    began = time.perf_counter()
    analyze = importlib.import_module("beatls").analyze
    analyze("It is warm, dry, and ready.", language="text")
    lines = [f"import and first call: {time.perf_counter() - began:.2f} s"]

    errors: list[str] = []
    total: Counter[str] = Counter()
    for path in args.files:
        counts = score_file(path, analyze, errors)
        lines.append(summary(path.name, counts))
        total.update(counts)

    shown = min(args.show_errors, len(errors))  # spread evenly over all the files
    for i in range(shown):
        print(errors[i * len(errors) // shown])
    minimums = {"detect": args.min_detect, "exact": args.min_exact}
    failures = [
        f"FAIL: {measure} F1 {f1(total, measure):.4f} is under {minimum}"
        for measure, minimum in minimums.items()
        if f1(total, measure) < minimum
    ]
    if ratio(total["underlined_real"], total["underlined"]) < args.min_underlined:
        failures.append(f"FAIL: under {args.min_underlined} of the underlines are real")
    print(*lines, *failures, summary("overall", total), sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
