"""Sums over ARPAbet phones, such as "R EH1 K ER0 D". A digit marks a vowel and its stress."""

import re

Stress = tuple[int, ...]

_DIGIT = re.compile(r"[012]")
_HISSING = ("S", "Z", "SH", "ZH", "CH", "JH")
_VOICELESS = ("P", "T", "K", "F", "TH", "S", "SH", "CH")


def stress_of(phones: str) -> Stress:
    """Count the syllables, and give the stress of each."""
    return tuple(map(int, _DIGIT.findall(phones)))


def demoted(phones: str) -> str:
    return phones.replace("1", "2")


def stressed_on(phones: str, syllable: int) -> str:
    """Move the primary stress to a syllable, counted as Python counts."""
    levels = list(stress_of(demoted(phones)))
    levels[syllable] = 1
    left = iter(levels)
    return _DIGIT.sub(lambda _: str(next(left)), phones)


def with_s(phones: str) -> str:
    last = phones.rpartition(" ")[2]
    return phones + (" IH0 Z" if last in _HISSING else " S" if last in _VOICELESS else " Z")


def with_ed(phones: str) -> str:
    last = phones.rpartition(" ")[2]
    return phones + (" IH0 D" if last in ("T", "D") else " T" if last in _VOICELESS else " D")
