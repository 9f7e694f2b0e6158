"""Train the triad model again from public sources. See docs/training.md."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch

from tools.export import save
from tools.triads import corpus, teacher, vectors
from tools.triads.train import Course
from tools.triads.trees import read_teacher, read_treebank

STUDENT_EPOCHS, GATE_EPOCHS = 14, 7


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.triads", description=__doc__)
    parser.add_argument("--treebank", type=Path, required=True, help="holds ewt.train.*.gz")
    parser.add_argument("--nltk", type=Path, required=True, help="the nltk_data folder")
    parser.add_argument("--manuals", type=Path, required=True, help="as /usr/share/doc")
    parser.add_argument("--wikipedia", type=Path, required=True, help="a dump, as .bz2")
    parser.add_argument("--work", type=Path, required=True, help="keeps each finished step")
    parser.add_argument("--epochs", type=int, default=STUDENT_EPOCHS)
    args = parser.parse_args()
    torch.set_num_threads(1)
    args.work.mkdir(parents=True, exist_ok=True)

    sentences, parses = args.work / "sentences.json", args.work / "parses.jsonl"
    if not sentences.exists():
        sentences.write_text(json.dumps(corpus.gather(args.nltk, args.manuals, args.wikipedia)))
    gathered = json.loads(sentences.read_text())
    teacher.label(gathered, parses)

    steps = {name: args.work / f"{name}.npz" for name in ("vocabulary", "student", "gate")}
    if not steps["vocabulary"].exists():
        vocabulary = vectors.build(args.nltk, [text for _, text in gathered])
        np.savez(steps["vocabulary"], allow_pickle=False, **vocabulary)
    trees = [*read_treebank(args.treebank, "train"), *read_teacher(parses)]
    course = Course(trees, dict(np.load(steps["vocabulary"])))
    if not steps["student"].exists():
        np.savez(steps["student"], allow_pickle=False, **course.student(args.epochs))
    if not steps["gate"].exists():
        np.savez(steps["gate"], allow_pickle=False, **course.gate(GATE_EPOCHS))
    save("syntax", {key: array for path in steps.values() for key, array in np.load(path).items()})


main()
