// Node 20 runs no TypeScript, so the tests are bundled first.

import { spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { build } from "esbuild";

const outdir = "node_modules/.cache/tests";

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["test/*.test.ts*"],
  outdir,
  outExtension: { ".js": ".cjs" },
  tsconfig: "tsconfig.json",
  bundle: true,
  platform: "node",
  sourcemap: "inline",
  metafile: true,
});
for (const file of Object.keys(metafile.outputs)) {
  const { status } = spawnSync(process.execPath, ["--enable-source-maps", file], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
