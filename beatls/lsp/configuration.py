"""The settings for each open document. A bad layer is reported once, and its last good state kept."""

from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from beatls.lsp.client import path_of, tell
from beatls.settings.options import SettingsError
from beatls.workspace.config import Config, config_for

SECTION = "beatls"


class Configuration:
    def __init__(self, server: LanguageServer) -> None:
        self._server = server
        self._layers: dict[str, object] = {}
        self._complaints: dict[object, str] = {}

    def set_layer(self, origin: str, layer: object) -> bool:
        """Take settings from the editor, with or without their section. Tell whether they are new."""
        if isinstance(layer, dict) and SECTION in layer:
            layer = layer[SECTION]
        layer = layer or {}  # Lua sends an empty table as a list
        try:
            Config().overlaid(layer, origin)
        except SettingsError as error:
            self._complain(origin, error)
            return False
        self._complaints.pop(origin, None)
        changed = layer != self._layers.get(origin, {})
        self._layers[origin] = layer
        return changed

    def root_of(self, path: Path | None) -> Path | None:
        """Give the workspace folder that holds a file. An unsaved buffer belongs to the first."""
        workspace = self._server.workspace
        uris = [folder.uri for folder in workspace.folders.values()] or [workspace.root_uri or ""]
        roots = [root for uri in uris if (root := path_of(uri))]
        if path is None:
            return roots[0] if roots else None
        return max((root for root in roots if path.is_relative_to(root)), default=None)

    def config(self, path: Path | None, last_good: Config | None) -> Config:
        """Read the settings afresh, which costs a few look-ups and misses no change on disk."""
        root = self.root_of(path)
        config = Config()
        for origin, layer in self._layers.items():
            config = config.overlaid(layer, origin, root)
        folder = path.parent if path else root
        try:
            config = config_for(folder, config) if folder else config
        except SettingsError as error:
            self._complain(folder, error)
            return last_good or config
        self._complaints.pop(folder, None)
        return config

    def _complain(self, about: object, error: SettingsError) -> None:
        if str(error) not in self._complaints.values():
            tell(self._server, f"{error} (keeping the last good settings)", types.MessageType.Error)
        self._complaints[about] = str(error)
