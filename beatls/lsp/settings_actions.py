"""Code actions that edit the project's settings file, or create it."""

from lsprotocol import types

from beatls.fixes.settings_file import set_entry
from beatls.lsp.client import can
from beatls.lsp.documents import Document, Session
from beatls.lsp.positions import Positions
from beatls.text.lines import Lines
from beatls.workspace.config import OWN_FILE
from beatls.workspace.files import FileError, read_text

# Settings are read from disk, so our own editor plugins offer to save the file after the edit.
SAVE_SETTINGS = "beatls.saveSettings"


def setting_action(
    ls: Session, document: Document, title: str, table: str, key: str, value: str
) -> types.CodeAction | None:
    file = document.config.file
    folder = ls.configuration.root_of(document.path) or (document.path and document.path.parent)
    target = file or (folder and folder / OWN_FILE)
    may_create = "create" in (can(ls, "workspace.workspace_edit.resource_operations") or ())
    # A file that is there but gave no settings is broken, and not ours to write over.
    if not target or (not file and (target.exists() or not may_create)):
        return None
    try:
        source = read_text(file) if file else ""
    except FileError:
        return None
    edit = set_entry(source, table, key, value)
    if edit is None:
        return None
    uri = target.as_uri()
    edits = [
        types.TextEdit(Positions(Lines(source), ls.encoding).range(edit.start, edit.end), edit.text)
    ]
    if file:
        change = types.WorkspaceEdit(changes={uri: edits})
    else:
        new_file = types.OptionalVersionedTextDocumentIdentifier(uri=uri, version=None)
        create = types.CreateFile(uri, options=types.CreateFileOptions(ignore_if_exists=True))
        change = types.WorkspaceEdit(
            document_changes=[create, types.TextDocumentEdit(new_file, edits)]
        )
    command = None
    if can(ls, "experimental.beatlsSaveSettings"):
        command = types.Command("Save", SAVE_SETTINGS, arguments=[uri, table == "pronunciations"])
    return types.CodeAction(title, types.CodeActionKind.QuickFix, edit=change, command=command)
