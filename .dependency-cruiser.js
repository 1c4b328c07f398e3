// The import rules that docs/architecture.md describes. Imports of types count too.
const PUZZLE = "(maze|fifteen|sudoku)";
const BOOK = "^apps/web/book/";
const LANGUAGES = "^apps/web/languages/";
const TEST = "\\.test\\.ts$";

/** In a puzzle's package, `folder` imports only itself and the folders `below`. */
const layer = (folder, ...below) => ({
  name: `${folder}-layer`,
  from: { path: `^packages/${PUZZLE}/src/${folder}/`, pathNot: TEST },
  to: { path: "^packages/$1/", pathNot: `^packages/$1/src/(${[folder, ...below].join("|")})/` },
});

const RULES = [
  { name: "no-circles", from: {}, to: { circular: true } },
  // An import that is not followed would escape every other rule.
  { name: "resolvable", from: { path: "^(packages|apps)/[^/]+/(src|book)/" }, to: { couldNotResolve: true } },
  {
    name: "no-node-in-packages",
    from: { path: "^packages/[^/]+/src/", pathNot: TEST },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "packages-stand-alone",
    from: { path: "^packages/([^/]+)/" },
    to: { path: "^(packages|apps)/", pathNot: "^packages/($1|stack)/" },
  },
  layer("model"),
  layer("formats", "model"),
  layer("solve", "model"),
  layer("draw", "model"),
  layer("generate", "model", "solve"),
  layer("photo", "model", "solve"),
  layer("check", "model", "solve", "draw"),
  {
    name: "photo-has-one-entry",
    from: { path: "^packages/sudoku/src/", pathNot: ["^packages/sudoku/src/photo[/.]", TEST] },
    to: { path: "^packages/sudoku/src/photo[/.]" },
  },
  {
    name: "book-has-one-entry",
    from: { pathNot: BOOK },
    to: { path: BOOK, pathNot: `${BOOK}index\\.ts$` },
  },
  {
    name: "book-stands-alone",
    from: { path: BOOK },
    to: { path: "^apps/", pathNot: [BOOK, LANGUAGES, "node_modules"] },
  },
  {
    name: "languages-stand-alone",
    from: { path: LANGUAGES },
    to: { path: "^apps/", pathNot: [LANGUAGES, "node_modules"] },
  },
  { name: "no-node-in-book", from: { path: BOOK, pathNot: TEST }, to: { dependencyTypes: ["core"] } },
  {
    name: "shared-knows-no-puzzle",
    from: { path: "^apps/[^/]+/src/shared/" },
    to: { path: `^apps/[^/]+/src/${PUZZLE}/` },
  },
  {
    name: "puzzle-folders-stand-alone",
    from: { path: `^apps/[^/]+/src/${PUZZLE}/` },
    to: { path: `^apps/[^/]+/src/${PUZZLE}/`, pathNot: "^apps/[^/]+/src/$1/" },
  },
];

export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "(^|/)(node_modules|dist|\\.turbo)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default", "types"] },
  },
};
