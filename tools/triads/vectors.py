"""The vocabulary: static word vectors cut down to 8 bits, and three facts about each word."""

from collections import Counter
from pathlib import Path

import numpy as np
import spacy
import wordfreq

from beatls.models.arrays import Arrays
from beatls.syntax.features import CODE, NUMBER, YEAR
from beatls.text.tokens import tokenize
from tools.export import pack

WORDS = 45_000
DIMENSIONS = 96
MARKS = [*",.;:!?\"'()[]-—–/&%$*+=<>…", "--", "...", "mr.", "mrs.", "dr.", "etc.", "e.g.", "i.e."]
STAND_INS = {CODE: "foo", NUMBER: "25", YEAR: "1987"}
# WordNet's lexicographer files: animal, artifact, body, food, location, object, person, plant
# and substance.
PLAIN_FILES = {5, 6, 8, 13, 15, 17, 18, 20, 27}


def plain_nouns(wordnet: Path) -> dict[str, bool]:
    """Tell of each noun whether most of its uses name something that can be pointed at."""
    votes: dict[str, Counter[bool]] = {}
    for line in (wordnet / "index.sense").read_text().splitlines():
        key, _, rank, count = line.split()
        lemma, _, sense = key.partition("%")
        if sense[0] == "1":
            plain = int(sense.split(":")[1]) in PLAIN_FILES
            votes.setdefault(lemma, Counter())[plain] += int(count) + 1 + (rank == "1")
    nouns = {lemma: vote[True] > vote[False] for lemma, vote in votes.items()}
    plurals = dict(line.split()[:2] for line in (wordnet / "noun.exc").read_text().splitlines())
    for lemma in votes:
        for plural in (lemma + "s", lemma + "es", lemma[:-1] + "ies", lemma.replace("man", "men")):
            if plural not in votes or (plural != lemma and votes[plural].total() <= 3):
                plurals.setdefault(plural, lemma)
    return nouns | {plural: nouns[lemma] for plural, lemma in plurals.items() if lemma in nouns}


def build(nltk: Path, sentences: list[str]) -> Arrays:
    vocab = spacy.load("en_core_web_lg", exclude=["parser", "ner", "tagger"]).vocab

    def spelling(word: str) -> str | None:
        options = (STAND_INS.get(word, word), word.title(), word.upper(), word.split("'")[0])
        return next((option for option in options if vocab.has_vector(option)), None)

    common = (word for word in wordfreq.top_n_list("en", 2 * WORDS) if word.isascii())
    candidates = [*STAND_INS, *MARKS, *(word for word in common if word[0].isalpha())]
    words = [word for word in dict.fromkeys(candidates) if spelling(word)][: WORDS - 1]
    vectors = np.stack([vocab.get_vector(spelling(word)) for word in words])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors[:20_000].mean(axis=0)
    axes = np.linalg.svd(vectors[:20_000], full_matrices=False)[2][:DIMENSIONS]
    cut = vectors @ axes.T
    cut = np.clip(np.round(cut / cut.std() * 24), -127, 127).astype(np.int8)
    plain = plain_nouns(nltk / "corpora" / "wordnet")
    uses = Counter(token for sentence in sentences for token in tokenize(sentence)[1:])
    leans = [uses[word] - uses[word.title()] - uses[word.upper()] for word in words]
    classes = [
        (plain.get(word, False), lean > 0, lean < 0)
        for word, lean in zip(words, leans, strict=True)
    ]
    return {
        "words": pack(["<unknown>", *words]),
        "vectors": np.vstack([np.zeros((1, DIMENSIONS), np.int8), cut]),
        "classes": np.packbits(np.array([(False, False, False), *classes]).T, axis=1),
    }
