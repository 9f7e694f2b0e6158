import * as vscode from "vscode";
import { ExecuteCommandRequest } from "vscode-languageclient/node";
import { LANGUAGES, type Server } from "./server";

/** The report in a side panel. It follows its draft each time that is saved. */
export class Review {
  private panel: vscode.WebviewPanel | undefined;
  private draft: vscode.TextDocument | undefined;

  constructor(private readonly server: Server) {}

  async open(): Promise<void> {
    const draft = vscode.window.activeTextEditor?.document;
    if (!draft || !LANGUAGES.includes(draft.languageId) || !this.server.client?.isRunning()) {
      void vscode.window.showInformationMessage("beatls needs its server running, and a Markdown or text file in focus.");
      return;
    }
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (!this.panel) {
      this.panel = vscode.window.createWebviewPanel("beatls", "Rhythm report", beside, { localResourceRoots: [] });
      this.panel.onDidDispose(() => (this.panel = undefined));
    }
    this.panel.reveal(undefined, true);
    this.draft = draft;
    await this.update(draft);
  }

  async update(draft: vscode.TextDocument): Promise<void> {
    const client = this.server.client;
    if (this.panel && draft === this.draft && client?.isRunning()) {
      const html: unknown = await client.sendRequest(ExecuteCommandRequest.type, {
        command: "beatls.reportHtml",
        arguments: [client.code2ProtocolConverter.asUri(draft.uri)],
      });
      if (this.panel && typeof html === "string") {
        this.panel.webview.html = html;
      }
    }
  }
}
