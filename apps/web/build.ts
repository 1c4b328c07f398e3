import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import { bundle, transform } from "lightningcss";
import { getManifest } from "workbox-build";
import { FONT_FOLDERS, installedPath } from "../../scripts/fonts.js";
import { writeLicences } from "../../scripts/licences.js";
import { fontFiles } from "./book/index.js";
import { directImports } from "./direct-imports.js";
import { drawPictures } from "./pictures.js";
import { roleCss } from "./role-css.js";

/** The oldest versions that the site is built for, as docs/players.md states. Syntax is lowered for them, but no built-in is supplied. */
const BROWSERS = { safari: 16, firefox: 128, chrome: 111 };

const options: BuildOptions = {
  outdir: "dist",
  bundle: true,
  metafile: true,
  minify: true,
  format: "esm",
  target: Object.entries(BROWSERS).map(([name, version]) => `${name}${version}`),
};

const workerOf = (kind: string): { in: string; out: string } => ({
  in: `src/${kind}/worker.ts`,
  out: `${kind}-worker`,
});

await rm("dist", { recursive: true, force: true });
await cp("public", "dist", { recursive: true });
await mkdir("dist/gallery");
for (const [name, svg] of drawPictures()) await writeFile(`dist/gallery/${name}`, svg);
for (const file of fontFiles()) await cp(installedPath(file), `dist/${file.path}`);
// Lightning CSS keeps the major version in a number's third byte, and counts Safari on iOS apart.
const targets = Object.fromEntries(
  Object.entries({ ...BROWSERS, ios_saf: BROWSERS.safari }).map(([name, version]) => [name, version << 16]),
);
await writeFile("dist/style.css", [
  bundle({ filename: "src/styles/index.css", minify: true, targets }).code,
  transform({ filename: "roles.css", code: Buffer.from(roleCss()), minify: true, targets }).code,
]);
const pages = await build({
  ...options,
  // A puzzle's page and worker both need its readers and rules, which are fetched once if they share a chunk.
  entryPoints: [{ in: "src/main.tsx", out: "main" }, workerOf("sudoku"), workerOf("maze")],
  splitting: true,
  plugins: [directImports],
});
// Built apart, so that no solver lands in a chunk that the page loads.
const workers = await build({
  ...options,
  entryPoints: [
    { in: "src/maze/files/picture-worker.ts", out: "maze-picture-worker" },
    { in: "src/maze/making-worker.ts", out: "maze-making-worker" },
    { in: "src/maze/answer-worker.ts", out: "maze-answer-worker" },
    { in: "src/sudoku/scan/worker.ts", out: "sudoku-scan-worker" },
    workerOf("fifteen"),
    { in: "src/book/worker.ts", out: "book-worker" },
    { in: "src/fifteen/watch/worker.ts", out: "fifteen-lab-worker" },
  ],
});

const { manifestEntries, warnings } = await getManifest({ globDirectory: "dist", globPatterns: ["**/*"] });
// A file left out, as for its size, would be missing offline.
if (warnings.length > 0) throw new Error(warnings.join(" "));
const offline = await build({
  ...options,
  entryPoints: ["src/service-worker.ts"],
  format: "iife",
  define: { SITE_FILES: JSON.stringify(manifestEntries) },
});
await writeLicences([pages, workers, offline], FONT_FOLDERS);
