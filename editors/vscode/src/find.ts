/** Find the server. This file does not import vscode, so that plain Node can test it. */
import * as path from "node:path";

export interface Search {
  /** The `beatls.path` setting; in an untrusted workspace, only the user's own value. */
  setting: string;
  folders: string[];
  trusted: boolean;
  home: string;
  searchPath: string;
  windows: boolean;
  isProgram: (file: string) => boolean;
}

export function findServer(search: Search): string | undefined {
  const paths = search.windows ? path.win32 : path.posix;
  const folders = search.trusted ? search.folders : [];
  const programs = (file: string) => (search.windows && !paths.extname(file) ? `${file}.exe` : file);
  // A relative entry in PATH would mean the workspace. pipx and uv install to ~/.local/bin, which
  // the PATH of an editor that was started from a dock often lacks.
  const bins = [
    ...search.searchPath
      .split(paths.delimiter)
      .map((entry) => entry.replaceAll('"', ""))
      .filter((entry) => paths.isAbsolute(entry)),
    paths.join(search.home, ".local", "bin"),
  ];
  const scripts = search.windows ? "Scripts" : "bin";
  const environments = folders.flatMap((folder) => [".venv", "venv"].map((name) => paths.join(folder, name, scripts)));

  const setting = search.setting
    .trim()
    .replace(/^~(?=[\\/])/, () => search.home)
    .replace(/^\$\{workspaceFolder\}/, ".");
  let candidates = [...environments, ...bins].map((folder) => paths.join(folder, "beatls"));
  if (paths.isAbsolute(setting)) {
    candidates = [setting];
  } else if (setting) {
    candidates = (/[\\/]/.test(setting) ? folders : bins).map((folder) => paths.join(folder, setting));
  }
  return candidates.map(programs).find(search.isProgram);
}
