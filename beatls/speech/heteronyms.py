"""Words whose syllables or stress depend on their use: a REcord, to reCORD."""

from beatls.speech.lexicon import entries
from beatls.speech.phones import stress_of, stressed_on, with_s

# The verb has its stress last, and every other use has it first.
_NOUN_OR_VERB = frozenset(
    """abstract addict ally annex combine commune compact compound compress conduct confine conflict
    conscript console consort construct contest contract contrast converse convert convict decrease
    defect desert digest discard discharge discount escort excerpt exploit export extract ferment
    fragment frequent impact implant import imprint incense incline increase insert insult
    interchange intrigue invert invite misprint object overflow overhaul overlap overload override
    overthrow perfect perfume permit pervert present proceed produce progress project protest rebel
    recall record recount refill refund refuse reject relay remake replay reprint rerelease rerun
    reset retard rewrite subject survey suspect torment transfer transform transplant transport
    update upgrade""".split()
)
# These are seldom nouns, so an adjective's or a name's tag on them is a slip.
_MOSTLY_VERBS = frozenset(
    "combine compress confine construct convert discard invite proceed produce refuse reject".split()
)
_OTHERS = {
    "aged": ("EY1 JH D", "EY1 JH IH0 D"),
    "blessed": ("B L EH1 S T", "B L EH1 S IH0 D"),
    "cursed": ("K ER1 S T", "K ER1 S IH0 D"),
    "dogged": ("D AO1 G D", "D AO1 G IH0 D"),
    "learned": ("L ER1 N D", "L ER1 N IH0 D"),
    "affect": ("AH0 F EH1 K T", "AE1 F EH2 K T"),
    "analyses": ("AH0 N AE1 L AH0 S IY2 Z", "AE1 N AH0 L AY2 Z IH0 Z"),
    "attribute": ("AE1 T R AH0 B Y UW2 T", "AH0 T R IH1 B Y UW2 T"),
    "august": ("AA1 G AH0 S T", "AA0 G AH1 S T"),
    "buffet": ("B AH0 F EY1", "B AH1 F AH0 T"),
    "content": ("K AA1 N T EH0 N T", "K AH0 N T EH1 N T"),
    "entrance": ("EH1 N T R AH0 N S", "IH0 N T R AE1 N S"),
    "expose": ("IH0 K S P OW1 Z", "EH2 K S P OW0 Z EY1"),
    "invalid": ("IH2 N V AE1 L AH0 D", "IH1 N V AH0 L AH0 D"),
    "minute": ("M IH1 N AH0 T", "M AY0 N UW1 T"),
    "moped": ("M OW1 P EH2 D", "M OW1 P T"),
    "ravel": ("R AE1 V AH0 L", "R AH0 V EH1 L"),
    "resume": ("R IH0 Z UW1 M", "R EH1 Z AH0 M EY2"),
    "sake": ("S EY1 K", "S AA1 K IY0"),
}  # the usual reading, then the other
_BASES = _NOUN_OR_VERB | _OTHERS.keys()
HETERONYMS = _BASES | {word + "s" for word in _BASES}

_ARTICLES = frozenset("a an the his her their its my your our".split())
_DEGREES = frozenset("very most more so quite too extremely".split())
_TINY = frozenset("amount detail difference examination fraction particle quantity trace".split())
_SUBJECTS = frozenset("i we you they he she who".split())
_MODALS = frozenset("would could should must shall cannot don't doesn't didn't won't".split())


def heteronym_phones(tokens: list[str], words: list[str], tags: list[str], at: int) -> str:
    """Choose the reading of the word at `at`, which is one of `HETERONYMS`."""
    word = words[at]
    base = word if word in _BASES else word[:-1]
    if base in _OTHERS:
        phones = _OTHERS[base][_is_unusual(base, tokens, words, tags, at)]
    else:
        verb = _is_verb(words, tags, at) or (base in _MOSTLY_VERBS and tags[at] == "JJ")
        phones = _entry_stressed_on(base, -1 if verb else 0)
    return phones if base == word else with_s(phones)


def _entry_stressed_on(word: str, syllable: int) -> str:
    found = entries(word) or ["R IY2 " + entry for entry in entries(word.removeprefix("re"))]
    return stressed_on(max(found, key=lambda entry: stress_of(entry)[syllable] == 1), syllable)


def _is_verb(words: list[str], tags: list[str], at: int) -> bool:
    before = words[at - 1] if at else ""
    if before in _ARTICLES and before != "her":
        return False
    return tags[at].startswith("VB") or before in _MODALS or before in _SUBJECTS


def _is_unusual(word: str, tokens: list[str], words: list[str], tags: list[str], at: int) -> bool:
    before = words[at - 1] if at else ""
    following, next_tag = (words[at + 1], tags[at + 1]) if at + 1 < len(words) else (".", ".")
    tag, verb = tags[at], _is_verb(words, tags, at)
    modifies = next_tag.startswith(("NN", "JJ"))
    if word.endswith("ed") and word != "moped":
        titled = at > 0 and tokens[at].istitle()
        introduced = before in _ARTICLES or before in _DEGREES
        return titled or introduced or (modifies and (tag == "JJ" or tags[at - 1] in ("IN", "JJ")))
    if "é" in tokens[at].lower() or "\u0301" in tokens[at]:
        return True
    if word in ("affect", "expose", "resume"):
        return before in _ARTICLES or (
            tag.startswith("NN") and tags[at - 1] in ("JJ", "PRP$", "DT")
        )
    if word == "minute":
        counted = tags[at - 1] == "CD" or before in ("last", "per", "every", "first", "-")
        plural = next_tag == "NNS" and before not in ("a", "the")
        tiny = tag == "JJ" or following in _TINY or before in _DEGREES or plural
        return tiny and not counted and words[at] == word
    if word == "content":
        return (
            verb
            or tag == "JJ"
            or (following in ("with", "to") and tags[at - 1][:2] in ("VB", "RB"))
        )
    if word == "invalid":
        return tag.startswith("NN") or (before in ("an", "the") and not modifies)
    if word == "august":
        return tokens[at].islower() and modifies
    if word == "sake":
        return "for" not in words[max(0, at - 6) : at] and not before.endswith(("'s", "'"))
    if word == "moped":
        return tag == "VBD" and tags[at - 1] in ("PRP", "NNP", "RB")
    return tokens[at].istitle() if word == "ravel" else verb
