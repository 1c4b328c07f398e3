import type { Argv } from "yargs";
import { withInput } from "../shared/options.js";
import { answerEach, solveEach } from "./batch.js";
import { generate } from "./generate.js";
import { BATCH, CANDIDATES, CHECK, CONVERT, COUNT, GENERATE, HINT, PLAY, SCAN, SHOW, SOLVE, STEPS } from "./options.js";
import type { Verb } from "./verbs.js";

const reading = (verb: Argv): Argv<{ input: string | undefined }> =>
  withInput(verb, "A puzzle, a file of puzzles, a picture, or - for standard input");
const batch =
  (verb: Verb) =>
  (args: object): Promise<void> =>
    answerEach(verb, args);

export function sudokuCommands(argv: Argv): Argv {
  return argv
    .command(
      "show [input]",
      "Draw a puzzle",
      (verb) =>
        reading(verb)
          .options(SHOW)
          .example("$0 sudoku show puzzle.sdk --constrained --smart", "Which squares are forced?"),
      batch("show"),
    )
    .command(
      "solve [input]",
      "Solve, and tell whether the solution is unique",
      (verb) =>
        reading(verb)
          .options(SOLVE)
          .example("$0 sudoku solve --random", "Solve one of our own")
          .example("$0 sudoku solve many.txt > solutions.txt", "A line for each puzzle"),
      (args) => solveEach(args),
    )
    .command(
      "count [input]",
      "Count the solutions",
      (verb) =>
        reading(verb).options(COUNT).example("$0 sudoku count draft.txt --limit 100", "How far from unique is it?"),
      batch("count"),
    )
    .command(
      "candidates [input]",
      "List the digits that each square takes in some solution",
      (verb) =>
        reading(verb).options(CANDIDATES).example("$0 sudoku candidates draft.txt", "Which squares are still open?"),
      batch("candidates"),
    )
    .command(
      "hint [input]",
      "Give the next step",
      (verb) =>
        reading(verb)
          .options(HINT)
          .example("$0 sudoku hint puzzle.txt --stage where", "Only where to look")
          .example("$0 sudoku hint mine.txt --givens puzzle.txt", "Check my entries first"),
      batch("hint"),
    )
    .command(
      "steps [input]",
      "List the steps that apply now, easiest first",
      (verb) =>
        reading(verb)
          .options(STEPS)
          .example("$0 sudoku steps position.txt --technique y-wing", "Is there an XY-Wing here?"),
      batch("steps"),
    )
    .command(
      "explain [input]",
      "Give every step",
      (verb) =>
        reading(verb)
          .options(BATCH)
          .example("$0 sudoku generate --level hard | $0 sudoku explain", "Walk through a new puzzle"),
      batch("explain"),
    )
    .command(
      "rate [input]",
      "Rate on the Explainer scale",
      (verb) => reading(verb).options(BATCH).example("$0 sudoku rate many.txt", "A line for each puzzle"),
      batch("rate"),
    )
    .command(
      ["analyse [input]", "analyze"],
      "Give the clue count, redundant givens, symmetry and canonical form",
      (verb) =>
        reading(verb).options(BATCH).example("$0 sudoku analyse many.txt | sort", "Equivalent puzzles come together"),
      batch("analyse"),
    )
    .command(
      "check [input]",
      "Mark an answer, a class list, or a program",
      (verb) =>
        reading(verb)
          .options(CHECK)
          .example("$0 sudoku check puzzle.txt --answer mine.txt", "Mark one answer")
          .example("$0 sudoku check class.csv -o marks.csv", "Mark rows with a puzzle and an answer")
          .example('$0 sudoku check many.txt --run "./solver {}"', "Mark what a program prints"),
      async (args) => (await import("./check.js")).check(args),
    )
    .command(
      "generate",
      "Make puzzles, one a line",
      (verb) =>
        verb
          .options(GENERATE)
          .example("$0 sudoku generate --level expert --symmetry rotational", "An expert puzzle")
          .example("$0 sudoku generate --technique x-wing --count 5", "Five to practise on")
          .example("$0 sudoku generate --daily 2027-01-01 --count 365 --answer-files -o day.svg", "A year's artwork")
          .example("$0 sudoku generate --clues 22 --minimal", "Few givens, and each one needed")
          .example("$0 sudoku generate --pattern heart.txt", "Givens where the file has an x"),
      (args) => generate(args),
    )
    .command(
      "convert [input]",
      "Write puzzles in another format",
      (verb) =>
        reading(verb).options(CONVERT).example("$0 sudoku convert puzzle.ss --to svg -o puzzle.svg", "Draw a picture"),
      batch("convert"),
    )
    .command(
      "scan [input]",
      "Read a puzzle from a photo or a screenshot",
      (verb) =>
        withInput(verb, "A picture, or - for standard input")
          .options(SCAN)
          .example("$0 sudoku scan photo.jpg", "The puzzle on one line")
          .example('$0 sudoku scan photo.jpg --corners "40,60 900,50 920,910 30,930"', "Say where the grid is"),
      async (args) => (await import("./scan.js")).scanPicture(args),
    )
    .command(
      "play [input]",
      "Play a new or a given puzzle in the terminal",
      (verb) => reading(verb).options(PLAY).example("$0 sudoku play --level hard", "A new hard puzzle"),
      async (args) => (await import("./play.js")).play(args),
    )
    .demandCommand(1, "name a verb, such as: sudoku solve");
}
