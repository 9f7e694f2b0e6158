"""What the networks see of a token and of a pair of links. Training uses the same code."""

from collections.abc import Mapping, Sequence
from zlib import crc32

from beatls.syntax.links import TYPES, Link
from beatls.text.tokens import fold, is_code, unaccented

CODE, NUMBER, YEAR = "<code>", "<number>", "<year>"
VECTOR_SCALE = 1 / 64  # static vectors are stored in 8 bits
LEARNED_WORDS = 3000  # the commonest words get a vector of their own beside the static one
SUFFIXES = 2048
SHAPES = 32
ECHOES = 8
TOKEN_FEATURES = LEARNED_WORDS + SUFFIXES + SHAPES + ECHOES
ECHO_BASE = TOKEN_FEATURES - ECHOES

FARTHEST_EDGE = 60  # tokens from a link
_DISTANCES = (1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 11)
_TYPE_INDEX = {name: index for index, name in enumerate(TYPES)}
_DISTANCE_BASE = len(TYPES) ** 2
_BETWEEN_BASE = _DISTANCE_BASE + 12
_REPEAT_BASE = _BETWEEN_BASE + 8
PAIR_FEATURES = _REPEAT_BASE + 8
KINDS = ("noun", "adjective", "verb", "clause", "other", "mixed")


def word_index(token: str, vocabulary: Mapping[str, int]) -> int:
    """Give the row of the token's static vector, or of its nearest known part; 0 if unknown."""
    word = fold(token)
    if word in vocabulary:
        return vocabulary[word]
    if is_code(token):
        return vocabulary[CODE]
    if word.lstrip("$£€#.")[:1].isdigit() and not word[-1].isalpha():
        return vocabulary[YEAR if len(word) == 4 and word[:2] in ("18", "19", "20") else NUMBER]
    return vocabulary.get(word.rpartition("-")[2].partition("'")[0], 0)


def token_features(token: str, vocabulary: Mapping[str, int]) -> tuple[int, int, int, int, int]:
    """Give the static row, then the learned rows: word, two suffixes and shape."""
    row = word_index(token, vocabulary)
    token = "`" if is_code(token) else unaccented(token) or "?"
    ending = token[-3:].lower().encode("utf-8", "replace")
    case = 0 if token.islower() else 1 if token.isupper() else 2 if token[0].isupper() else 3
    shape = case + 4 * ("-" in token) + 8 * (not token.isalpha()) + 16 * token[0].isdigit()
    return (
        row,
        row if row < LEARNED_WORDS else 0,
        LEARNED_WORDS + crc32(ending) % SUFFIXES,
        LEARNED_WORDS + crc32(ending[-2:] + b" ") % SUFFIXES,
        LEARNED_WORDS + SUFFIXES + shape,
    )


def echoes(words: Sequence[str], links: Sequence[Link]) -> list[int]:
    """Mark each token that a later member opens with, or that repeats around a link."""
    marks = [ECHO_BASE] * len(words)
    for link in links:
        opener, closer = words[link.end], words[link.start - 1]
        if opener in words[: link.start]:
            marks[link.end] |= 1
            earlier = link.start - 1
            while words[earlier] != opener:
                earlier -= 1
            marks[earlier] |= 2
        if closer in words[link.end :]:
            marks[link.start - 1] |= 4
            marks[words.index(closer, link.end)] |= 4
    return marks


def pair_features(
    words: Sequence[str], links: Sequence[Link], i: int, j: int
) -> tuple[int, int, int, int]:
    first, second = links[i], links[j]
    opens_alike = words[first.end] == words[second.end]
    goes_on_alike = words[first.end + 1 : first.end + 2] == words[second.end + 1 : second.end + 2]
    ends_alike = words[first.start - 1] == words[second.start - 1]
    return (
        _TYPE_INDEX[first.type] * len(TYPES) + _TYPE_INDEX[second.type],
        _DISTANCE_BASE + _DISTANCES[min(max(second.start - first.end, 1), len(_DISTANCES)) - 1],
        _BETWEEN_BASE + min(j - i - 1, 7),
        _REPEAT_BASE + opens_alike + 2 * goes_on_alike + 4 * ends_alike,
    )
