import type { Argv } from "yargs";
import { JSON_OPTION, withInput } from "../shared/options.js";

const reading = (argv: Argv) =>
  withInput(argv, "A file of puzzles, a puzzle itself, or - for standard input").option("json", JSON_OPTION);
const flag = { type: "boolean" } as const;

export function sudokuCommands(argv: Argv): Argv {
  return argv
    .command(
      "show [input]",
      "Draw a puzzle",
      (verb) => reading(verb).options({ "legal-moves": flag, constrained: flag, smart: flag }),
      async (args) => (await import("./verbs.js")).show(args),
    )
    .command(
      "solve [input]",
      "Solve puzzles",
      (verb) => reading(verb).option("random", flag),
      async (args) => (await import("./verbs.js")).solve(args),
    )
    .demandCommand(1, "name a verb, such as: sudoku solve");
}
