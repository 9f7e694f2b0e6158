import assert from "node:assert/strict";
import { test } from "node:test";
import { findServer } from "../dist/find.mjs";

function find(files, overrides = {}) {
  const search = { setting: "", folders: ["/book"], trusted: true, home: "/me", searchPath: ".:/usr/bin", windows: false };
  return findServer({ ...search, isProgram: (file) => files.includes(file), ...overrides });
}

test("the setting comes first, then the workspace's environment, then PATH", () => {
  const files = ["/me/own/beatls", "/book/.venv/bin/beatls", "/usr/bin/beatls"];
  assert.equal(find(files, { setting: "~/own/beatls" }), files[0]);
  assert.equal(find(files), files[1]);
  assert.equal(find(files.slice(2)), files[2]);
});

test("a setting that names nothing is not quietly replaced", () => {
  assert.equal(find(["/usr/bin/beatls"], { setting: "/gone/beatls" }), undefined);
});

test("nothing inside an untrusted workspace is run", () => {
  const files = ["/book/.venv/bin/beatls", "/book/bin/beatls", "beatls"];
  assert.equal(find(files, { setting: "${workspaceFolder}/bin/beatls" }), files[1]);
  assert.equal(find(files, { trusted: false }), undefined);
  assert.equal(find(files, { trusted: false, setting: "bin/beatls" }), undefined);
});

test("Windows has Scripts, semicolons and .exe", () => {
  const windows = { windows: true, folders: ["C:\\book"], home: "C:\\me", searchPath: 'C:\\a;"C:\\my tools"' };
  for (const file of ["C:\\book\\.venv\\Scripts\\beatls.exe", "C:\\my tools\\beatls.exe"]) {
    assert.equal(find([file], windows), file);
  }
});
