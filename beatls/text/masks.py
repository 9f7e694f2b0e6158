"""Hide what Markdown's dialects add and the parser does not know. Offsets never move."""

import re

_SOURCE = re.compile(
    r"^(?P<indent> *+)(?:(?:!!!|\?\?\?\+?) +[\w\"]|=== +\")[^\r\n]*+"  # admonition or tab
    r"|^(?P<margin>[ \t>]*+)(?::::[^\r\n]*+|\$\$(?>(?:(?!\$\$|```)[\s\S])*)\$\$"
    r"|\\\[\s*?\n(?>(?:(?!\\[\[\]]|```)[\s\S])*)\\\])",
    re.MULTILINE,
)
_SOURCE_HINT = re.compile(r"!!!|\?\?\?|=== |:::|\$\$|\\\[")
_VISIBLE = re.compile(
    r"(?P<keep>`[^`\s]++`)"
    r"|(?P<code>\{\{(?![<%])[^{}]*+\}\}"
    r"|(?<![\w$])\$(?![\s$])[^$`]{1,300}+(?<![\s(-])\$(?![\w$]))"
    r"|\{\{[<%](?>(?:(?!\{\{|\}\})[\s\S])*)\}\}|\{%(?>(?:(?!\{%|%\})[\s\S])*)%\}"
    r"|\{#[^{}]*+\}|\{:[^{}]*+\}|\{/[^{}]*+(?<=/)\}"
    r"|\$\$[^$]++\$\$|\[\^[^\[\]\s]++\]|^\[![\w-]++\][+-]?"
)
_VISIBLE_HINT = re.compile(r"[{$\[]")
_NOT_A_BREAK = re.compile(r"[^\r\n]")
_GAP = re.compile(r"[\s`]")

MODULE_CODE = re.compile(
    r"""import\s+(?:["'{*]|type\s+\{|\w+\s*,\s*[{*]|\w+\s+from\s+["'])"""
    r"|export\s+(?:[{*]|default\s|(?:const|let|var)\s+[\w{\[]+\s*[=:,]|(?:async\s+)?function\b)"
)


def mask_source(source: str) -> str:
    """Blank display math and `:::` lines, and make an admonition's body that of a list item."""
    return _SOURCE.sub(_hide_in_source, source) if _SOURCE_HINT.search(source) else source


def _hide_in_source(match: re.Match[str]) -> str:
    if match["indent"] is not None:
        # An item that opens with an empty heading takes the lines indented by four as prose.
        return (match["indent"] + "-   #").ljust(len(match[0]))
    margin = match["margin"] or ""
    return margin + _NOT_A_BREAK.sub(" ", match[0][len(margin) :])


def mask_visible(text: str) -> str:
    """Blank template tags and footnote marks, and make inline math and variables code."""
    return _VISIBLE.sub(_hide_in_text, text) if _VISIBLE_HINT.search(text) else text


def _hide_in_text(match: re.Match[str]) -> str:
    if match["keep"]:
        return match[0]
    if match["code"]:
        return "`" + _GAP.sub("\u2423", match[0][1:-1]) + "`"
    return " " * len(match[0])
