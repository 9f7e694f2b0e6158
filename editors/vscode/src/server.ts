import * as fs from "node:fs";
import * as os from "node:os";
import * as vscode from "vscode";
import { CloseAction, ErrorAction, LanguageClient, type StaticFeature } from "vscode-languageclient/node";
import { findServer } from "./find";
import { chosenSettings, serverSetting } from "./settings";

export const LANGUAGES = ["markdown", "mdx", "plaintext"];
const INSTALL = "pipx install .";

const savesSettings: StaticFeature = {
  fillClientCapabilities(capabilities) {
    capabilities.experimental = { beatlsSaveSettings: true };
  },
  initialize() {},
  getState: () => ({ kind: "static" }),
  clear() {},
};

function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

async function offer(message: string, choices: Record<string, () => unknown>): Promise<void> {
  const choice = await vscode.window.showErrorMessage(message, ...Object.keys(choices));
  await choices[choice ?? ""]?.();
}

/** The server's process: finds it, starts it, and speaks up when it is missing or dies. */
export class Server {
  readonly log = vscode.window.createOutputChannel("beatls");
  client: LanguageClient | undefined;
  private queue = Promise.resolve();

  constructor(private readonly changed: () => void) {}

  restart(): Promise<void> {
    this.queue = this.queue.then(() => this.stop()).then(() => this.start());
    return this.queue;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    client?.diagnostics?.clear();
    await client?.dispose().catch(() => undefined);
  }

  private async start(): Promise<void> {
    const setting = serverSetting();
    const command = findServer({
      setting,
      folders: (vscode.workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath),
      trusted: vscode.workspace.isTrusted,
      home: os.homedir(),
      searchPath: process.env.PATH ?? "",
      windows: process.platform === "win32",
      isProgram,
    });
    if (command === undefined) {
      this.reportMissing(setting);
    } else {
      this.log.appendLine(`Starting ${command}`);
      this.client = this.connect(command);
      await this.client.start().catch((error: unknown) => this.log.appendLine(String(error)));
    }
    this.changed();
  }

  private connect(command: string): LanguageClient {
    const client: LanguageClient = new LanguageClient(
      "beatls",
      { command, args: ["serve", "--stdio"], options: { cwd: os.homedir() } },
      {
        documentSelector: LANGUAGES.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme }))),
        outputChannel: this.log,
        middleware: { workspace: { configuration: ({ items }) => items.map(chosenSettings) } },
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            if (this.client === client) {
              this.reportDeath();
            }
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
      },
    );
    client.registerFeature(savesSettings);
    client.onDidChangeState(this.changed);
    return client;
  }

  private reportMissing(setting: string): void {
    const problem = setting ? `beatls.path names no program: ${setting}.` : "The beatls server was not found.";
    void offer(`${problem} To install it, run "${INSTALL}" in a clone of beatls.`, {
      "Copy the Command": () => vscode.env.clipboard.writeText(INSTALL),
      "Set the Path": () => vscode.commands.executeCommand("workbench.action.openSettings", "beatls.path"),
      "Try Again": () => this.restart(),
    });
  }

  private reportDeath(): void {
    void offer("The beatls server stopped.", {
      Restart: () => this.restart(),
      "Show the Log": () => this.log.show(),
    });
  }
}
