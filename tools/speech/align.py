"""Align a dictionary's letters with its phones: each letter says none, one or two."""

import math
import random
import re
from collections import Counter
from collections.abc import Callable

Cost = Callable[[str, str], float]
ROUNDS, SAMPLE = 4, 12_000


def _first_cost(letter: str, sound: str) -> float:
    if not sound:
        return 2.0 if letter in "eh" else 3.0
    if " " in sound:
        return 3.0 if (letter, sound[0]) in (("x", "K"), ("u", "Y"), ("l", "A")) else 7.0
    if (letter in "aeiouy") != ("*" in sound):
        return 6.0
    return 0.5 if sound[0] == letter.upper() else 1.5


def _align(word: str, phones: list[str], cost: Cost) -> list[str] | None:
    bare = [re.sub(r"\d", "*", phone) for phone in phones]
    paths: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for place, letter in enumerate(word):
        reached: dict[int, tuple[float, tuple[int, ...]]] = {}
        for at, (total, cuts) in paths.items():
            for end in range(at, min(at + 2, len(bare)) + 1):
                sound = " ".join(bare[at:end])
                if sound.count("*") < 2 and len(bare) - end <= 2 * (len(word) - place - 1):
                    # Of two equal alignments, the one that sounds a phone sooner wins.
                    path = total + cost(letter, sound) - 1e-4 * end, (*cuts, end)
                    reached[end] = min(path, reached.get(end, path))
        paths = reached
    if len(bare) not in paths:
        return None
    cuts = paths[len(bare)][1]
    return [" ".join(phones[a:b]) for a, b in zip((0, *cuts), cuts, strict=False)]


def _learnt_cost(counts: Counter[tuple[str, str]]) -> Cost:
    totals = Counter(letter for letter, _ in counts.elements())
    costs = {key: -math.log(count / totals[key[0]]) for key, count in counts.items()}
    return lambda letter, sound: costs.get((letter, sound), 14.0)


def align(entries: dict[str, list[str]]) -> dict[str, list[str]]:
    """Give each word's phones letter by letter, by hard expectation-maximisation."""
    cost: Cost = _first_cost
    rng = random.Random(0)
    for _ in range(ROUNDS):
        counts: Counter[tuple[str, str]] = Counter()
        for word in rng.sample(sorted(entries), SAMPLE):
            sounds = _align(word, entries[word], cost) or []
            counts.update(zip(word, (re.sub(r"\d", "*", sound) for sound in sounds), strict=False))
        cost = _learnt_cost(counts)
    aligned = ((word, _align(word, phones, cost)) for word, phones in entries.items())
    return {word: sounds for word, sounds in aligned if sounds}
