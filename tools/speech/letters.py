"""Train the model that guesses unknown words, on the CMU dictionary. See docs/training.md."""

import argparse
import random
import re
from collections import Counter
from pathlib import Path
from typing import Any
from zlib import crc32

import pronouncing
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from beatls.speech.guess import LETTERS, SILENT, letter_rows
from tools.export import halves, pack, save
from tools.fitting import bilstm, fit, same_length_batches
from tools.speech.align import align

SIZE, LAYERS, EPOCHS = 128, 3, 14
NAMES_AN_EPOCH = 0.35  # share; the dictionary is half surnames, and writers' new words are not
RAREST_SOUND = 15
Row = tuple[list[int], list[int], list[int]]  # letters, stress classes, sounds


class Speller(nn.Module):
    def __init__(self, sounds: int) -> None:
        super().__init__()
        self.letters = nn.Embedding(2 * len(LETTERS), 48)
        self.lstm = bilstm(48, SIZE, LAYERS)
        self.stress, self.sound = nn.Linear(2 * SIZE, 4), nn.Linear(2 * SIZE, sounds)

    def forward(self, letters: Tensor) -> Tensor:
        x = self.letters(letters)
        for layer in self.lstm:
            x = layer(x)[0]
            x = x * F.dropout(x.new_ones(len(x), 1, 2 * SIZE), 0.2, self.training)
        return x

    def loss(self, batch: list[Row]) -> Tensor:
        letters, stress, sounds = torch.tensor(batch).unbind(1)
        states = self(letters).flatten(0, 1)
        stress_loss = F.cross_entropy(self.stress(states), stress.flatten(), reduction="sum")
        sound_loss = F.cross_entropy(self.sound(states), sounds.flatten(), reduction="sum")
        return (stress_loss + 0.5 * sound_loss) / 128


def common_words(wordnet: Path) -> set[str]:
    """Give the words that WordNet writes in lower case, with their regular endings."""
    lemmas = set()
    for part in ("noun", "verb", "adj", "adv"):
        for line in (wordnet / f"data.{part}").read_text().splitlines():
            lemmas.update(re.findall(r" ([a-z]+)(?:\(\w+\))? [0-9a-f] ", line.partition("|")[0]))
    stems = {
        stem
        for word in lemmas
        for stem in (word, word.rstrip("e"), word + word[-1], word[:-1] + "i")
    }
    endings = ("s", "es", "ed", "ing", "ly", "ness", "ers", "est")
    return lemmas | {stem + ending for stem in stems if len(stem) > 3 for ending in endings}


def _stress_class(sound: str) -> int:
    digit = re.search(r"\d", sound)
    return int(digit[0]) if digit else SILENT


def _accuracy(net: Any, batches: list[list[Row]]) -> str:
    right = []
    for batch in batches:
        letters, stress, _ = torch.tensor(batch).unbind(1)
        found = net.stress(net(letters)).argmax(-1)
        right += (found.where(found != 2, 0) == stress.where(stress != 2, 0)).all(-1).tolist()
    return f"{sum(right) / len(right):.1%} of the common words kept apart"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.speech.letters", description=__doc__)
    parser.add_argument("--nltk", type=Path, required=True, help="the nltk_data folder")
    common = common_words(parser.parse_args().nltk / "corpora" / "wordnet")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    rng = random.Random(0)

    pronouncing.init_cmu()
    firsts = {word: phones.partition("#")[0] for word, phones in pronouncing.pronunciations[::-1]}
    entries = {
        word: phones.split()
        for word, phones in sorted(firsts.items())
        if re.fullmatch("[a-z]{3,}", word) and phones.count("1") == 1
    }
    aligned = {word: [re.sub(r"\d", "*", s) for s in said] for word, said in align(entries).items()}
    counts = Counter(sound for said in aligned.values() for sound in said)
    sounds = sorted(sound for sound, count in counts.items() if count >= RAREST_SOUND)
    index = {sound: i for i, sound in enumerate(sounds)}
    groups: dict[str, list[Row]] = {"common": [], "name": [], "apart": []}
    for word, said in aligned.items():
        if all(sound in index for sound in said):
            levels = iter(_stress_class(phone) for phone in entries[word] if phone[-1].isdigit())
            stress = [next(levels) if "*" in sound else SILENT for sound in said]
            group = "common" if word in common else "name"
            letters = letter_rows(word if group == "common" else word.title())
            if group == "common" and crc32(word[:5].encode()) % 60 == 0:
                group = "apart"
            groups[group].append((letters, stress, [index[sound] for sound in said]))

    def batches(rows: list[Row]) -> list[list[Row]]:
        return same_length_batches(rows, lambda row: len(row[0]), 1000, rng)

    def epoch() -> list[list[Row]]:
        names = rng.sample(groups["name"], int(NAMES_AN_EPOCH * len(groups["name"])))
        return batches(groups["common"] + names)

    apart = batches(groups["apart"])
    average = fit(Speller(len(sounds)), epoch, EPOCHS, 3e-3, lambda net: _accuracy(net, apart))
    save("letters", halves(average.state_dict()) | {"sounds": pack(sounds)})


if __name__ == "__main__":
    main()
