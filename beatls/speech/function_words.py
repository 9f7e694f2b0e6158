"""Which words lose their stress in running speech, and when they keep it."""

from beatls.text.tokens import is_word

_ARTICLES = "a an the my your his her its our their thy"
_PRONOUNS = """i me you he him she it we us they them thou thee ye who whom whose which that there
what one i'm i've i'd i'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'd it'll
we're we've we'd we'll they're they've they'd they'll there's who's who'd tis twas"""
_CONJUNCTIONS = frozenset(
    "and & or nor but as than if when where while whilst though because so".split()
)
PREPOSITIONS = frozenset(
    """of to in on at by for from with into onto upon unto about over through like up out off down
    per via till until among amongst toward towards against between""".split()
)
AUXILIARIES = frozenset(
    """am is are was were be been being have has had having do does did will would shall should can
    could may might must hath hast doth dost art wilt shalt""".split()
)
WEAK = frozenset(f"{_ARTICLES} {_PRONOUNS}".split()) | _CONJUNCTIONS | PREPOSITIONS | AUXILIARIES

# Function words that readers stress more often than not: a negative, and the modals of doubt and duty.
_KEEP_STRESS = frozenset({"nor", "might", "must", "because", "having"})
_PARTICLES = frozenset("in on by about over through up out off down".split())
_MAIN_VERBS = frozenset("have has had do does did".split())
# Function words only under these tags: "a can", "I like", "so big", "one day", "over there".
_ONLY_AS = {
    **dict.fromkeys(("can", "will", "may", "wilt"), ("MD",)),
    **dict.fromkeys(("like", "till", "while", "though", "so", "that"), ("IN", "WDT", "CC")),
    "art": (),
    "being": ("VBG",),
    "there": ("EX",),
}
NEED_TAGS = _PARTICLES | _MAIN_VERBS | _ONLY_AS.keys() | {"one"}
_BETWEEN_VERBS = ("RB", "PRP", "DT", "NN", "JJ", "EX")
_REACH = 4  # words from an auxiliary to its verb


def is_weak(words: list[str], tags: list[str], at: int) -> bool:
    """Tell whether the folded word at `at` is said without stress."""
    word = words[at]
    if word not in WEAK or word in _KEEP_STRESS:
        return False
    tag = tags[at] if tags else ""
    if tag and word in _ONLY_AS and tag not in _ONLY_AS[word]:
        return False
    if word in AUXILIARIES and at and words[at - 1] in ("a", "the"):
        return False
    following = words[at + 1] if at + 1 < len(words) else "."
    stranded = not is_word(following) and following not in "\"'(["
    if word == "one":  # a pronoun in "the old one" and "no one", a number in "one day"
        return tag == "PRP" or (
            at > 0 and bool(tags) and tags[at - 1] in ("DT", "JJ") and not _before_a_noun(tags, at)
        )
    if word == "what":
        return at > 0 and not stranded
    if word in PREPOSITIONS:
        adverb = word in _PARTICLES and tag in ("RP", "RB") and following != "of"
        return not (stranded or adverb or tag.startswith(("NN", "JJ", "VB")))
    if word in _MAIN_VERBS and tag and not stranded:
        return _helps_a_verb(words, tags, at)
    return not (stranded and (word in AUXILIARIES or word in _CONJUNCTIONS))


def _before_a_noun(tags: list[str], at: int) -> bool:
    return at + 1 < len(tags) and tags[at + 1].startswith(("NN", "JJ"))


def _helps_a_verb(words: list[str], tags: list[str], at: int) -> bool:
    asks = at == 0 or tags[at - 1].startswith("W") or words[-1] == "?"
    for tag in tags[at + 1 : at + 1 + _REACH]:
        if tag.startswith("VB"):
            return True
        if not tag.startswith(_BETWEEN_VERBS if asks else "RB"):
            return False
    return False
