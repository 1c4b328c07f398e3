import type { Argv } from "yargs";
import { COUNT_OPTION, SEED_OPTION } from "../shared/options.js";

export function fifteenCommands(argv: Argv): Argv {
  return argv
    .command(
      "generate",
      "Deal boards, one a line",
      (verb) => verb.options({ count: COUNT_OPTION, seed: SEED_OPTION }),
      async (args) => (await import("./generate.js")).generate(args),
    )
    .demandCommand(1, "name a verb, such as: fifteen generate");
}
