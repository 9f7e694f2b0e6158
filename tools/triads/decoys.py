"""Make sentences that only look like triads, each beside its true twin.

"In most towns, buses and trams stop early" has the commas of a series, and so has "Ann, a cook and
poet, left". Corpora hold too few of either for the student to learn them well.
"""

import random
from collections.abc import Iterator

from beatls.text.tokens import is_word
from tools.triads.augment import COMMA, Phrase, make_links, phrase_of, rebuild, subtrees
from tools.triads.examples import Example

LONGEST = 5  # tokens in an opening phrase or a member


def _lower(phrase: Phrase) -> Phrase:
    word, tag = phrase[0]
    return [(word if tag.startswith("NNP") or word == "I" else word.lower(), tag), *phrase[1:]]


def _parts(example: Example) -> Iterator[tuple[str, int, int]]:
    """Give the short opening phrases, plural or past subjects, and appositions of a sentence."""
    if example.heads is None or example.deps is None or example.source == "ewt":
        return
    for node, own in enumerate(subtrees(example.heads)):
        start, end, head = min(own), max(own) + 1, example.heads[node]
        dep, around = example.deps[node], example.tokens[max(0, start - 1) : end + 1]
        if end - start > LONGEST or not all(map(is_word, example.tokens[start:end])):
            continue
        if any(each.members[0][0] < end and start < each.members[-1][1] for each in example.series):
            continue
        if dep in ("prep", "npadvmod", "advcl") and start == 0 and around[-1] == ",":
            yield "opening", start, end
        elif dep == "appos" and around[0] == around[-1] == "," and example.tags[start] == "DT":
            yield "apposition", start, end
        elif dep.startswith("nsubj") and example.deps[head] == "ROOT" and start == 0:
            plural = example.tags[node] == "NNS" or example.tokens[0] in ("They", "We")
            if plural or (example.tags[end] in ("VBD", "MD") and example.tokens[end] != "was"):
                yield "subject", start, end


class Decoys:
    def __init__(self, examples: list[Example]) -> None:
        self.parts: dict[str, list[tuple[Example, int, int]]] = {}
        self.nouns: dict[int, list[list[Phrase]]] = {2: [], 3: []}
        for example in examples:
            for role, start, end in _parts(example):
                self.parts.setdefault(role, []).append((example, start, end))
            for series in example.series:
                members = [phrase_of(example, *member) for member in series.members]
                short = all(len(member) < LONGEST for member in members)
                if series.kind == "noun" and short and not series.unsure and len(members) < 4:
                    self.nouns[len(members)].append([_lower(members[0]), *members[1:]])

    def make(self, rng: random.Random) -> Example:
        return self._apposition(rng) if rng.random() < 0.15 else self._opening(rng)

    def _opening(self, rng: random.Random) -> Example:
        example, start, end = rng.choice(self.parts["subject"])
        members = rng.choice(self.nouns[rng.choice((2, 2, 2, 3))])
        links = make_links(len(members), [("and", "CC")], rng)
        opening = [*phrase_of(*rng.choice(self.parts["opening"])), COMMA]
        if len(members) == 3 and rng.random() < 0.5:
            (word, tag), opening = members[0][0], []
            members = [[(word[0].upper() + word[1:], tag), *members[0][1:]], *members[1:]]
        made = rebuild(example, (start, end), members, links, "noun")
        made.tokens[:0] = [word for word, _ in opening]
        made.tags[:0] = [tag for _, tag in opening]
        for series in made.series:
            series.members = [(a + len(opening), b + len(opening)) for a, b in series.members]
        return made

    def _apposition(self, rng: random.Random) -> Example:
        example, start, end = rng.choice(self.parts["apposition"])
        other, _, last = rng.choice(self.parts["apposition"])
        members = [phrase_of(example, start + 1, end), phrase_of(other, last - 1, last)]
        if not members[0]:
            return example
        return rebuild(example, (start + 1, end), members, [[("and", "CC")]], "noun")
