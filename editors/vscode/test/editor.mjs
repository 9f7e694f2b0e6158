/** Real VS Code for the tests: code-server on loopback, seen through headless Chromium. */
import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Default Dark Modern",
  "chat.disableAIFeatures": true,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "[markdown]": { "editor.wordWrap": "off" }, // a wrapped underline is drawn as two
  "editor.fontSize": 15,
  "editor.hover.above": false,
};

export function which(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

export function launchBrowser() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? which("chromium"), args });
}

export async function until(what, check, seconds = 60) {
  let last;
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    try {
      return await check();
    } catch (error) {
      last = error;
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
  }
  throw new Error(`timed out waiting for ${what}`, { cause: last });
}

export async function openEditor(draft, { viewport = { width: 1200, height: 700 }, scale = 1 } = {}) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "beatls-vscode-"));
  const folder = path.join(home, "book");
  const settingsFile = path.join(home, "data", "User", "settings.json");
  fs.mkdirSync(path.join(folder, ".venv", "bin"), { recursive: true });
  fs.symlinkSync(which("beatls"), path.join(folder, ".venv", "bin", "beatls"));
  fs.mkdirSync(path.dirname(settingsFile), { recursive: true });
  fs.writeFileSync(path.join(folder, "draft.md"), draft);
  fs.writeFileSync(settingsFile, JSON.stringify(SETTINGS));
  fs.mkdirSync(path.join(folder, ".vscode"));
  const configure = (settings) => fs.writeFileSync(path.join(folder, ".vscode", "settings.json"), JSON.stringify(settings));
  configure({});

  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, EXTENSIONS_GALLERY: "{}" };
  const places = ["--user-data-dir", path.join(home, "data"), "--extensions-dir", path.join(home, "extensions")];
  const vsix = fileURLToPath(new URL("../beatls.vsix", import.meta.url));
  execFileSync("code-server", [...places, "--install-extension", vsix], { env });
  const flags = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  const server = spawn("code-server", [...places, ...flags], { env, detached: true });
  let output = "";
  server.stdout.on("data", (data) => (output += data));
  server.stderr.resume();

  let browser;
  const close = async () => {
    await browser?.close();
    process.kill(-server.pid, "SIGKILL");
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const origin = await until("code-server", () => output.match(/http:\/\/127\.0\.0\.1:\d+/)[0]);
    browser = await launchBrowser();
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale });
    page.setDefaultTimeout(60_000);
    await page.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => route.abort());
    const payload = JSON.stringify([["openFile", `vscode-remote://${new URL(origin).host}${folder}/draft.md`]]);
    await page.goto(`${origin}/?folder=${folder}&payload=${encodeURIComponent(payload)}`);
    await page.waitForSelector(".squiggly-info");
    return { page, folder, configure, close };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function runCommand(page, title) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list-row", { hasText: title.split(": ").at(-1) }).first().click();
}

/** The text that stands over each underline, judged by where both are drawn. */
export function underlined(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll(".squiggly-info")].map((squiggle) => {
      const box = squiggle.getBoundingClientRect();
      const walker = document.createTreeWalker(document.querySelector(".view-lines"), NodeFilter.SHOW_TEXT);
      let text = "";
      for (let node; (node = walker.nextNode()); ) {
        for (let at = 0; at < node.length; at++) {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const { x, y, width, height } = range.getBoundingClientRect();
          const inside = box.left < x + width / 2 && x + width / 2 < box.right;
          text += inside && box.top < y + height / 2 && y + height / 2 < box.bottom ? node.data[at] : "";
        }
      }
      return text.replaceAll("\u00a0", " ");
    }),
  );
}

/** The editor redraws its underlines at any time, so call this inside `until`. */
export async function pointOnUnderline(page, number = 0) {
  const box = await page.locator(".squiggly-info").nth(number).boundingBox();
  return [box.x + 12, box.y + box.height / 2];
}

export async function hoverOnUnderline(page, number = 0) {
  const [x, y] = await pointOnUnderline(page, number);
  await page.mouse.move(x - 200, y - 30);
  await page.mouse.move(x, y, { steps: 4 });
  const card = page.locator(".monaco-hover:visible", { hasText: "homogeneity" });
  await card.waitFor({ timeout: 5000 });
  return card;
}
