// The rows of `generate`: each puzzle with a solution, and the command that makes that row again.
import { randomInt } from "node:crypto";
import { type Daily, describedOptions, type GenerateTable, type Seed } from "@puzzlestack/stack/puzzle";
import { Parser } from "yargs/helpers";
import { flagOf } from "../options.js";
import { type Fields, fieldsOf } from "./row.js";
import { deliverRows } from "./write.js";

interface RowArguments {
  readonly count: number;
  readonly skip?: number;
  readonly seed?: Seed;
  readonly output?: string;
}

export interface Described {
  readonly puzzle: string;
  /** As `check` takes it. */
  readonly solution: string;
  readonly level: string | number | null;
}

interface Maker<Options, Puzzle> {
  readonly kind: string;
  readonly table: GenerateTable<Options>;
  /** Given if the puzzles are these, which take no seed. */
  readonly dailies?: readonly Daily[];
  puzzles(seed: Seed, count: number): Iterable<Puzzle> | Promise<Iterable<Puzzle>>;
  describe(puzzle: Puzzle): Described;
}

/** Rows are held back for up to this long, to be written together. */
const HOLD_MS = 100;

/** A flag with its value, as a POSIX shell takes it. */
function written(flag: string, value: string): string {
  const word = /^[\w.,:/+-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
  return `--${flag}${value.startsWith("-") ? "=" : " "}${word}`;
}

/** The flags that choose the puzzles, as they were typed, since the verb's arguments hold only what they were read as. */
function typedFlags<Options>(table: GenerateTable<Options>): string[] {
  const options = describedOptions(table).map(({ field, type }) => ({ flag: flagOf(field), type }));
  const flags = (isSwitch: boolean): string[] =>
    options.filter(({ type }) => (type === "switch") === isSwitch).map(({ flag }) => flag);
  const typed: Record<string, unknown> = Parser(process.argv.slice(2), { boolean: flags(true), string: flags(false) });
  return options.flatMap(({ flag }) =>
    [typed[flag] ?? []].flat().map((value) => {
      return typeof value === "boolean" ? `--${value ? "" : "no-"}${flag}` : written(flag, String(value));
    }),
  );
}

export async function generateRows<Options, Puzzle>(args: RowArguments, maker: Maker<Options, Puzzle>): Promise<void> {
  const { count, skip = 0, seed = randomInt(2 ** 32), output } = args;
  const [verb, flags] = [`puzzlestack ${maker.kind} generate`, typedFlags(maker.table)];
  /** What makes the puzzle that has so many before it. */
  function originOf(before: number): object {
    const command = (...words: string[]): string => [verb, ...words, "--json"].join(" ");
    const { day, level = "", series } = maker.dailies?.[before] ?? {};
    if (day === undefined)
      return {
        seed,
        command: command(...flags, written("seed", String(seed)), ...(before ? [`--skip ${before}`] : [])),
      };
    const named = series ? [written("series", series)] : [];
    return {
      day,
      ...(series && { series }),
      command: command(written("daily", day), written("level", level), ...named),
    };
  }
  const puzzles = await maker.puzzles(seed, skip + count);
  await deliverRows(output, {}, async (write) => {
    let [held, since, before]: [Fields[], number, number] = [[], Date.now(), 0];
    try {
      for (const puzzle of puzzles) {
        if (before >= skip) held.push(fieldsOf({ ...maker.describe(puzzle), ...originOf(before) }));
        before++;
        if (Date.now() - since < HOLD_MS) continue;
        await write(held.splice(0));
        // While a file is open, Ctrl-C is heard only between turns of the event loop.
        await new Promise(setImmediate);
        since = Date.now();
      }
    } finally {
      // The rows before a failure still count.
      await write(held);
    }
  });
}
