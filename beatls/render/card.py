"""The hover card."""

import textwrap
from itertools import islice
from typing import NamedTuple

from beatls.analysis.results import Finding, Review
from beatls.render import escape
from beatls.rhythm.beat import spoken_stress
from beatls.rhythm.triad import Triad, hearing, is_sure
from beatls.rules.registry import RULES
from beatls.rules.verdict import TRIAD_RULES
from beatls.settings.pronunciations import beat_string
from beatls.speech.reader import read_texts
from beatls.text.tokens import Span
from beatls.text.wording import count

WIDTH = 76  # columns; a wider card scrolls sideways in VS Code
_LONGEST_MEMBER = 200


class Card(NamedTuple):
    """`table` is shown in a fixed-width font."""

    title: str
    table: list[str]
    notes: list[str]

    def as_text(self) -> str:
        return "\n".join(map(escape.printable, [self.title, *self.table, *self.notes]))

    def as_markdown(self) -> str:
        # Helix shows Markdown tables raw, so the table is a fenced block.
        table = [escape.fenced(list(map(escape.printable, self.table)))] if self.table else []
        notes = map(escape.markdown, self.notes)
        return "\n\n".join([f"**{escape.markdown(self.title)}**", *table, *notes])


def cards_at(review: Review, offset: int) -> tuple[Span, list[Card]] | None:
    """Give the cards for a place in the text, and the span that the first is about."""
    found: list[tuple[Span, Card]] = []
    if placed := review.triad_at(offset):
        own = review.finding_of(placed.triad)
        found.append(((placed.triad.start, placed.triad.end), triad_card(placed.triad, own)))
    if review.directives.in_verse(offset):
        from beatls.render.verse import line_card

        lines = (each for poem in review.poems for each in poem.lines_in(offset, offset))
        found += [(span, line_card(line, poem.meter)) for span, line, poem in lines]
    else:
        others = review.findings_in(offset, offset)
        found += [
            ((each.start, each.end), finding_card(each))
            for each in others
            if each.rule not in TRIAD_RULES
        ]
    return (found[0][0], [card for _, card in found]) if found else None


def finding_card(finding: Finding) -> Card:
    return Card(finding.rule, [], [finding.message, RULES[finding.rule].evidence])


def triad_card(triad: Triad, finding: Finding | None) -> Card:
    heard, beat, evenness = hearing(triad), triad.beat, triad.homogeneity
    figures = (
        f"weights {beat.weight_sequence}  CV {beat.weight_cv:.2f} · "
        f"syllables {evenness.phrase_syllable_counts}  homogeneity {evenness.homogeneity_score:.2f}"
    )
    remark, advice = _remark(triad, finding)
    notes = [advice]
    if guessed := list(dict.fromkeys(word for member in heard.guessed for word in member)):
        words = escape.shortened(", ".join(guessed), _LONGEST_MEMBER)
        notes.append(f"? marks a guess: {words}. Set it under [pronunciations].")
    if finding and finding.rule == "isocolon":
        notes.append(RULES[finding.rule].evidence)
    return Card(f"{beat.beat_shape} · {remark}", [*_rows(triad), figures], notes)


def _remark(triad: Triad, finding: Finding | None) -> tuple[str, str]:
    """Give the end of the title, and what a writer could do."""
    heard, shape = hearing(triad), triad.beat.beat_shape
    if triad.strength == "rejected":
        return heard.reason, "This is a list, not a figure of speech: leave it as it is."
    if not is_sure(triad):
        return "perhaps no triad", "If these are not three of a kind, there is nothing to do."
    if heard.breaker is not None:
        counts = triad.homogeneity.phrase_syllable_counts
        change = "Shorten" if counts[heard.breaker] == max(counts) else "Lengthen"
        verb = "breaks" if heard.sure_break else "may break"
        number = heard.breaker + 1
        return (
            f"member {number} {verb} the beat",
            f"{change} member {number} to match the others, or cut it.",
        )
    if shape == "climactic":
        return heard.reason or "builds to its last member", "It rises to the end: keep it."
    if shape != "isocolon":
        return heard.reason, "Put the heaviest member last, if the order is free."
    if triad.strength == "weak":
        return heard.reason, "An even list like this is ordinary: leave it as it is."
    advice = "Keep it if all three earn their place; else cut one, or let the last one grow."
    return "possible AI tell" if finding else "three even members", advice


def _rows(triad: Triad) -> list[str]:
    heard = hearing(triad)
    cells = [
        (
            escape.shortened(unit.text.replace("\u2423", " "), _LONGEST_MEMBER),
            escape.shortened(unit.beat_string, _LONGEST_MEMBER) + " ?" * bool(guessed),
            count(unit.stress_sequence.count(1), "beat"),
            count(syllables, "syllable"),
        )
        for unit, guessed, syllables in zip(
            triad.beat.units, heard.guessed, triad.homogeneity.phrase_syllable_counts, strict=True
        )
    ]
    widths = [max(map(escape.width, column)) for column in zip(*cells, strict=True)]
    widths[2] = max(widths[2], len("0 beats"))
    rows = []
    for number, row in enumerate(cells):
        pointer = "  ◀" * (number == heard.breaker and triad.strength != "rejected")
        if sum(widths) + 9 <= WIDTH:
            rows.append("  ".join(map(escape.padded, row, widths)).rstrip() + pointer)
        else:
            rows += textwrap.wrap(f"{number + 1}  {row[0]}", WIDTH, subsequent_indent="   ")
            beats = textwrap.wrap(row[1], WIDTH - 3)
            rows += [f"   {line}" for line in [*beats, f"{row[2]}  {row[3]}{pointer}"]]
    return rows


def beat_card(review: Review, start: int, end: int) -> Card | None:
    """Show the beat of the prose in any span, or give None if it holds no word."""
    texts = [
        place.block.text[
            place.block.visible(start - place.offset) : place.block.visible(end - place.offset)
        ]
        for place in review.places(start, end)
    ]
    words = [word for own in read_texts(texts, review.settings.pronunciations) for word in own]
    stress = spoken_stress(words)
    if not stress:
        return None
    levels = iter(stress)
    said = [
        beat_string(islice(levels, len(word.spoken))) + "?" * (word.source == "guess")
        for word in words
    ]
    title = f"{count(stress.count(1), 'beat')} in {count(len(stress), 'syllable')}"
    return Card(title, textwrap.wrap(" ".join(said), WIDTH, break_on_hyphens=False), [])
