import type { Argv } from "yargs";
import { withInput } from "../shared/options.js";
import { note } from "../shared/report.js";
import { compare } from "./compare.js";
import { generate } from "./generate.js";
import { solveInLab } from "./lab.js";
import { wantsLab } from "./lab-options.js";
import { CHECK, COMPARE, GENERATE, orderGoalSize, PLAY, REPLAY, SOLVE } from "./options.js";
import { replay } from "./replay.js";
import { solve } from "./solve.js";

export function fifteenCommands(argv: Argv): Argv {
  return argv
    .middleware(orderGoalSize, true)
    .command(
      "solve [input]",
      "Find the fewest moves",
      (verb) =>
        withInput(verb, "A board, a link, a file of boards, or - for standard input")
          .options(SOLVE)
          .example('$0 fifteen solve "1 2 3/4 0 6/7 5 8" --boards', "Show each step")
          .example('$0 fifteen solve "2 8 3/1 6 4/7 0 5" --goal "1 2 3/8 0 4/7 6 5"', "Reach a goal of your own")
          .example(
            '$0 fifteen solve "8 6 7/2 5 4/3 0 1" --algorithm astar --heuristic misplaced',
            "Count a textbook search",
          )
          .example("$0 fifteen generate --count 10 | $0 fifteen solve --json", "Solve ten deals"),
      (args) => {
        if (args.json && args.boards) note("--json has no boards, so --boards changes nothing.");
        return wantsLab(args) ? solveInLab(args) : solve(args);
      },
    )
    .command(
      "compare [input]",
      "Run each textbook search and heuristic, and count their work",
      (verb) =>
        withInput(verb, "A board, a link, a file of boards, or - for standard input")
          .options(COMPARE)
          .example('$0 fifteen compare "2 8 3/1 6 4/7 0 5" --goal "1 2 3/8 0 4/7 6 5"', "The textbook exercise"),
      (args) => compare(args),
    )
    .command(
      "check [input]",
      "Mark an answer, a class list, or a program",
      (verb) =>
        withInput(verb, "A board, a file of boards or rows, or - for standard input")
          .options(CHECK)
          .example('$0 fifteen check "1 2 3/4 0 6/7 5 8" --answer UL', "Mark one answer")
          .example("$0 fifteen check class.csv -o marks.csv", "Mark rows with a puzzle and an answer")
          .example('$0 fifteen check boards.txt --run "python3 astar.py"', "Mark what a program prints"),
      async (args) => (await import("./check.js")).check(args),
    )
    .command(
      "replay [input]",
      "Play a written solution, and check it",
      (verb) =>
        withInput(verb, "A board, a link, a file with one, or - for standard input")
          .options(REPLAY)
          .example('$0 fifteen replay "1 2 3/0 5 6/4 7 8" --moves UL2', "Check three moves"),
      (args) => replay(args),
    )
    .command(
      "generate",
      "Deal boards, one a line",
      (verb) =>
        verb.options(GENERATE).example("$0 fifteen generate --size 3x3 --moves 20", "A 3x3 that takes 20 moves"),
      (args) => generate(args),
    )
    .command(
      "play [input]",
      "Play a new or a given board in the terminal",
      (verb) =>
        withInput(verb, "A board, a link, a file with one, or - for standard input")
          .options(PLAY)
          .example("$0 fifteen play --size 3x3", "A new 3x3"),
      async (args) => (await import("./play.js")).play(args),
    )
    .demandCommand(1, "name a verb, such as: fifteen solve");
}
