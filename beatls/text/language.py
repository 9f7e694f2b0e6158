"""Tell English from other languages, by their commonest words."""

from collections.abc import Sequence

_ENGLISH = frozenset(
    """the and of to is are was were that it with for this or be have has not you they we he she but
    from by at which his her their its will would can what who been had""".split()
)
_FOREIGN = frozenset(
    """le la les un une des du et est sont dans qui que pas avec ce cette il elle nous vous sur au aux
    der das und ist sind nicht ein eine mit von zu den dem auf sich ich wir sie auch oder aber
    el los las una es por con para del se su muy pero como esta este y
    di che non della sono gli e nel anche uma um nao com mais em os da de en
    het een van zijn niet ook voor naar och att det som ar og ikke er jeg ja ei
    jest nie sie na je ve bir bu dan yang ini itu""".split()
)


def is_english(words: Sequence[str]) -> bool:
    """Judge a sentence's folded tokens. With no evidence either way, it is English."""
    if _FOREIGN.isdisjoint(words) and "".join(words).isascii():
        return True
    other = sum(word in _FOREIGN or (word.isalpha() and not word.isascii()) for word in words)
    return other <= sum(word in _ENGLISH for word in words)
