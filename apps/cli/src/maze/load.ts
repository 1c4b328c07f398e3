import {
  isBinary,
  type Maze,
  openPicture,
  type ParseOptions,
  parse,
  parseBinary,
  parsePicture,
  parseWeights,
  pictureFormat,
  type SolvedPicture,
} from "@puzzlestack/maze";
import { decoder, whenDecoded } from "../shared/decoder.js";
import { decode, type Input, openInput, readBytes } from "../shared/input.js";
import { atInput, note, noteOnce, UsageError } from "../shared/report.js";
import { onlyPuzzle, openRows, type Rows } from "../shared/rows/open.js";
import { fieldsOf } from "../shared/rows/row.js";
import type { ReadingArguments } from "./options.js";

export interface Loaded {
  readonly maze: Maze;
  readonly input: Input;
  /** The maze with its header read the other way round, when the file leaves that open. */
  readonly otherOrder?: Maze;
  /** The way that is drawn in it. */
  readonly answer?: string;
  /** The picture that a maze of no even squares was read from. */
  readonly byPixels?: SolvedPicture;
}

export const DRAWN_WAY = "The way that is drawn in the maze is passed over. To mark it, use: puzzlestack maze check";

const LINK = /#\/?\w+\/?\?/;

/** Returns text in place of its bytes, so that those can be freed before the maze is built. */
async function readSource(input: Input): Promise<string | Uint8Array> {
  if (input.text !== undefined) return input.text;
  const bytes = await readBytes(input);
  return pictureFormat(bytes) || isBinary(bytes) ? bytes : decode(bytes);
}

const optionsOf = (args: ReadingArguments, onNote: typeof note): ParseOptions => ({
  columnsFirst: args["columns-first"],
  wall: args.wall,
  start: args.start,
  finishes: args.finish,
  onNote,
});

export function mazeIn(input: Input, source: string | Uint8Array, args: ReadingArguments, onNote = note): Loaded {
  let otherOrder: Maze | undefined;
  const onOtherOrder = (other: Maze): void => {
    otherOrder = other;
  };
  let answer: string | undefined;
  const onAnswer = (drawn: string): void => {
    answer = drawn;
    onNote(DRAWN_WAY);
  };
  const options = { ...optionsOf(args, onNote), onOtherOrder, onAnswer };
  if (args.weights) {
    if (typeof source !== "string")
      throw new UsageError(`--weights reads a grid of digits, and ${input.name} is not text.`);
    const { maze, costs } = parseWeights(source, options);
    return { input, maze: parse({ ...maze, costs }) };
  }
  if (args.pixels) noteOnce("--pixels is for a picture.");
  const maze = typeof source === "string" ? parse(source, options) : parseBinary(source, options);
  return { input, maze, otherOrder, answer };
}

/** A header, or a drawing's own start. Lines without either are more of the maze above, and never pass for one themselves. */
const OPENS_MAZE = /^(\d+ +\d+ *\r?\n){3}|^grid:|^type octile|^(?=[^\n]*[#|│█])[^a-zS\n]*S[^a-z\n]*$/m;

/** Gives nothing unless the text holds several mazes. */
function splitMazes(input: Input, text: string): Rows | undefined {
  const mazes: { line: number; puzzle: string }[] = [];
  let [line, title] = [1, ""];
  for (const block of text.split(/(?<=\n[ \t\r]{0,80}\n)/)) {
    const above = mazes.at(-1);
    if (OPENS_MAZE.test(block)) mazes.push({ line: above ? line : 1, puzzle: (above ? "" : title) + block });
    else if (above) above.puzzle += block;
    else title += block;
    line += block.split("\n").length - 1;
  }
  const rows = mazes.map(({ line, puzzle }) => ({
    line,
    fields: fieldsOf({ puzzle: puzzle.replace(/\n\r?\n?$/, "") }),
  }));
  return rows.length > 1 ? { input, pieces: [{ rows, offset: text.length }] } : undefined;
}

/** The one maze of an input, or its rows if it has those, or several mazes. `onText` is given an input that is plain text. */
export async function loadAll(
  args: ReadingArguments,
  onNote = note,
  onText?: (text: string) => void,
): Promise<Loaded | Rows> {
  const input = openInput(args.input, LINK);
  const rows = await openRows(input, (text) => mazeIn(input, text, args, () => {}));
  if (rows) return rows;
  const source = await readSource(input);
  if (typeof source !== "string" && pictureFormat(source) && !args.weights) {
    const picture = await whenDecoded(input, openPicture(source, decoder));
    const options = { ...optionsOf(args, onNote), endsInPixels: args.pixels };
    return { input, ...atInput(input, () => parsePicture(picture, options)) };
  }
  if (typeof source === "string") onText?.(source);
  const notes: string[] = [];
  try {
    return atInput(input, () => mazeIn(input, source, args, (text) => notes.push(text)));
  } catch (error) {
    const several = typeof source === "string" && splitMazes(input, source);
    if (!several) throw error;
    notes.length = 0;
    return several;
  } finally {
    for (const text of notes) onNote(text);
  }
}

/** For a verb that takes one maze. */
export async function load(args: ReadingArguments, onNote = note): Promise<Loaded> {
  const all = await loadAll(args, onNote);
  if ("maze" in all) return all;
  const text = await onlyPuzzle(all);
  return atInput(all.input, () => mazeIn(all.input, text, args, onNote));
}
