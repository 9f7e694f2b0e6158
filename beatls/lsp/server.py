"""Wire the features to their methods."""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from typing import Any

from lsprotocol import types

from beatls import __version__
from beatls.lsp import actions, commands, reading, sync
from beatls.lsp.documents import Session
from beatls.lsp.transport import Stream, converse

_FEATURES: dict[str, Callable[..., Any]] = {
    types.INITIALIZE: sync.initialize,
    types.INITIALIZED: sync.initialized,
    types.SHUTDOWN: sync.shutdown,
    types.TEXT_DOCUMENT_DID_OPEN: sync.did_open,
    types.TEXT_DOCUMENT_DID_CHANGE: sync.did_change,
    types.TEXT_DOCUMENT_DID_CLOSE: sync.did_close,
    types.WORKSPACE_DID_CHANGE_CONFIGURATION: sync.did_change_configuration,
    types.WORKSPACE_DID_CHANGE_WATCHED_FILES: sync.settings_changed,
    types.TEXT_DOCUMENT_HOVER: reading.hover,
    types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT: reading.highlights,
    types.TEXT_DOCUMENT_INLAY_HINT: reading.inlay_hints,
    types.TEXT_DOCUMENT_CODE_ACTION: actions.code_actions,
}
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # fewer than for a check, as the server lives for days
_OPTIONS = {types.TEXT_DOCUMENT_CODE_ACTION: types.CodeActionOptions(actions.KINDS)}
_COMMANDS: dict[str, Callable[..., Any]] = {
    commands.SHOW_BEAT: commands.show_beat,
    commands.OPEN_REPORT: commands.open_report,
    commands.REPORT_HTML: commands.report_html,
}


def serve(reader: Stream, writer: Stream) -> int:
    """Talk to one client, and give the exit status that LSP asks for."""
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="%(name)s: %(message)s")
    logging.getLogger("pygls").setLevel(logging.ERROR)
    session = Session(__version__)
    for method, handler in _FEATURES.items():
        session.feature(method, _OPTIONS.get(method))(handler)
    for name, handler in _COMMANDS.items():
        session.command(name)(handler)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.freeze()  # so that no collection between two keystrokes walks through the libraries
    try:
        asyncio.run(converse(session.protocol, reader, writer))
    finally:
        session.pages.remove()
    return session.protocol.exit_status
