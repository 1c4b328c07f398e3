import { cp, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin, transform } from "esbuild";
import { FONT_FOLDERS } from "../../scripts/fonts.js";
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
const COMMON = {
  metafile: true,
  outdir: "dist",
  bundle: true,
  // Besides a quicker start, this inlines the solvers' constants, which bundling turns into slow variables.
  minify: true,
  platform: "node",
  target: "es2023",
  logLevel: "warning",
} as const;

const starters = await build({
  ...COMMON,
  entryPoints: {
    cli: "src/start.ts",
    // Where tinypool looks for the script that its threads begin with.
    "entry/worker": fileURLToPath(new URL("entry/worker.js", import.meta.resolve("tinypool"))),
  },
  format: "cjs",
  define: { "import.meta.dirname": "__dirname", "import.meta.filename": "__filename" },
});
const bundle = await build({
  ...COMMON,
  entryPoints: {
    main: "src/cli.ts",
    "fifteen-worker": "src/fifteen/worker.ts",
    "sudoku-worker": "src/sudoku/worker.ts",
  },
  write: false,
  splitting: true,
  // It is native code. This package depends on it, and so does the root, for an install from git.
  external: ["sharp"],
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
});
// esbuild splits only ES modules, and Node 20 can keep the compiled code only of scripts.
for (const { path, text } of bundle.outputFiles) {
  const { code } = await transform(text, {
    format: "cjs",
    minifyWhitespace: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url", "import.meta.resolve": "require.resolve" },
    banner: `"use strict";${text.includes("import.meta.url") ? 'const __url=require("node:url").pathToFileURL(__filename).href;' : ""}`,
  });
  await writeFile(path, code);
}
await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
await writeLicences([starters, bundle], FONT_FOLDERS);
await cp("../web/dist", "dist/site", { recursive: true });
