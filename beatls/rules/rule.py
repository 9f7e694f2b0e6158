"""What a rule is, and what it gives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from beatls.rhythm.scored import ScoredBlock
from beatls.settings.options import Option
from beatls.settings.values import Severity

if TYPE_CHECKING:
    from beatls.verse.poem import Poem

Options = Mapping[str, Any]
STYLE_ONLY = "A matter of style; it says nothing about how a text was written."


class _Span(NamedTuple):
    start: int
    end: int


class Related(_Span):
    """The span of one part of a finding. Its `message` says what the part is."""

    message: str

    def __new__(cls, start: int, end: int, message: str = "") -> "Related":
        part = super().__new__(cls, start, end)
        part.message = message
        return part


class Hit(NamedTuple):
    """Something that a rule noticed.

    With a `message` it is a finding, if the rule is on. With a `label` it is a mark for the
    document rules, whether the rule is on or not; `weight` is the strength of its evidence.
    """

    start: int
    end: int
    message: str = ""
    label: str = ""
    weight: float = 0.0
    related: tuple[Related, ...] = ()


class Mark(NamedTuple):
    """A labelled hit in its document, after `word` words, in the block that starts at `block`."""

    start: int
    end: int
    word: int
    block: int
    rule: str
    label: str
    weight: float


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule reads one block, a document's marks or a poem.

    `doc` is its manual page, and `evidence` says in a sentence how much a hit shows. Sentences
    that match the pattern `wants_tags` come with their word classes. A block rule that is off
    still runs if it `leaves_marks`.
    """

    name: str
    severity: Severity | None
    doc: str | None
    evidence: str
    options: Mapping[str, Option] = field(default_factory=dict)
    wants_tags: str = ""
    block: Callable[[ScoredBlock, Options], Iterable[Hit]] | None = None
    leaves_marks: bool = True
    document: Callable[[Sequence[Mark], Options], Iterable[Hit]] | None = None
    poem: "Callable[[Poem], Iterable[Hit]] | None" = None


def verse_rule(name: str, doc: str | None) -> Rule:
    """Make the rule that reports a poem's faults of one kind. Recognising a form needs them too."""

    def check(poem: "Poem") -> Iterable[Hit]:
        return (Hit(*fault[1:]) for fault in poem.faults if fault.rule == name)

    return Rule(name, Severity.INFORMATION, doc, STYLE_ONLY, poem=check)
