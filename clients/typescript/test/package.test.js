import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bundle, GENERATED } from "../scripts/generated.js";

test("the generated files are current", async () => {
  for (const [file, make] of GENERATED) {
    const current = (await readFile(file, "utf8")) === (await make());
    assert.ok(current, `${file.pathname} is out of date: run make client-files`);
  }
});

test("the library, with its dependency, is under 15 KB minified and gzipped", async (t) => {
  const { length } = gzipSync(await bundle("src/index.ts", { minify: true }));
  t.diagnostic(`${length} bytes`);
  assert.ok(length < 15_000);
});
