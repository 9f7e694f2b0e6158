"""A fault in one rule costs only that rule's findings."""

from collections.abc import Callable, Iterable
from typing import Any

from beatls.rules.rule import Hit

_reported: set[str] = set()


def guarded(rule: str, check: Callable[..., Iterable[Hit]], *arguments: Any) -> list[Hit]:
    try:
        return list(check(*arguments))
    except Exception:
        if rule not in _reported:
            import logging

            _reported.add(rule)
            logging.getLogger("beatls").exception("the rule %s failed, and was skipped", rule)
        return []
