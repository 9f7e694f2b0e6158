import * as vscode from "vscode";

type Table = Record<string, unknown>;
const EXTENSION_ONLY = ["path", "trace"];

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merged(below: unknown, above: unknown): unknown {
  if (!isTable(below) || !isTable(above)) {
    return above ?? below;
  }
  const keys = Object.keys({ ...below, ...above });
  return Object.fromEntries(keys.map((key) => [key, merged(below[key], above[key])]));
}

/** Only what the user has set, so that the server's defaults stay the only defaults. */
export function chosenSettings(): Table {
  const chosen = vscode.workspace.getConfiguration().inspect<Table>("beatls");
  const table = merged(chosen?.globalValue ?? {}, chosen?.workspaceValue) as Table;
  return Object.fromEntries(Object.entries(table).filter(([key]) => !EXTENSION_ONLY.includes(key)));
}

export function serverSetting(): string {
  const settings = vscode.workspace.getConfiguration("beatls");
  return (vscode.workspace.isTrusted ? settings.get<string>("path") : settings.inspect<string>("path")?.globalValue) ?? "";
}

export async function toggleHints(): Promise<void> {
  const settings = vscode.workspace.getConfiguration("beatls");
  const inWorkspace = settings.inspect("inlay-hints")?.workspaceValue !== undefined;
  await settings.update("inlay-hints", !settings.get<boolean>("inlay-hints"), !inWorkspace);
}

/** The server reads settings from disk, so a quick fix that edits them ends here. */
export async function saveSettings(uri: vscode.Uri, show: boolean): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  await document.save();
  if (show) {
    await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  }
}
