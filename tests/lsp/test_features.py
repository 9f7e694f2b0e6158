from pathlib import Path
from urllib.parse import urlparse

import pytest

from tools.wire import span

EVEN = "It is warm, dry, and clean."
EVERYTHING = span((0, 0), (99, 0))
ABLE = {
    "textDocument": {"publishDiagnostics": {"codeDescriptionSupport": True}},
    "workspace": {"workspaceEdit": {"documentChanges": True, "resourceOperations": ["create"]}},
    "window": {"showDocument": {"support": True}},
}


@pytest.fixture
def uri(wire, tmp_path):
    wire.start(ABLE, rootUri=tmp_path.as_uri())
    return (tmp_path / "a.md").as_uri()


def ask(wire, method, uri, **params):
    return wire.request(f"textDocument/{method}", {"textDocument": {"uri": uri}, **params})[
        "result"
    ]


def actions(wire, uri, where, **context):
    found = ask(wire, "codeAction", uri, range=where, context={"diagnostics": [], **context})
    return {action["title"].partition(":")[0]: action for action in found}


def read(uri):
    return Path(urlparse(uri).path).read_text(encoding="utf-8")


def test_settings_change_without_a_restart_and_a_project_wins(wire, uri, tmp_path):
    def severities():
        return [each["severity"] for each in wire.diagnostics(uri)]

    def save(settings):
        (tmp_path / ".beatls.toml").write_text(settings)
        wire.send(method="workspace/didChangeWatchedFiles", params={"changes": []})

    wire.open(uri, EVEN)
    assert severities() == [3]
    settings = {"beatls": {"rules": {"isocolon": "warning"}}}
    wire.send(method="workspace/didChangeConfiguration", params={"settings": settings})
    assert severities() == [2]
    save("rules.isocolon = 'error'")
    assert severities() == [1]
    save("rules.isocolon = 'eror'")
    assert severities() == [1]
    assert ".beatls.toml: rules.isocolon" in wire.notice("window/showMessage")["params"]["message"]
    save("exclude = ['a.md']")
    assert severities() == []


def test_settings_are_pulled_from_a_client_that_has_them(wire):
    wire.start({"workspace": {"configuration": True}})
    wire.send(
        id=wire.notice("workspace/configuration")["id"], result=[{"rules": {"isocolon": "hint"}}]
    )
    wire.open("a:b", EVEN)
    assert wire.diagnostics("a:b")[0]["severity"] == 4


def test_plain_text_hover_highlights_and_rule_links(wire, uri):
    wire.open(uri, "    " + EVEN, "plaintext")
    assert read(wire.diagnostics(uri)[0]["codeDescription"]["href"]).startswith("# isocolon")
    position = {"line": 0, "character": 12}
    contents = ask(wire, "hover", uri, position=position)["contents"]
    assert (contents["kind"], "```" in contents["value"]) == ("plaintext", False)
    ranges = [each["range"] for each in ask(wire, "documentHighlight", uri, position=position)]
    assert ranges == [span((0, 10), (0, 14)), span((0, 16), (0, 19)), span((0, 25), (0, 30))]


def test_hints_and_hover_in_verse(wire, uri):
    def labels():
        return [hint["label"] for hint in ask(wire, "inlayHint", uri, range=EVERYTHING)]

    wire.open(
        uri, f"{EVEN}\n\n<!-- beatls-verse -->\n\nThe cat is on the mat,\nAnd that is all of that."
    )
    assert labels() == ["6 A", "6 A"]
    wire.send(method="workspace/didChangeConfiguration", params={"settings": {"inlay-hints": True}})
    assert labels() == ["1", "1", "1", "6 A", "6 A"]
    card = ask(wire, "hover", uri, position={"line": 4, "character": 2})["contents"]["value"]
    assert card.splitlines()[:4] == [
        "iambic trimeter · 6 syllables · 3 beats · rhyme A",
        "The cat is on  the mat",
        "da  DUM da DUM da  DUM",
        "iamb | pyrrhic | iamb",
    ]


def test_quick_fixes_carry_their_edits(wire, uri, tmp_path):
    wire.open(uri, "It is warm, glimbish, and clean.")
    diagnostics = wire.diagnostics(uri)
    offered = actions(wire, uri, span((0, 8), (0, 8)), diagnostics=diagnostics, only=["quickfix"])
    cut = offered["Cut to a pair"]
    assert cut["edit"]["changes"][uri] == [
        {"range": span((0, 6), (0, 31)), "newText": "warm and clean"}
    ]
    assert (cut["isPreferred"], cut["diagnostics"]) == (False, diagnostics)
    assert "Ignore isocolon here" in offered
    create, edit = offered["Turn this rule off"]["edit"]["documentChanges"]
    assert create["uri"] == (tmp_path / ".beatls.toml").as_uri()
    assert edit["edits"][0]["newText"] == '[rules]\nisocolon = "off"\n'
    sound = offered["Set the pronunciation of “glimbish” (now DUM-da)"]["edit"]["documentChanges"][
        1
    ]
    assert sound["edits"][0]["newText"] == '[pronunciations]\nglimbish = "DUM-da"\n'


def test_commands(wire, uri):
    wire.open(uri, "We **wanted** it badly.")
    command = actions(wire, uri, span((0, 0), (0, 16)))["Show the beat"]["command"]
    shown = wire.request("workspace/executeCommand", command)["result"]
    assert shown == "da DUM-da da (1 beat in 4 syllables)"
    wire.request("workspace/executeCommand", {"command": "beatls.openReport", "arguments": [uri]})
    assert "We wanted it badly." in read(wire.notice("window/showDocument")["params"]["uri"])
