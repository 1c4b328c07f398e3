import yargs from "yargs";
import manifest from "../package.json" with { type: "json" };
import { bookCommand, phrasesCommand } from "./book/command.js";
import { serveCommand } from "./serve/command.js";
import { refuseOperands } from "./shared/options.js";
import { reportFailure, UsageError } from "./shared/report.js";

// A reader such as `head` may leave early, which is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
  process.exit();
});

// A sudoku whose first blank is a dash would be read as options.
const words = process.argv.slice(2).map((word) => (/^-[-\d]{15,}$/.test(word) ? word.replaceAll("-", ".") : word));

async function main(): Promise<void> {
  await yargs(words)
    .scriptName("puzzlestack")
    .usage("$0 <puzzle> <verb> [input] [options]")
    .command("maze", "Show, solve, generate and play mazes", async (argv) =>
      (await import("./maze/commands.js")).mazeCommands(argv),
    )
    .command("fifteen", "Solve, deal and play sliding-tile puzzles", async (argv) =>
      (await import("./fifteen/commands.js")).fifteenCommands(argv),
    )
    .command("sudoku", "Solve, explain, rate, generate, scan and play sudoku", async (argv) =>
      (await import("./sudoku/commands.js")).sudokuCommands(argv),
    )
    .command(bookCommand)
    .command(phrasesCommand)
    .command(serveCommand)
    .completion("completion", "Print a script that completes commands in bash or zsh")
    .example("$0 sudoku play", "Play in the terminal")
    .example("$0 maze generate | $0 maze solve", "Make a maze and solve it")
    .example("$0 fifteen solve --help", "See a verb's options")
    .demandCommand(1, "name a puzzle: maze, fifteen or sudoku.")
    .parserConfiguration({ "populate--": true, "parse-positional-numbers": false })
    .check(refuseOperands)
    .strict()
    .recommendCommands()
    .version(manifest.version)
    .alias("help", "h")
    .locale("en")
    .wrap(Math.min(process.stdout.columns || 100, 120))
    .fail((message, error) => {
      throw message ? new UsageError(`${message}\nAdd --help to see the commands and options.`) : error;
    })
    .parseAsync();
}

main().catch(reportFailure);
