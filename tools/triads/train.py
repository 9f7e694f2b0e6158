"""Train the gate and the student on the treebank, the teacher's labels and generated series."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from beatls.models.arrays import Arrays, strings
from tools.export import halves, pack
from tools.fitting import fit, same_length_batches
from tools.triads.augment import Rhetoric, reshape
from tools.triads.decoys import Decoys
from tools.triads.encode import FIRST, IGNORE, Encoded, Encoder
from tools.triads.examples import Example, to_example
from tools.triads.rarities import Rarities
from tools.triads.student import Gate, Student, link_places
from tools.triads.trees import Tree, is_kept_apart

BATCH_TOKENS = 900
LONGEST = 90
RESHAPED = 0.55  # share of the sentences with a series that get a reshaped copy, each epoch
GENERATED, DECOYS, RARITIES = 0.09, 0.045, 0.025  # for each real sentence, each epoch


def _batches(items: list[Encoded], rng: random.Random) -> list[list[Encoded]]:
    return same_length_batches(items, lambda each: len(each.tokens), BATCH_TOKENS, rng)


def _examples(trees: list[Tree]) -> list[Example]:
    return [each for each in map(to_example, trees) if each and len(each.tokens) <= LONGEST]


class Course:
    """The data of one training run."""

    def __init__(self, trees: list[Tree], vocabulary: Arrays) -> None:
        torch.manual_seed(0)
        self.rng = random.Random(0)
        self.vectors = vocabulary["vectors"]
        self.examples = _examples([tree for tree in trees if not is_kept_apart(tree)])
        self.encode = Encoder(strings(vocabulary["words"]), self.examples)
        self.real = [self.encode(example) for example in self.examples]
        self.rhetoric, self.decoys = Rhetoric(self.examples), Decoys(self.examples)
        self.rarities = Rarities(self.examples)
        apart = [self.encode(each) for each in _examples(list(filter(is_kept_apart, trees)))]
        self.apart = {
            name: _batches([each for each in apart if each.gold == gold and each.pairs], self.rng)
            for name, gold in (("treebank", True), ("silver", False))
        }

    def epoch(
        self, wanted: Callable[[Encoded], bool], rarities: float = 0.0
    ) -> list[list[Encoded]]:
        rng = self.rng
        made = [reshape(each, rng) for each in self.examples if rng.random() < RESHAPED]
        made += [self.rhetoric.make(rng) for _ in range(int(GENERATED * len(self.examples)))]
        made += [self.decoys.make(rng) for _ in range(int(DECOYS * len(self.examples)))]
        made += [self.rarities.make(rng) for _ in range(int(rarities * len(self.examples)))]
        items = self.real + [self.encode(each) for each in made if each]
        return _batches(list(filter(wanted, items)), rng)

    def student(self, epochs: int) -> Arrays:
        """Train, and end with one gentle epoch that brings in the rare shapes.

        The last epochs learn the teacher's slips too, so their weights are met halfway by earlier ones.
        """
        net = Student(self.vectors, len(self.encode.tags), len(self.encode.deps))
        history: list[Arrays] = []

        def report(average: Student) -> str:
            history.append(halves(average.state_dict()))
            return self._pair_figures(average)

        net = fit(net, lambda: self.epoch(self._teaches), epochs, 3e-3, report)
        fit(net.train(), lambda: self.epoch(self._teaches, RARITIES), 1, 5e-4, report)
        earlier, last = history[max(0, round(0.7 * epochs) - 1)], history[-1]
        mean = {name: ((earlier[name].astype("f") + last[name]) / 2).astype("f2") for name in last}
        return mean | {"tags": pack(self.encode.tags)}

    def _teaches(self, each: Encoded) -> bool:
        """A sentence without a link teaches only word classes, so half of those will do."""
        return bool(each.links) or self.rng.random() < 0.5

    def gate(self, epochs: int) -> Arrays:
        net = Gate(self.vectors, len(self.encode.tags))

        def batches() -> list[list[Encoded]]:
            return self.epoch(lambda each: bool(each.links), RARITIES)

        return halves(fit(net, batches, epochs, 6e-3, self._gate_figures).state_dict(), "gate.")

    def _pair_figures(self, net: Any) -> str:
        figures = []
        for name, batches in self.apart.items():
            results = [net(batch) for batch in batches]
            labels = torch.cat([pairs[:, 6] for _, pairs, _ in results])
            found = torch.cat([scores[:, 0] for scores, _, _ in results])[labels != IGNORE] > 0
            true = labels[labels != IGNORE] == 1
            figures.append(f"{name} F1 {2 * (found & true).sum() / (found.sum() + true.sum()):.3f}")
        return ", ".join(figures)

    def _gate_figures(self, net: Any) -> str:
        scores, holds = [], []
        for batch in self.apart["silver"]:
            row, _, end, _ = link_places(batch).T
            logits = net.link(net.read(batch)[0][row, end - 1])[:, 0]
            scores += [float(logits[row == n].max()) for n in range(len(batch))]
            holds += [any(part == FIRST for *_, part in each.links) for each in batch]
        bar = np.quantile(np.array(scores)[holds], 0.01)
        return f"99% of triads score above {bar:.2f}, and {np.mean(scores > bar):.0%} of sentences"
