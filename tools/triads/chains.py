"""Find the heads of each coordination in a tree, mending the teacher's habits."""

from tools.triads.trees import Tree

SAYING = (
    "say", "said", "think", "thought", "cried", "repl", "add", "ask", "answer", "wrote", "writ",
    "tell", "told", "know", "suppos", "believ", "continu", "explain", "note", "mean", "see",
    "observ", "remark", "exclaim", "guess", "argu", "hope", "went", "return", "shout", "whisper",
    "read", "sure",
)  # fmt: skip
# Dependents that the teacher hangs side by side on one head, where a treebank chains them.
SIDE_BY_SIDE = ("amod", "acomp", "advcl", "prep", "appos", "dep", "dobj", "attr", "pobj", "relcl")


def chains(tree: Tree) -> list[list[int]]:
    """Give each coordination's heads, from left to right."""
    joins = [(head, node) for node, head in enumerate(tree.heads) if tree.deps[node] == "conj"]
    if tree.source == "ewt":
        heads = sorted({head for head, _ in joins})
        return [[head, *(node for of, node in joins if of == head)] for head in heads]
    joins = [(head, node) for head, node in joins if head < node]
    groups = _groups(joins + _repairs(tree))
    conjoined = {node for join in joins for node in join}
    return [group for group in groups if len(group) > 2 or set(group) <= conjoined]


def _groups(joins: list[tuple[int, int]]) -> list[list[int]]:
    group_of: dict[int, set[int]] = {}
    for left, right in joins:
        merged = group_of.get(left, {left}) | group_of.get(right, {right})
        group_of.update(dict.fromkeys(merged, merged))
    return sorted(map(list, {tuple(sorted(group)) for group in group_of.values()}))


def _repairs(tree: Tree) -> list[tuple[int, int]]:
    joins = []
    for head, children in enumerate(tree.children):
        words = [child for child in children if tree.is_word(child)]
        for place, child in enumerate(words):
            following = words[place + 1] if place + 1 < len(words) else None
            if _is_splice(tree, child, head) or _continues(tree, child, head, following):
                joins.append((head, child))
            if following is not None and _side_by_side(tree, child, following):
                joins.append((child, following))
    return joins


def _after_comma(tree: Tree, node: int) -> bool:
    first = next((each for each in tree.below(node) if tree.is_word(each)), node)
    return bool({",", ";"} & set(tree.words[max(0, first - 2) : first][-1:]))


def _is_splice(tree: Tree, child: int, head: int) -> bool:
    """Tell whether a clause that the teacher calls a complement only stands before the next."""
    if tree.deps[child] != "ccomp" or child > head or tree.words[head].startswith(SAYING):
        return False
    after = tree.below(child)[-1] + 1
    return bool({",", ";"} & set(tree.words[after - 1 : after + 1]))


def _continues(tree: Tree, child: int, head: int, following: int | None) -> bool:
    """Tell whether "B" in "A, B, C" was taken for another name of "A", or left unlabelled."""
    dep = tree.deps[child]
    if dep not in ("appos", "dep") or child < head or not _after_comma(tree, child):
        return False
    if dep == "dep":
        return tree.tags[child] == tree.tags[head]
    if tree.tags[child].startswith("NNP") != tree.tags[head].startswith("NNP"):
        return False
    if following is not None and tree.deps[following] == "appos":
        return _after_comma(tree, following)
    alike = tree.roles(child) - {""} == tree.roles(head) - {""}
    goes_on = following is not None and tree.deps[following] in ("conj", "cc")
    return alike and goes_on and not tree.tags[child].startswith("NNP")


def _side_by_side(tree: Tree, left: int, right: int) -> bool:
    dep = tree.deps[left]
    if dep != tree.deps[right] or dep not in SIDE_BY_SIDE or not _after_comma(tree, right):
        return False
    if (left < tree.heads[left]) != (right < tree.heads[left]):
        return False
    if dep in ("prep", "relcl") or (dep == "advcl" and tree.roles(left) - {""}):
        firsts = [next(filter(tree.is_word, tree.below(node))) for node in (left, right)]
        return tree.words[firsts[0]] == tree.words[firsts[1]]
    return dep in ("amod", "acomp") or tree.tags[left][:2] == tree.tags[right][:2]
