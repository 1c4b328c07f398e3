import type { Argv } from "yargs";
import { withInput } from "../shared/options.js";
import { convert, show, stats } from "./describe.js";
import { generate } from "./generate.js";
import { CHECK, CONVERT, GENERATE, PLAY, SHOW, SOLVE, STATS } from "./options.js";
import { solve } from "./solve.js";

const reading = (verb: Argv): Argv<{ input: string | undefined }> =>
  withInput(verb, "A maze in any format, a file of mazes or rows, or - for standard input");

export function mazeCommands(argv: Argv): Argv {
  return argv
    .command(
      "show [input]",
      "Draw a maze",
      (verb) =>
        reading(verb)
          .options(SHOW)
          .example("$0 maze show maze.txt", "Draw it as text")
          .example("$0 maze show maze.txt --distances -o maze.png", "As a coloured picture"),
      (args) => show(args),
    )
    .command(
      "solve [input]",
      "Find the way through",
      (verb) =>
        reading(verb)
          .options(SOLVE)
          .example("$0 maze solve maze.txt --trace", "Show the stack at work")
          .example("$0 maze solve maze.png --algorithm bfs -o way.svg", "Draw the shortest way")
          .example("$0 maze solve hills.txt --weights --diagonals", "Find the cheapest way over a grid of digits")
          .example("$0 maze solve arena.map --scenario arena.map.scen", "Check a benchmark's lengths"),
      (args) => solve(args),
    )
    .command(
      "check [input]",
      "Mark an answer, a class list, or a program",
      (verb) =>
        reading(verb)
          .options(CHECK)
          .example("$0 maze check maze.txt --answer LURR", "Mark one answer")
          .example("$0 maze check class.csv -o marks.csv", "Mark rows with a puzzle and an answer")
          .example('$0 maze check mazes.jsonl --run "java Maze {}"', "Mark what a program prints"),
      async (args) => (await import("./check.js")).check(args),
    )
    .command(
      "generate",
      "Make a maze",
      (verb) =>
        verb
          .options(GENERATE)
          .example("$0 maze generate --rows 20 --columns 30 --seed 1", "Print it in the native format")
          .example("$0 maze generate --grid circle --level hard --count 5 -o round.svg", "Five round ones")
          .example("$0 maze generate --grid hex --text HELLO -o hello.svg", "Draw one with a shape"),
      (args) => generate(args),
    )
    .command(
      "stats [input]",
      "Count dead ends, junctions and loops",
      (verb) =>
        reading(verb).options(STATS).example("$0 maze generate --braid 0.5 | $0 maze stats", "Measure a new maze"),
      (args) => stats(args),
    )
    .command(
      "convert [input]",
      "Write a maze in another text format",
      (verb) =>
        reading(verb).options(CONVERT).example("$0 maze convert maze.png --to grid", "Turn a picture into a # grid"),
      (args) => convert(args),
    )
    .command(
      "play [input]",
      "Walk a new or a given maze in the terminal",
      (verb) =>
        reading(verb)
          .options(PLAY)
          .example("$0 maze play", "A new maze that fits the window")
          .example("$0 maze play maze.txt", "A maze of your own"),
      async (args) => (await import("./play.js")).play(args),
    )
    .demandCommand(1, "name a verb, such as: maze solve");
}
