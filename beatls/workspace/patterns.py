"""Patterns in .gitignore syntax."""

from functools import lru_cache
from pathlib import Path
from typing import Any


def matches(
    patterns: tuple[str, ...], base: Path | None, path: Path, *, folder: bool = False
) -> bool | None:
    """Tell whether the patterns take a path in or, with `!`, leave it out. None: they are silent."""
    if not patterns:
        return None
    inside = path.relative_to(base) if base and path.is_relative_to(base) else Path(path.name)
    verdict: bool | None = _compile(patterns).check_file(inside.as_posix() + "/" * folder).include
    return verdict


@lru_cache(maxsize=256)
def _compile(patterns: tuple[str, ...]) -> Any:
    from pathspec import GitIgnoreSpec

    def is_valid(pattern: str) -> bool:  # git passes over a pattern that it cannot read
        try:
            GitIgnoreSpec.from_lines([pattern])
        except Exception:
            return False
        return True

    return GitIgnoreSpec.from_lines(
        [each.removeprefix("./") for each in patterns if is_valid(each)]
    )
