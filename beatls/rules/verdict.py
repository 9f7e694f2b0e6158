"""Which one rule, if any, speaks about a triad."""

from collections.abc import Iterable

from beatls.rhythm.triad import Triad, hearing, is_sure

TRIAD_RULES = ("isocolon", "broken-beat", "anticlimax")


def verdict(triad: Triad) -> str | None:
    if not is_sure(triad):
        return None
    if hearing(triad).breaker is not None:
        return "broken-beat" if hearing(triad).sure_break else None
    if triad.beat.beat_shape == "isocolon" and triad.strength == "strong":
        return "isocolon"
    return "anticlimax" if triad.beat.beat_shape == "anti-climactic" else None


def figures(name: str, values: Iterable[int]) -> str:
    return f"({name} {'·'.join(map(str, values))})"


def weight_figures(triad: Triad) -> str:
    name = "syllables" if hearing(triad).weight == "syllables" else "beats"
    return figures(name, triad.beat.weight_sequence)
