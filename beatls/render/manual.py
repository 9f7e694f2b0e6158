"""A rule's manual page, from its docstring."""

import json
import re
import textwrap

from beatls.rules.rule import Rule
from beatls.settings.options import Option

_EXAMPLE = re.compile(r"^(Flagged|Clean):\n((?:    .*\n)+)", re.MULTILINE)


def summary(rule: Rule) -> str:
    return (rule.doc or rule.name).partition("\n")[0]


def examples(rule: Rule) -> dict[str, str]:
    return {label: textwrap.dedent(text) for label, text in _EXAMPLE.findall(rule.doc or "")}


def option_row(name: str, option: Option) -> str:
    choices = f" Choices: {', '.join(f'`{each}`' for each in option.choices)}." * bool(
        option.choices
    )
    return f"| `{name}` | `{json.dumps(option.default)}` | {option.description}{choices} |"


def page(rule: Rule, heading: str = "#") -> str:
    """Give Markdown that also reads well in a terminal."""
    parts = [
        f"{heading} {rule.name}",
        _EXAMPLE.sub("", rule.doc or "").strip(),
        textwrap.fill(f"Default: {rule.severity or 'off'}. {rule.evidence}", 100),
        *(
            f"{label}:\n\n{textwrap.indent(text, '    ').rstrip()}"
            for label, text in examples(rule).items()
        ),
    ]
    if rule.options:
        rows = (option_row(name, option) for name, option in rule.options.items())
        parts.append("\n".join(["| option | default | meaning |", "| --- | --- | --- |", *rows]))
    return "\n\n".join(parts) + "\n"
