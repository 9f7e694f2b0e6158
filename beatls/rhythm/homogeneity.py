"""How even a series is in syllables, and which phrase breaks the beat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from beatls.rhythm.beat import read_units, variation

# The contract's numbers: the others agree within one syllable or this ratio, and the outlier is
# at least this many syllables and this ratio from their mean.
AGREEING_RATIO = 1.5
LEAST_GAP, LEAST_RATIO = 3, 2.5


@dataclass(frozen=True, slots=True)
class SyllabicHomogeneityResult:
    phrase_syllable_counts: list[int]
    syllable_cv: float
    homogeneity_score: float
    outlier_index: int | None


def compute_syllabic_homogeneity(
    phrases: Sequence[str], *, pronunciations: Mapping[str, str] | None = None
) -> SyllabicHomogeneityResult:
    """Count each phrase's syllables, score their evenness from 0 to 1, and find the outlier."""
    _, words = read_units(phrases, pronunciations)
    return homogeneity_of([sum(len(word.stress) for word in own) for own in words])


def homogeneity_of(counts: list[int]) -> SyllabicHomogeneityResult:
    cv = variation(counts)
    return SyllabicHomogeneityResult(counts, cv, 1 / (1 + cv), find_outlier(counts))


def find_outlier(counts: list[int]) -> int | None:
    if len(counts) < 3:
        return None
    for count in (max(counts), min(counts)):
        index = counts.index(count)
        others = counts[:index] + counts[index + 1 :]
        mean = sum(others) / len(others)
        agree = max(others) - min(others) <= 1 or max(others) <= AGREEING_RATIO * min(others)
        low, high = sorted((count, mean))
        if agree and high - low >= LEAST_GAP and high >= LEAST_RATIO * low:
            return index
    return None
