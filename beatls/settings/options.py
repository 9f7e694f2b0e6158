"""A setting's definition. The checks, the manual and the editors' schemas all come from it."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple


class SettingsError(ValueError):
    """A setting has an unknown key or a bad value."""


class Option(NamedTuple):
    default: Any
    description: str
    choices: tuple[str, ...] = ()
    minimum: float = 0
    maximum: float = 1_000_000

    def check(self, key: str, value: object) -> Any:
        """Give the value as it is stored, or raise a `SettingsError` that names the key."""
        if isinstance(self.default, tuple):
            if not isinstance(value, list | tuple) or not all(isinstance(v, str) for v in value):
                raise SettingsError(f"{key}: expected a list of strings, not {shown(value)}")
            if self.choices:
                return tuple(choose(key, each, self.choices) for each in value)
            return tuple(value)
        if self.choices:
            return choose(key, value, self.choices)
        if isinstance(self.default, bool):
            if not isinstance(value, bool):
                raise SettingsError(f"{key}: expected true or false, not {shown(value)}")
            return value
        return self._number(key, value)

    def _number(self, key: str, value: object) -> float:
        whole = isinstance(self.default, int)
        if (
            isinstance(value, int | float)
            and not isinstance(value, bool)
            and self.minimum <= value <= self.maximum
            and not (whole and value != math.floor(value))
        ):
            return int(value) if whole else float(value)
        wanted = f"a {'whole ' * whole}number from {self.minimum:,} to {self.maximum:,}"
        raise SettingsError(f"{key}: expected {wanted}, not {shown(value)}")


def shown(value: object) -> str:
    text = f'"{value}"' if isinstance(value, str) else str(value)
    return text if len(text) <= 60 else text[:59] + "…"


def nearest(name: str, names: Iterable[str]) -> str:
    """Give the valid name that is most like a wrong one."""
    return _nearest(name[:80].lower(), tuple(names))


@lru_cache(maxsize=64)
def _nearest(name: str, names: tuple[str, ...]) -> str:
    from difflib import SequenceMatcher

    return max(names, key=lambda valid: SequenceMatcher(None, name, valid).ratio())


def choose(key: str, value: object, choices: tuple[str, ...]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    hint = "off" if value is False and "off" in choices else nearest(str(value), choices)
    raise SettingsError(
        f'{key}: {shown(value)} is not valid; did you mean "{hint}"? (one of {", ".join(choices)})'
    )


def unknown(what: str, name: object, names: Iterable[str], prefix: str = "") -> SettingsError:
    hint = nearest(str(name), names)
    return SettingsError(
        f'unknown {what} {shown(f"{prefix}{name}")}; did you mean "{prefix}{hint}"?'
    )
