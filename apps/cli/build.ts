import { cp, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { FONT_FOLDER } from "../../scripts/fonts.js";
import { writeLicences } from "../../scripts/licences.js";

await rm("dist", { recursive: true, force: true });
const bundle = await build({
  metafile: true,
  entryPoints: {
    cli: "src/cli.ts",
    "fifteen-worker": "src/fifteen/worker.ts",
    "sudoku-worker": "src/sudoku/worker.ts",
    // Where tinypool looks for the script that its threads begin with.
    "entry/worker": fileURLToPath(new URL("entry/worker.js", import.meta.resolve("tinypool"))),
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  // It is native code. This package depends on it, and so does the root, for an install from git.
  external: ["sharp"],
  // Besides a quicker start, this inlines the solvers' constants, which bundling turns into slow variables.
  minify: true,
  // The Node build of fast-png's inflater loads worker_threads, for calls that are never made.
  plugins: [
    {
      name: "lean-fflate",
      setup: ({ onResolve, resolve }) =>
        onResolve({ filter: /^fflate$/ }, ({ kind, resolveDir }) => resolve("fflate/browser", { kind, resolveDir })),
    },
  ],
  format: "esm",
  platform: "node",
  target: "es2023",
  logLevel: "warning",
});
await writeLicences([bundle], [FONT_FOLDER]);
await cp("../web/dist", "dist/site", { recursive: true });
