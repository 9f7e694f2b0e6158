"""Make two shapes that are too rare in corpora for the student to learn them there.

One is a run of prepositional phrases in the middle of a sentence: "government of the people, by the
people, for the people, shall not perish". The other is a series with semicolons between its members
and commas inside them.
"""

import random

from beatls.text.tokens import is_word
from tools.triads.augment import COMMA, SEMICOLON, Phrase, make_links, phrase_of, rebuild, subtrees
from tools.triads.examples import Example

PREPOSITIONS = ("of", "by", "for", "with", "in", "to", "from", "through", "about")
LONGEST = 5  # tokens in a phrase


class Rarities:
    def __init__(self, examples: list[Example]) -> None:
        self.phrases: dict[str, list[tuple[Example, int, int]]] = {
            word: [] for word in PREPOSITIONS
        }
        self.glosses: list[Phrase] = []
        self.lists: list[Example] = []
        for example in examples:
            if example.heads is None or example.deps is None or example.source == "ewt":
                continue
            if len(example.series) == 1 and example.series[0].kind == "noun":
                if len(example.series[0].members) > 2 and not example.series[0].unsure:
                    self.lists.append(example)
            for node, own in enumerate(subtrees(example.heads)):
                start, end = min(own), max(own) + 1
                if (
                    not start
                    or end - start > LONGEST
                    or not all(map(is_word, example.tokens[start:end]))
                ):
                    continue
                if example.deps[node] == "appos" and example.tokens[start - 1] == ",":
                    self.glosses.append(phrase_of(example, start, end))
                elif example.deps[node] == "prep" and example.tokens[start] in PREPOSITIONS:
                    if (
                        not example.series
                        and end - start > 1
                        and is_word(example.tokens[start - 1])
                    ):
                        self.phrases[example.tokens[start]].append((example, start, end))

    def make(self, rng: random.Random) -> Example:
        return self._semicolons(rng) if rng.random() < 0.35 else self._phrases(rng)

    def _phrases(self, rng: random.Random) -> Example:
        word = rng.choice(("of", *PREPOSITIONS))
        example, start, end = rng.choice(self.phrases[word])
        first, count = phrase_of(example, start, end), rng.choice((3, 3, 3, 3, 4))
        if rng.random() < 0.6:
            words = rng.sample([each for each in PREPOSITIONS if each != word], count - 1)
            others = [[(each, "IN"), *first[1:]] for each in words]
        else:
            others = [phrase_of(*each) for each in rng.sample(self.phrases[word], count - 1)]
        links = make_links(count, [("and", "CC")] * (rng.random() < 0.3), rng)
        made = rebuild(example, (start, end), [first, *others], links, "other")
        at = made.series[0].members[-1][1]
        if at < len(made.tokens) and is_word(made.tokens[at]) and rng.random() < 0.7:
            made.tokens.insert(at, ",")
            made.tags.insert(at, ",")
        return made

    def _semicolons(self, rng: random.Random) -> Example:
        example = rng.choice(self.lists)
        spans = example.series[0].members
        members = [phrase_of(example, *span) for span in spans]
        for member in members:
            if rng.random() < 0.85:
                member += [COMMA, *rng.choice(self.glosses)]
        links = [[SEMICOLON]] * (len(members) - 2) + [[SEMICOLON, ("and", "CC")]]
        return rebuild(example, (spans[0][0], spans[-1][1]), members, links, "noun")
