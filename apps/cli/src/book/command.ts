import type { CommandModule } from "yargs";
import { JSON_OPTION, OUTPUT_OPTION, SEED_OPTION, withInput } from "../shared/options.js";
import type { BookArguments } from "./book.js";

export const bookCommand: CommandModule<object, BookArguments> = {
  command: "book [input]",
  describe: "Make a puzzle book, as a PDF",
  builder: (argv) =>
    withInput(argv, "A plan in JSON, or - for standard input")
      .options({
        output: { ...OUTPUT_OPTION, describe: "The PDF to write", demandOption: true },
        cover: { ...OUTPUT_OPTION, alias: [], describe: "Write the cover too, to this PDF" },
        seed: { ...SEED_OPTION, describe: "In place of the plan's seed" },
        json: { ...JSON_OPTION, describe: "Print each puzzle, with its number and page" },
      })
      .example("$0 book plan.json --output book.pdf", "Make a book")
      .epilogue(
        'A plan: {"title": "Mine", "paper": "6x9", "sections": [{"kind": "sudoku", "level": "easy", "count": 20}]}',
      ),
  handler: async (args) => (await import("./book.js")).book(args),
};

export const phrasesCommand: CommandModule<object, { readonly language: string }> = {
  command: "phrases [language]",
  describe: "List a book's phrases by key, for a plan's words",
  builder: (argv) => argv.positional("language", { type: "string", default: "en", describe: "Such as de or fr" }),
  handler: async ({ language }) => (await import("./book.js")).phrases(language),
};
