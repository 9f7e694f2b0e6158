"""A scansion, for the hover card and the terminal."""

from collections.abc import Iterator

from beatls.render import escape
from beatls.render.card import WIDTH, Card
from beatls.settings.pronunciations import beat_string
from beatls.text.tokens import tidy
from beatls.text.wording import count
from beatls.verse.feet import Line
from beatls.verse.meter import FREE_VERSE
from beatls.verse.poem import Scansion

_KEY = "DUM marks the meter's beat. Speech stresses both halves of a spondee, and neither of a pyrrhic."
_MOST_WORDS, _LONGEST_CELL = 60, 60


def beats(pattern: str) -> str:
    return beat_string(int(mark == "/") for mark in pattern) or "·"


def line_rows(line: Line) -> list[str]:
    """Set the words over their beats, and the feet below."""
    rows = ["", ""]
    for word in line.words[:_MOST_WORDS]:
        cells = [
            escape.shortened(each, _LONGEST_CELL) for each in (tidy(word.text), beats(word.pattern))
        ]
        columns = max(map(escape.width, cells))
        if rows[-1] and len(rows[-1]) + columns > WIDTH:
            rows += ["", ""]
        rows[-2:] = [
            row + escape.padded(cell, columns + 1)
            for row, cell in zip(rows[-2:], cells, strict=True)
        ]
    feet = " | ".join(foot.name for foot in line.feet)
    return [row.rstrip() for row in [*rows, feet] if row]


def line_figures(line: Line) -> str:
    kind = f" ({line.rhyme_kind})" if line.rhyme_kind else ""
    return f"{count(line.syllables, 'syllable')} · {count(line.beats, 'beat')} · rhyme {line.rhyme}{kind}"


def line_card(line: Line, meter: str | None) -> Card:
    departs = any(foot.name in ("spondee", "pyrrhic") for foot in line.feet)
    return Card(f"{meter} · {line_figures(line)}", line_rows(line), [_KEY] * departs)


def summary(scansion: Scansion) -> Iterator[tuple[str, str]]:
    if scansion.form:
        yield "form", scansion.form
    regular = f"; {scansion.regularity:.0%} of the lines are regular"
    yield "meter", f"{scansion.meter}{regular * (scansion.meter != FREE_VERSE)}"
    yield "rhyme", f"{scansion.rhyme_scheme}; density {scansion.rhyme_density:.2f}"
    if volta := scansion.volta:
        place = (
            f"at {volta.position:.2f} of the length ({volta.from_golden_section:+.2f} from 0.618)"
        )
        yield "volta", f"likely line {volta.line}, {place}"
    yield (
        "sound",
        (
            f"alliteration {scansion.alliteration:.0%}, plosives {scansion.plosive_density:.0%}, "
            f"fricatives {scansion.fricative_density:.0%}"
        ),
    )
    for name, kept in scansion.constraints.items():
        yield name, f"kept by {int(kept * 100)}% of the words"


def as_text(scansion: Scansion) -> str:
    rows = []
    for number, line in enumerate(scansion.lines, 1):
        if line.words:
            first, *others = line_rows(line)
            rows += [
                f"{number:>3}  {first}",
                *(f"     {row}" for row in [*others, line_figures(line)]),
                "",
            ]
    rows += [f"{name:<6} {value}" for name, value in summary(scansion)]
    return "\n".join(map(escape.printable, rows))
