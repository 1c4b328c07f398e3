import type { Argv } from "yargs";
import { JSON_OPTION, withInput } from "../shared/options.js";

const reading = (argv: Argv) => withInput(argv, "A maze file, or - for standard input");

export function mazeCommands(argv: Argv): Argv {
  return argv
    .command("show [input]", "Draw a maze", reading, async (args) => (await import("./verbs.js")).show(args))
    .command(
      "solve [input]",
      "Find the way through",
      (verb) => reading(verb).option("json", JSON_OPTION),
      async (args) => (await import("./verbs.js")).solve(args),
    )
    .demandCommand(1, "name a verb, such as: maze solve");
}
