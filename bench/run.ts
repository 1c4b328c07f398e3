// npm run bench -- [maze|fifteen|sudoku|generate|rate|start] [file...]
import { benchFifteen } from "./fifteen.js";
import { benchMaze } from "./maze.js";
import { benchStart } from "./start.js";
import { benchSudoku } from "./sudoku.js";
import { benchGenerate, benchRate } from "./sudoku-logic.js";

const BENCHES: Record<string, (files: string[]) => void | Promise<void>> = {
  maze: benchMaze,
  fifteen: benchFifteen,
  sudoku: benchSudoku,
  generate: benchGenerate,
  rate: benchRate,
  start: benchStart,
};

const [name, ...files] = process.argv.slice(2);
if (name && !Object.hasOwn(BENCHES, name)) {
  console.error(`No benchmark is called ${name}. Choose from: ${Object.keys(BENCHES).join(", ")}`);
  process.exit(2);
}
for (const bench of name ? [BENCHES[name]] : Object.values(BENCHES)) await bench(files);
