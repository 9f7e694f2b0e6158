"""Documents open, change and close, and so do settings."""

import asyncio

from lsprotocol import types

from beatls.lsp.client import can
from beatls.lsp.configuration import SECTION
from beatls.lsp.documents import Document, Session
from beatls.settings.values import KEYS
from beatls.workspace.config import OWN_FILE, PYPROJECT

_EDITOR = "editor settings"
_PATIENCE = 1.0  # seconds that the first analysis waits for the editor's settings


def initialize(ls: Session, params: types.InitializeParams) -> None:
    ls.configuration.set_layer("initializationOptions", params.initialization_options)
    if can(ls, "workspace.configuration"):
        asyncio.get_running_loop().call_later(_PATIENCE, ls.configured.set)
    else:
        ls.configured.set()


def initialized(ls: Session, _params: types.InitializedParams) -> None:
    if can(ls, "workspace.did_change_watched_files.dynamic_registration"):
        watchers = [types.FileSystemWatcher(f"**/{name}") for name in (OWN_FILE, PYPROJECT)]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        watch = types.Registration("settings", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watch]))
    _ask_for_settings(ls)


def _ask_for_settings(ls: Session) -> None:
    def take(sections: object) -> None:
        if (
            isinstance(sections, list)
            and sections
            and ls.configuration.set_layer(_EDITOR, sections[0])
        ):
            settings_changed(ls, None)
        ls.configured.set()

    if can(ls, "workspace.configuration"):
        ls.workspace_configuration(
            types.ConfigurationParams([types.ConfigurationItem(section=SECTION)]), take
        )


def did_change_configuration(ls: Session, params: types.DidChangeConfigurationParams) -> None:
    pushed = params.settings
    if isinstance(pushed, dict) and (SECTION in pushed or (pushed and pushed.keys() <= KEYS)):
        ls.configuration.set_layer(_EDITOR, pushed)
        settings_changed(ls, None)
    else:
        _ask_for_settings(ls)


def settings_changed(ls: Session, _params: object) -> None:
    for document in ls.documents.values():
        document.refresh()
    if ls.documents and can(ls, "workspace.inlay_hint.refresh_support"):
        ls.workspace_inlay_hint_refresh(None)


def did_open(ls: Session, params: types.DidOpenTextDocumentParams) -> None:
    uri = params.text_document.uri
    if uri in ls.documents:
        ls.documents[uri].close()
    ls.documents[uri] = Document(ls, params.text_document)


def did_change(ls: Session, params: types.DidChangeTextDocumentParams) -> None:
    if document := ls.documents.get(params.text_document.uri):
        document.edit(params)


def did_close(ls: Session, params: types.DidCloseTextDocumentParams) -> None:
    if document := ls.documents.pop(params.text_document.uri, None):
        document.close()
        ls.publish(document.uri, None, [])


def shutdown(ls: Session, _params: None) -> None:
    while ls.documents:
        ls.documents.popitem()[1].close()
