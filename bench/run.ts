// npm run bench -- [maze|routes|fifteen|eighty|short|sudoku|generate|variants|rate|hard|steps|rules|examples|candidates|setter|photo|book|artwork|rows|start] [file...] [--baseline DIR] [--rounds N]
import { parseArgs } from "node:util";
import { benchArtwork } from "./artwork.js";
import { compareWith } from "./baseline.js";
import { benchBook } from "./book.js";
import { benchFifteen, benchFifteenHard } from "./fifteen.js";
import { benchFifteenShort } from "./fifteen-short.js";
import { benchMaze } from "./maze.js";
import { benchRoutes } from "./maze-routes.js";
import { benchRows } from "./rows.js";
import { benchStart } from "./start.js";
import { benchSudoku } from "./sudoku.js";
import { benchHard } from "./sudoku-hard.js";
import { benchGenerate, benchRate, benchSteps } from "./sudoku-logic.js";
import { benchPhoto } from "./sudoku-photo.js";
import { benchCandidates, benchExamples, benchRules } from "./sudoku-rules.js";
import { benchSetter } from "./sudoku-setter.js";
import { benchVariants } from "./sudoku-variants.js";

const BENCHES: Record<string, (files: string[]) => void | Promise<void>> = {
  maze: benchMaze,
  routes: benchRoutes,
  fifteen: benchFifteen,
  eighty: benchFifteenHard,
  short: benchFifteenShort,
  sudoku: benchSudoku,
  generate: benchGenerate,
  variants: benchVariants,
  rate: benchRate,
  steps: benchSteps,
  hard: benchHard,
  rules: benchRules,
  examples: benchExamples,
  candidates: benchCandidates,
  setter: benchSetter,
  photo: benchPhoto,
  book: benchBook,
  artwork: benchArtwork,
  rows: benchRows,
  start: benchStart,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { baseline: { type: "string" }, rounds: { type: "string", default: "3" } },
});
const [name, ...files] = positionals;
if (name && !Object.hasOwn(BENCHES, name)) {
  console.error(`No benchmark is called ${name}. Choose from: ${Object.keys(BENCHES).join(", ")}`);
  process.exit(2);
}
for (const each of name ? [name] : Object.keys(BENCHES)) {
  if (values.baseline === undefined) await BENCHES[each](files);
  else if (["photo", "book", "artwork", "rows", "start"].includes(each))
    console.log(`${each} is not compared: its time is spent in other processes.`);
  else await compareWith(values.baseline, Number(values.rounds), [each, ...files]);
}
