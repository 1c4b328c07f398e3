// Shows on a made-up project that each import rule can fail. `npm run imports` holds the real one to them.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { cruise } from "dependency-cruiser";
import { expect, onTestFinished, test } from "vitest";
import config from "../.dependency-cruiser.js";

const maze = (folder) => `packages/maze/src/${folder}`;
/** The importing folder, the imported one, and the rule that this breaks, if any. */
const IMPORTS = [
  [maze("model"), "node:fs", "no-node-in-packages"],
  [maze("model"), "no-such-package", "resolvable"],
  [maze("model"), "packages/sudoku/src/model", "packages-stand-alone"],
  ["packages/stack/src", maze("model"), "packages-stand-alone"],
  [maze("model"), maze("formats"), "model-layer"],
  [maze("formats"), maze("draw"), "formats-layer"],
  [maze("solve"), maze("api"), "solve-layer"],
  [maze("draw"), maze("solve"), "draw-layer"],
  [maze("generate"), maze("formats"), "generate-layer"],
  [maze("check"), maze("generate"), "check-layer"],
  ["packages/sudoku/src/photo", "packages/sudoku/src/formats", "photo-layer"],
  ["packages/sudoku/src/api", "packages/sudoku/src/photo", "photo-has-one-entry"],
  ["apps/web/languages", "apps/web/src/shared", "languages-stand-alone"],
  ["apps/web/src/shared", "apps/web/src/maze", "shared-knows-no-puzzle"],
  ["apps/cli/src/shared", "apps/cli/src/sudoku", "shared-knows-no-puzzle"],
  ["apps/cli/src/maze", "apps/cli/src/fifteen", "puzzle-folders-stand-alone"],
  ["apps/web/src/book", "apps/web/book/plan", "book-has-one-entry"],
  ["apps/web/book/plan", "apps/web/src/shared", "book-stands-alone"],
  ["apps/web/book/plan", "node:fs", "no-node-in-book"],
  ["apps/web/book/plan", "apps/web/book/pdf"],
  [maze("model"), "packages/stack/src"],
  [maze("draw"), maze("model")],
  [maze("generate"), maze("solve")],
  [maze("api"), maze("generate")],
  ["apps/web/src/maze", "apps/web/src/shared"],
  ["apps/web/src/maze", "apps/web/src/maze"],
];

test("each import rule refuses what it should, and nothing else", async () => {
  const baseDir = realpathSync(mkdtempSync(join(tmpdir(), "import-rules-")));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  const write = (path, source) => {
    mkdirSync(dirname(join(baseDir, path)), { recursive: true });
    writeFileSync(join(baseDir, path), `${source ? `import type { B } from "${source}";` : ""} export type A = 1;`);
  };
  for (const [index, [from, to]] of IMPORTS.entries()) {
    const isFolder = to.includes("/");
    if (isFolder) write(`${to}/leaf.ts`);
    write(`${from}/${index}.ts`, isFolder ? `./${posix.relative(from, `${to}/leaf.js`)}` : to);
  }
  write("apps/cli/src/egg.ts", "./hen.js");
  write("apps/cli/src/hen.ts", "./egg.js");

  const { output } = await cruise(
    ["apps", "packages"],
    { ...config.options, baseDir, validate: true, ruleSet: config },
    config.options.enhancedResolveOptions,
  );
  const broken = output.summary.violations;
  expect(broken.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(
    [
      "apps/cli/src/egg.ts no-circles",
      ...IMPORTS.flatMap(([from, , rule], index) => (rule ? `${from}/${index}.ts ${rule}` : [])),
    ].sort(),
  );
  expect(new Set(broken.map(({ rule }) => rule.name))).toEqual(new Set(config.forbidden.map(({ name }) => name)));
});
