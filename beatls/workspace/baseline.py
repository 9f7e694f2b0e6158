"""A baseline: the findings that a team has accepted, known by their words and not their lines."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from beatls.render.located import Located
from beatls.workspace.config import absolute
from beatls.workspace.files import FileError, read_text, write_atomically

VERSION = 1
_FIELDS = ("path", "rule", "fingerprint")
_Key = tuple[str, ...]


class Baseline:
    """Paths are stored as seen from the baseline's own folder."""

    def __init__(self, path: Path, *, must_exist: bool) -> None:
        self._path = path
        self._counts: Counter[_Key] = Counter()
        if must_exist or (path.is_file() and path.stat().st_size):
            self._read()

    def _read(self) -> None:
        try:
            stored = json.loads(read_text(self._path))
            version = stored["version"]
            if version != VERSION:
                raise FileError(
                    f"{self._path}: a baseline of version {version}, but this beatls reads {VERSION}"
                )
            for entry in stored["findings"]:
                self._counts[tuple(str(entry[name]) for name in _FIELDS)] += int(entry["count"])
        except (ValueError, KeyError, TypeError, RecursionError, OverflowError):
            raise FileError(f"{self._path}: not a beatls baseline; it was left as it is") from None

    def _name(self, path: str) -> str:
        return Path(os.path.relpath(absolute(path), absolute(self._path).parent)).as_posix()

    def _key(self, finding: Located) -> _Key:
        # Only letters and digits count, so that a new wrap or new emphasis changes nothing.
        letters = "".join(filter(str.isalnum, finding.text.lower()))
        return (
            self._name(finding.path),
            finding.rule,
            hashlib.sha256(letters.encode()).hexdigest()[:16],
        )

    def accepts(self, finding: Located) -> bool:
        """Use up one entry for this finding, if there is one."""
        key = self._key(finding)
        self._counts[key] -= 1
        return self._counts[key] >= 0

    def write(self, findings: Iterable[Located], checked: Iterable[str]) -> None:
        """Replace the entries of the checked files. Those of other files stay while the files do."""
        fresh, folder = set(map(self._name, checked)), absolute(self._path).parent
        counts = Counter(map(self._key, findings))
        for key, number in self._counts.items():
            if key[0] not in fresh and (folder / key[0]).exists():
                counts[key] = number
        entries = [
            {**dict(zip(_FIELDS, key, strict=True)), "count": number}
            for key, number in sorted(counts.items())
        ]
        stored = {"version": VERSION, "findings": entries}
        write_atomically(self._path, json.dumps(stored, indent=2) + "\n")
