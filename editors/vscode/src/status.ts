import * as vscode from "vscode";
import { LANGUAGES } from "./server";

export function showStatus(item: vscode.StatusBarItem, running: boolean): void {
  const document = vscode.window.activeTextEditor?.document;
  if (!document || !LANGUAGES.includes(document.languageId)) {
    item.hide();
    return;
  }
  const count = vscode.languages.getDiagnostics(document.uri).filter(({ source }) => source === "beatls").length;
  item.text = running ? `$(pulse) beatls: ${count}` : "$(warning) beatls: off";
  item.tooltip = running
    ? `${count} finding${count === 1 ? "" : "s"} in this document. Click to review the draft.`
    : "The beatls server is not running. Click to start it.";
  item.command = running ? "beatls.review" : "beatls.restart";
  item.show();
}
