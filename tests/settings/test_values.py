import pytest

from beatls import SettingsError, analyze
from beatls.rules.registry import DEFAULTS


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ({"wieght": "beats"}, 'unknown key "wieght"; did you mean "weight"'),
        ({"isocolon_cv": 0.1}, 'did you mean "isocolon-cv"'),
        ({"weight": "sylables"}, 'weight: "sylables" is not valid; did you mean "syllables"'),
        ({"isocolon-cv": float("nan")}, "isocolon-cv: expected a number"),
        ({"debounce-ms": True}, "debounce-ms: expected a whole number"),
        ({"exclude": "vendor"}, "exclude: expected a list of strings"),
        ({"rules": {"isocolom": "off"}}, 'did you mean "rules.isocolon"'),
        ({"rules": {"isocolon": "warn"}}, 'did you mean "warning"'),
        ({"rules": {"isocolon": False}}, 'did you mean "off"'),
        ({"rules": {"cluster": {"treshold": 3}}}, 'did you mean "rules.cluster.threshold"'),
        ({"rules": []}, "rules: expected a table"),
        ({"pronunciations": {"node": {"js": "DUM"}}}, "quote a word that has a dot"),
    ],
)
def test_errors_name_the_file_the_key_and_the_nearest_name(layer, message):
    with pytest.raises(SettingsError, match=f"^my.toml: .*{message}"):
        DEFAULTS.overlaid(layer, "my.toml")


def test_a_later_layer_changes_only_what_it_names():
    first = DEFAULTS.overlaid({"rules": {"cluster": {"threshold": 3}}, "weight": "syllables"}, "a")
    second = first.overlaid({"rules": {"cluster": "error"}}, "b")
    severity, options = second.rules["cluster"]
    assert (severity, options["threshold"], second.weight) == ("error", 3, "syllables")


def test_settings_change_findings():
    text = "It is fast, simple, and reliable."
    assert analyze(text, settings={"weight": "syllables"}).findings == []
    assert analyze(text, settings={"weight": "syllables", "isocolon-cv": 0.6}).findings != []
