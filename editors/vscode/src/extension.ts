import * as vscode from "vscode";
import { DidChangeConfigurationNotification } from "vscode-languageclient/node";
import { Review } from "./review";
import { Server } from "./server";
import { chosenSettings, saveSettings, toggleHints } from "./settings";
import { showStatus } from "./status";

let server: Server;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const item = vscode.window.createStatusBarItem("beatls", vscode.StatusBarAlignment.Right, 100);
  item.name = "beatls";
  const refresh = () => showStatus(item, server.client?.isRunning() ?? false);
  server = new Server(refresh);
  const review = new Review(server);
  const { commands, languages, window, workspace } = vscode;

  context.subscriptions.push(
    item,
    server.log,
    commands.registerCommand("beatls.review", () => review.open()),
    commands.registerCommand("beatls.toggleHints", toggleHints),
    commands.registerCommand("beatls.restart", () => server.restart()),
    commands.registerCommand("beatls.showLog", () => server.log.show()),
    commands.registerCommand("beatls.saveSettings", (uri: string, show: boolean) => saveSettings(vscode.Uri.parse(uri), show)),
    window.onDidChangeActiveTextEditor(refresh),
    languages.onDidChangeDiagnostics(refresh),
    workspace.onDidSaveTextDocument((document) => review.update(document)),
    workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("beatls.path")) {
        await server.restart();
      } else if (change.affectsConfiguration("beatls") && server.client?.isRunning()) {
        const settings = { beatls: chosenSettings() };
        await server.client.sendNotification(DidChangeConfigurationNotification.type, { settings });
      }
    }),
  );
  await server.restart();
}

export function deactivate(): Promise<void> {
  return server.stop();
}
