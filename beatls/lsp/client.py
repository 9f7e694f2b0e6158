"""What the client can do, and how to tell its user something."""

from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from beatls.render.escape import printable


def can(server: LanguageServer, capability: str) -> Any:
    """Look up a dotted path in the client's capabilities."""
    value: Any = server.client_capabilities
    for name in capability.split("."):
        value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    return value


def tell(
    server: LanguageServer, message: str, kind: types.MessageType = types.MessageType.Warning
) -> None:
    # VS Code makes a link of "[text](target)" in a message.
    text = printable(f"beatls: {message}").replace("](", "] (")
    server.window_show_message(types.ShowMessageParams(kind, text))


def path_of(uri: str) -> Path | None:
    try:
        found = to_fs_path(uri) if uri.startswith("file:") else None
    except ValueError:
        return None
    return Path(found) if found and "\0" not in found else None
