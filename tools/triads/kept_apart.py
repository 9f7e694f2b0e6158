"""Write the sentences that training keeps apart, for tools/eval/triads.py to score."""

import argparse
import gzip
import json
from pathlib import Path

from beatls.text.tokens import plain, token_spans
from tools.triads.examples import to_example
from tools.triads.trees import Tree, is_kept_apart, read_teacher, read_treebank


def silver_series(tree: Tree) -> list[dict[str, object]]:
    example, spans = to_example(tree), token_spans(plain(tree.text))
    return [
        {
            "members": [[spans[start][0], spans[end - 1][1]] for start, end in each.members],
            "alt_starts": [spans[at][0] for at in each.starts],
            "alt_ends": [spans[at - 1][1] for at in each.ends],
            "scope": "ignore" if each.unsure else "triad" if len(each.members) == 3 else "list",
        }
        for each in (example.series if example else ())
        if len(each.members) > 2
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--treebank", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="the folder that training used")
    args = parser.parse_args()
    sets = {
        "treebank": read_treebank(args.treebank, "train"),
        "silver": read_teacher(args.work / "parses.jsonl"),
    }
    for name, trees in sets.items():
        with gzip.open(args.work / f"{name}.jsonl.gz", "wt", encoding="utf-8") as file:
            for tree in filter(is_kept_apart, trees):
                series = silver_series(tree) if tree.gold is None else tree.gold
                file.write(
                    json.dumps({"id": tree.source, "text": tree.text, "series": series}) + "\n"
                )


if __name__ == "__main__":
    main()
