"""Read labelled human and LLM documents."""

import gzip
import json
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def read_documents(folder: Path) -> list[Row]:
    """Each row has `corpus`, `label` ("human" or "llm"), `language` and `text`."""
    rows: list[Row] = []
    for path in sorted(folder.glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            rows += map(json.loads, file)
    if not rows:
        raise SystemExit(f"{folder}: no *.jsonl.gz files")
    return rows
