"""The `[pronunciations]` table, and the DUM/da notation that it shares with the hover card."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from beatls.settings.options import SettingsError, shown

Pronunciations = Mapping[str, tuple[int, ...]]

BEATS = "(DUM|da)(-(DUM|da))*"
_EXAMPLE = 'for example nginx = "DUM-da-DUM"'


def beat_string(stress: Iterable[int]) -> str:
    return "-".join("DUM" if level == 1 else "da" for level in stress)


def parse_pronunciations(table: object) -> Pronunciations:
    """Give each word's stress, by its spelling in lower case and without accents."""
    if not isinstance(table, Mapping):
        raise SettingsError(f"pronunciations: expected a table of words, {_EXAMPLE}")
    parsed = {}
    for word, beats in table.items():
        key = f"pronunciations.{word}"
        if not isinstance(word, str) or len(word.split()) != 1:
            raise SettingsError(f"{key}: expected one word as the key, {_EXAMPLE}")
        if isinstance(beats, Mapping):
            raise SettingsError(
                f'{key}: quote a word that has a dot, as in "node.js" = "DUM-da-DUM"'
            )
        if not isinstance(beats, str) or not re.fullmatch(BEATS, beats):
            raise SettingsError(
                f"{key}: expected DUM and da joined by hyphens, not {shown(beats)}; {_EXAMPLE}"
            )
        letters = unicodedata.normalize("NFKD", word.strip().lower().replace("\u2019", "'"))
        folded = "".join(letter for letter in letters if not unicodedata.combining(letter))
        parsed[folded] = tuple(int(beat == "DUM") for beat in beats.split("-"))
    return parsed
