"""Turn the hits of every rule into one document's findings."""

from bisect import bisect_left
from collections.abc import Iterator

from beatls.analysis.faults import guarded
from beatls.analysis.results import Finding, Review
from beatls.rules.registry import RULES
from beatls.rules.rule import Hit, Mark, Related
from beatls.settings.values import Severity

DIRECTIVE = "directive"


def gather_findings(review: Review) -> list[Finding]:
    rules, directives = review.settings.rules, review.directives
    findings = []

    def report(name: str, hit: Hit, offset: int = 0) -> None:
        if hit.message and (severity := rules[name].severity):
            related = hit.related and tuple(
                Related(part.start + offset, part.end + offset, part.message)
                for part in hit.related
            )
            start, end = hit.start + offset, hit.end + offset
            findings.append(Finding(name, severity, hit.message, start, end, related))

    marks = []
    words = 0
    for offset, chunk in zip(review.starts, review.chunks, strict=True):
        for name, hit, word, block in chunk.hits:
            start, end = hit.start + offset, hit.end + offset
            if directives.any and (
                directives.in_verse(start) or directives.mutes(name, start, end)
            ):
                continue
            report(name, hit, offset)
            if hit.label:
                marks.append(
                    Mark(start, end, words + word, offset + block, name, hit.label, hit.weight)
                )
        words += chunk.words
    for name, hit in _document_hits(review, marks):
        report(name, hit)
    for poem in review.poems:
        for name, hit in poem.hits():
            report(name, hit)
    for start, end, message in directives.problems:
        report(DIRECTIVE, Hit(start, end, message))
    # In this order, so that ignoring a cluster does not bring out the warning beneath it.
    kept = _one_warning_a_passage(findings)
    if directives.any:
        kept = [each for each in kept if not directives.mutes(each.rule, each.start, each.end)]
    return sorted(kept, key=lambda each: (each.start, -each.end))


def _document_hits(review: Review, marks: list[Mark]) -> Iterator[tuple[str, Hit]]:
    directives = review.directives
    for name, rule in RULES.items():
        severity, options = review.settings.rules[name]
        if rule.document and severity and marks:
            own = marks
            if directives.any:
                own = [mark for mark in marks if not directives.is_disabled(name, mark.start)]
            yield from ((name, hit) for hit in guarded(name, rule.document, own, options))


def _one_warning_a_passage(findings: list[Finding]) -> list[Finding]:
    """Drop a warning that is on by default where a cluster's warning already covers it."""
    loud = Severity.WARNING
    clusters = [
        each for each in findings if each.rule == "cluster" and each.severity.rank <= loud.rank
    ]
    starts = [cluster.start for cluster in clusters]

    def covered(finding: Finding) -> bool:
        if finding.severity != loud or RULES[finding.rule].severity != loud:
            return False
        at = bisect_left(starts, finding.end) - 1
        return at >= 0 and finding is not clusters[at] and finding.start < clusters[at].end

    return [finding for finding in findings if not covered(finding)]
