"""Read the JSON Lines files that the scorers take."""

import gzip
import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def read_rows(path: Path) -> Iterator[Row]:
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as lines:
        yield from (json.loads(line) for line in lines if line.strip())


def rows_or_exit(parser: ArgumentParser, paths: Sequence[Path]) -> list[Row]:
    try:
        rows = [row for path in paths for row in read_rows(path)]
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not rows:
        parser.error("no rows to score")
    return rows
