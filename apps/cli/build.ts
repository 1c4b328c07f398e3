import { cp, rm } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";
import { FONT_FOLDER } from "../../scripts/fonts.js";
import { writeLicences } from "../../scripts/licences.js";

/** The characters of our help are one column wide, and any other text is the library's to measure. */
const WIDTH = String.raw`export default (text, options) =>
  typeof text === "string" && /^[ -~√\n]*$/.test(text)
    ? text.replaceAll("\n", "").length
    : require("string-width").default(text, options);`;

/**
 * yargs lays out a verb's help on every run, with string-width, whose tables of Unicode take longer to load than Node
 * does to start. Each importer gets its own version of it, but only once it has text that needs them.
 */
const lazyWidth: Plugin = {
  name: "lazy-width",
  setup({ onResolve, onLoad }) {
    const namespace = "lazy-width";
    onResolve({ filter: /^string-width$/ }, ({ kind, resolveDir }) =>
      kind === "import-statement" ? { namespace, path: basename(resolveDir), pluginData: resolveDir } : undefined,
    );
    onLoad({ filter: /./, namespace }, ({ pluginData }) => ({ contents: WIDTH, resolveDir: pluginData }));
  },
};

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
  // V8 works out a literal pattern's sets of characters as it reads the file, and these only when they are reached.
  supported: { "regexp-set-notation": false },
  plugins: [
    lazyWidth,
    // The Node build of fast-png's inflater loads worker_threads, for calls that are never made.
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
