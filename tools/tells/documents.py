"""Read labelled human and LLM documents."""

from pathlib import Path

from tools.eval.rows import Row
from tools.eval.tells import read_rows


def read_documents(folder: Path) -> list[Row]:
    """Each row has `corpus`, `label` ("human" or "llm"), `language` and `text`."""
    rows = [row for path in sorted(folder.glob("*.jsonl.gz")) for row in read_rows(path)]
    if not rows:
        raise SystemExit(f"{folder}: no *.jsonl.gz files")
    return rows
