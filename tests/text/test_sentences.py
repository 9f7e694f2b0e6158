import random
import re
from pathlib import Path

import pytest

import beatls
from beatls.text.lines import Lines
from beatls.text.sentences import split_sentences
from beatls.text.tokens import tokenize
from tests.marks import mark, unmark


@pytest.mark.parametrize(
    "marked",
    [
        "⟦Dr. Li met Mr. J. R. Hall.⟧ ⟦They ate.⟧",
        "⟦It rose 2.5 percent, e.g. in Oslo.⟧ ⟦See Fig. 3.⟧",
        "⟦We chose the USB.⟧ ⟦It broke.⟧",
        "⟦She joined the U.S. Navy.⟧ ⟦He left the U.S.⟧ ⟦They never met.⟧",
        '⟦"Why?" she asked.⟧ ⟦"Because."⟧ ⟦He left... slowly.⟧',
    ],
)
def test_sentences(marked):
    text, _ = unmark(marked)
    assert mark(text, split_sentences(text)) == marked


def test_tokens_keep_their_inner_marks():
    words = "1,250,000 $3.50 10:30 50% don't well-known node.js C++ `a,b` https://a.b/c,d".split()
    assert tokenize(", ".join(words))[::2] == words


def test_an_edited_index_equals_a_fresh_one():
    rng = random.Random(0)
    lines = Lines("")
    for _ in range(3000):
        start = rng.randint(0, len(lines.text))
        end = min(len(lines.text), start + rng.randint(0, 4))
        lines = lines.edited(start, end, "".join(rng.choices("a\r\n\x0c", k=rng.randint(0, 4))))
        assert lines.starts == Lines(lines.text).starts


def test_no_pattern_has_a_possessive_group():
    """Python before 3.11.5 matches `(?:…)*+` wrongly, and Debian 12 has 3.11.2. Use `(?>(?:…)*)`."""
    sources = Path(beatls.__file__).parent.rglob("*.py")
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")  # f-strings double braces
    assert [path.name for path in sources if possessive.search(path.read_text("utf-8"))] == []
