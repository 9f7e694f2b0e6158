"""Edits to a settings file that keep its comments and layout."""

from collections.abc import MutableMapping
from typing import Any

import tomlkit

from beatls.fixes.edits import Edit
from beatls.text.lines import line_ending
from beatls.text.tokens import shared_start


def set_entry(source: str, table: str, key: str, value: str) -> Edit | None:
    """Set `table.key`. Give None if the file is in no state to take it."""
    ending = line_ending(source)
    try:
        document = tomlkit.parse(source.replace("\r\n", "\n"))
        node: Any = document.get("tool", {}).get("beatls", document)
        if table not in node:
            inline = isinstance(node, tomlkit.items.InlineTable)
            node[table] = tomlkit.inline_table() if inline else tomlkit.table()
        if isinstance(node[table].get(key), MutableMapping):  # a rule with options keeps them
            node[table][key]["severity"] = value
        else:
            node[table][key] = value
    except (tomlkit.exceptions.TOMLKitError, AttributeError, TypeError, ValueError):
        return None
    new = tomlkit.dumps(document).replace("\n", ending)
    # Whole lines, so that no edge falls between a CR and its LF.
    old_lines, new_lines = source.splitlines(keepends=True), new.splitlines(keepends=True)
    head = shared_start(old_lines, new_lines)
    tail = shared_start(old_lines[head:][::-1], new_lines[head:][::-1])
    start, end = (len("".join(old_lines[:n])) for n in (head, len(old_lines) - tail))
    return Edit(start, end, "".join(new_lines[head : len(new_lines) - tail]))
