/** Take the README's picture of the hover card: node screenshot.mjs OUT.png */
import { hoverOnUnderline, openEditor, runCommand, until } from "./editor.mjs";

const DRAFT = `# Release notes

The new parser is fast, simple, and reliable.

Search is quick, smart, and extraordinary.
`;

const { page, close } = await openEditor(DRAFT, { viewport: { width: 960, height: 440 }, scale: 2 });
try {
  await runCommand(page, "View: Close Primary Side Bar");
  await page.waitForTimeout(1000);
  await until("the card", () => hoverOnUnderline(page, 1));
  await page.waitForTimeout(2000);
  await page.screenshot({ path: process.argv[2] });
} finally {
  await close();
}
