import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { hoverOnUnderline, openEditor, pointOnUnderline, runCommand, underlined, until, which } from "./editor.mjs";

test("a writer's day in VS Code", async (t) => {
  const { page, folder, configure, close } = await openEditor("Launch 🎉🚀 went well. It is quick, smart, and extraordinary.\n");
  t.after(close);
  const projectFile = path.join(folder, ".beatls.toml");
  const seeUnderlines = (words) => until(`underlines on ${words}`, async () => assert.deepEqual(await underlined(page), words));
  const seeText = (selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
  const quickFix = async (title) => {
    const row = page.locator(".action-widget .monaco-list-row", { hasText: title });
    await until("the quick fixes", async () => {
      await page.keyboard.press("Escape");
      await page.mouse.click(...(await pointOnUnderline(page)));
      await page.keyboard.press("Control+.");
      await row.waitFor({ timeout: 3000 });
    });
    await until(title, async () => {
      await page.keyboard.press("ArrowDown");
      assert.match(await row.getAttribute("class"), /focused/);
    });
    await page.keyboard.press("Enter");
  };

  await t.test("the underline is on the right word after an emoji", async () => {
    await seeUnderlines(["extraordinary"]);
    await seeText(".statusbar-item", "beatls: 1");
  });

  await t.test("it moves with typing, and a new triad gets its own", async () => {
    await page.locator(".view-lines").click();
    await page.keyboard.press("Control+Home");
    await page.keyboard.type("The hut is warm, dry, and clean. ");
    await seeUnderlines(["warm, dry, and clean", "extraordinary"]);
  });

  await t.test("the hover card shows the beat", async () => {
    const card = await until("the card", () => hoverOnUnderline(page, 1));
    assert.match(await card.innerText(), /isocolon · member 3 breaks the beat[^]*da-da-DUM-da-da-da/);
    await page.keyboard.press("Escape");
  });

  await t.test("a quick fix cuts the triad", async () => {
    await page.keyboard.press("Control+a");
    await page.keyboard.type("The hut is warm, dry, and clean.");
    await seeUnderlines(["warm, dry, and clean"]);
    await quickFix("Cut to a pair");
    await seeText(".view-line", /is\swarm\sand\sclean\./);
    await seeUnderlines([]);
    await page.keyboard.press("Control+z");
    await seeUnderlines(["warm, dry, and clean"]);
  });

  await t.test("hints toggle, and the draft is reviewed in a panel", async () => {
    await runCommand(page, "beatls: Toggle Weight Hints");
    await seeText(".view-line", /warm\s?1,\sdry\s?1/);
    await runCommand(page, "beatls: Toggle Weight Hints");
    await seeText(".view-line", /warm,\sdry,\sand\sclean\./);
    await runCommand(page, "beatls: Review the Draft");
    await until("the report", async () => {
      const headings = await Promise.all(page.frames().map((frame) => frame.locator("article mark").count()));
      assert.ok(headings.some(Boolean));
    });
  });

  await t.test("turning a rule off writes the project's file, which takes effect", async () => {
    await quickFix("Turn this rule off");
    await seeUnderlines([]);
    await until("the project's file", () => assert.match(fs.readFileSync(projectFile, "utf8"), /isocolon = "off"/));
  });

  await t.test("a server that dies, or is missing, gives a message", async () => {
    const program = path.join(folder, "server");
    const noted = path.join(folder, "pid");
    fs.writeFileSync(program, `#!/bin/sh\necho $$ > "${noted}"\nexec "${which("beatls")}" "$@"\n`, { mode: 0o755 });
    fs.rmSync(projectFile, { force: true });
    configure({ "beatls.path": program });
    const pid = await until("the restart", () => fs.readFileSync(noted, "utf8").match(/\d+/)[0]);
    await seeUnderlines(["warm, dry, and clean"]);
    execFileSync("kill", ["-9", pid]);
    await seeText(".notification-list-item", "The beatls server stopped");
    configure({ "beatls.path": path.join(folder, "gone") });
    await seeText(".notification-list-item", "pipx install");
  });
});
