"""Derive each member's edges from a tree, as the gold series have them."""

from itertools import pairwise
from typing import Any

from tools.triads.chains import chains
from tools.triads.trees import ROLES, Tree

MODIFIERS = ("amod", "compound", "nummod", "nmod", "quantmod", "flat", "goeswith")
CONJUNCTIONS = ("and", "or", "nor", "&", "but")
BREAKS = (";", ":", "—", "--", "–")


def derive(tree: Tree) -> list[dict[str, Any]]:
    """Give every coordination, pairs too, in the form of the gold series."""
    derived = (_series(tree, chain) for chain in chains(tree))
    return [series for series in derived if series]


def _own(tree: Tree, head: int, chain: list[int]) -> list[int]:
    """Give a member's tokens, without the other members and the link before it."""
    nodes = [head]
    for child in tree.children[head]:
        if child not in chain and tree.deps[child] not in ("cc", "preconj", "punct"):
            nodes += tree.below(child)
    return sorted(node for node in nodes if tree.is_word(node) or node == head)


def _series(tree: Tree, chain: list[int]) -> dict[str, Any] | None:
    starts, ends = [], []
    for left, right in pairwise(chain):
        start = min(node for node in _own(tree, right, chain) if node > left)
        # The link is the last one before the member's own words.
        link = start - 1
        while link > left and tree.words[link] not in (",", ";", *CONJUNCTIONS):
            link -= 1
        if link == left or sum(map(tree.is_word, range(link + 1, start))) > 3:
            link = start
        else:
            start = link + 1
        end = link - 1
        while end > left and (not tree.is_word(end) or tree.words[end] in CONJUNCTIONS):
            end -= 1
        starts.append(start)
        ends.append(end)
    first, *other_starts = _first_starts(tree, chain)
    last, *other_ends = _last_ends(tree, chain)
    members = list(zip([first, *starts], [*ends, last], strict=True))
    if any(start > end for start, end in members):
        return None
    kinds = _kinds(tree, chain)
    uneven = "clause" in kinds[1:] and set(kinds[1:]) != {"clause"}
    return {
        "members": [[tree.spans[a][0], tree.spans[b][1]] for a, b in members],
        "alt_starts": [tree.spans[node][0] for node in other_starts],
        "alt_ends": [tree.spans[node][1] for node in other_ends],
        "kind": kinds[0] if len(set(kinds)) == 1 else "mixed",
        "scope": "ignore" if uneven else "triad",
    }


def _kinds(tree: Tree, chain: list[int]) -> list[str]:
    kinds = [tree.kind(head) for head in chain]
    # The first member carries what all share: a subject, or in the treebank a preposition.
    if kinds[0] == "clause" and "clause" not in kinds[1:]:
        kinds[0] = "verb" if tree.tags[chain[0]].startswith(("VB", "MD")) else kinds[1]
    if kinds[0] == "other" and tree.source == "ewt":
        kinds[0] = kinds[1]
    forms = {tree.tags[head] for head, kind in zip(chain, kinds, strict=True) if kind == "verb"}
    if "adjective" in kinds and forms <= {"VBN", "VBG"}:
        return ["adjective" if kind == "verb" else kind for kind in kinds]
    if "noun" in kinds and forms == {"VBG"}:
        return ["noun" if kind == "verb" else kind for kind in kinds]
    return kinds


def _first_starts(tree: Tree, chain: list[int]) -> list[int]:
    """Give the best start of the first member, then the other defensible ones."""
    head, others = chain[0], chain[1:]
    theirs = set.union(*(tree.roles(other) for other in others))
    clause = "subject" in theirs
    best, options = head, [head]
    shared = False
    for child in reversed([child for child in tree.children[head] if child < head]):
        dep = tree.deps[child]
        if dep == "punct":
            if tree.words[child] in BREAKS:
                break
            continue
        role = ROLES.get(dep)
        if dep in ("cc", "preconj") or child in chain:
            break
        edge = next((node for node in tree.below(child) if tree.is_word(node)), child)
        if (role and role in theirs) or (clause and not shared and _before_subject(tree, child)):
            best, options, shared = edge, [edge], False
        elif role in ("subject", "mark", "case"):
            break
        elif role or shared:
            shared = True
            options.append(edge)
        elif dep in MODIFIERS or (dep in ("advmod", "npadvmod") and not clause):
            best = edge
            options.append(edge)
        else:
            shared = True
            options.append(edge)
    return [best, *(option for option in options if option != best)]


def _before_subject(tree: Tree, child: int) -> bool:
    """Tell whether the subject is still to come, reading from the head to the left."""
    siblings = tree.children[tree.heads[child]]
    return any(ROLES.get(tree.deps[node]) == "subject" and node <= child for node in siblings)


def _last_ends(tree: Tree, chain: list[int]) -> list[int]:
    """Give the best end of the last member, then the other defensible ones."""
    head = chain[-1]
    own = _own(tree, head, chain)
    best, options = own[-1], []
    for child in tree.children[head]:
        if child < head or tree.deps[child] in ("punct", "cc") or child in chain:
            continue
        first = next((node for node in tree.below(child) if tree.is_word(node)), child)
        before = max(node for node in own if node < first) if first > head else head
        if {",", "(", *BREAKS} & set(tree.words[before + 1 : first]):
            options.append(best)
            best = before
            break
    # A modifier after the series may belong to the last member or to all.
    for other in chain[:-1]:
        for child in tree.children[other]:
            if child > own[-1] and tree.is_word(child) and tree.deps[child] not in ("conj", "cc"):
                words = [node for node in tree.below(child) if tree.is_word(node)]
                if words[0] == own[-1] + 1:
                    options.append(words[-1])
    return [best, *options]
