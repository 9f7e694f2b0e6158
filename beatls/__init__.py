"""beatls hears the rhythm of English prose and verse. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from beatls.analysis.analyzer import analyze
    from beatls.rhythm.beat import compute_beat
    from beatls.rhythm.homogeneity import compute_syllabic_homogeneity
    from beatls.settings.options import SettingsError
    from beatls.speech.reader import pronounce
    from beatls.verse.poem import scan

__version__ = "0.1.0"
__all__ = [
    "SettingsError",
    "analyze",
    "compute_beat",
    "compute_syllabic_homogeneity",
    "pronounce",
    "scan",
]

# Imported on first use, so that the command line can set up numpy before it loads.
_HOMES = {
    "SettingsError": "settings.options",
    "analyze": "analysis.analyzer",
    "compute_beat": "rhythm.beat",
    "compute_syllabic_homogeneity": "rhythm.homogeneity",
    "pronounce": "speech.reader",
    "scan": "verse.poem",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'beatls' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"beatls.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
