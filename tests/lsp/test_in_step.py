"""After any edits, the server has the client's text, and the diagnostics of a fresh open."""

import random
import re

import pytest
from lsprotocol import types

from beatls.lsp.positions import Positions
from beatls.text.lines import Lines

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
PIECES = [
    *["It is warm, dry, and clean. ", "It is quick, smart, and extraordinary. ", "\n\n"] * 4,
    "🎉", "é", "\ud83c", "\udf89", "\n", "\r\n", "\r", "\x0c", "\u2028", "\x85", "```", "\n```\n",
    "<!--", "-->", "> ", "- ", "    ", "**", "<!-- beatls-disable-next-line -->\n", "---\n",
]  # fmt: skip


class Model:
    """A client's buffer, in its own code units."""

    def __init__(self, encoding, rng):
        self.codec, self.size = CODECS[encoding]
        self.rng, self.text = rng, ""

    def units(self, text):
        return text.encode(self.codec, "surrogatepass")

    def place(self):
        lines = re.split(r"(\r\n|\r|\n)", self.text)
        line = self.rng.randrange(len(lines) // 2 + 2)
        if 2 * line >= len(lines):
            return (line, 0), len(self.units(self.text))
        own = lines[2 * line]
        character = len(self.units(own[: self.rng.randint(0, len(own))])) // self.size
        character += self.rng.choice([0, 0, 0, 999, self.size == 2])  # past the end; in a pair
        before = len(self.units("".join(lines[: 2 * line])))
        return (line, character), before + min(character * self.size, len(self.units(own)))

    def edit(self):
        places = sorted(self.place() for _ in range(self.rng.choice([1, 1, 1, 1, 1, 2])))
        (start, first), (end, last) = places[0], places[-1]
        new, old = self.rng.choice(PIECES), self.units(self.text)
        self.text = (old[:first] + self.units(new) + old[last:]).decode(self.codec, "surrogatepass")
        return start, end, new


@pytest.mark.parametrize("encoding", CODECS)
def test_the_text_equals_the_models(encoding):
    model, positions = Model(encoding, random.Random(1)), Positions(Lines(""), encoding)
    for _ in range(3000):
        start, end, new = model.edit()
        positions = positions.edited(types.Range(types.Position(*start), types.Position(*end)), new)
        assert positions.text == model.text


@pytest.mark.parametrize("encoding", CODECS)
def test_diagnostics_equal_a_fresh_opens(wire, encoding):
    reply = wire.start({"general": {"positionEncodings": [encoding]}})
    assert reply["result"]["capabilities"]["positionEncoding"] == encoding
    model, seen = Model(encoding, random.Random(2)), 0
    wire.open("a:emoji", "🎉 It is warm, dry, and clean.")
    start = wire.diagnostics("a:emoji")[0]["range"]["start"]["character"]
    assert start == len(model.units("🎉 It is ")) // model.size
    wire.open("a:edited", "")
    for version in range(1, 60):
        wire.change("a:edited", version, *(model.edit() for _ in range(4)))
        edited = wire.diagnostics("a:edited", version)
        if "\ud83c\udf89" not in model.text:  # JSON would join two lone halves
            wire.open("a:fresh", model.text)
            assert str(edited) == str(wire.diagnostics("a:fresh")).replace("a:fresh", "a:edited")
            seen += len(edited)
    assert seen > 10
