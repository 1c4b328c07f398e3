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
import { atInput, note, noteUnused, UsageError } from "../shared/report.js";
import type { ReadingArguments } from "./options.js";

export interface Loaded {
  readonly maze: Maze;
  readonly input: Input;
  /** The maze with its header read the other way round, when the file leaves that open. */
  readonly otherOrder?: Maze;
  /** The picture that a maze of no even squares was read from. */
  readonly byPixels?: SolvedPicture;
}

const LINK = /#\/?\w+\/?\?/;

/** Returns text in place of its bytes, so that those can be freed before the maze is built. */
async function readSource(input: Input): Promise<string | Uint8Array> {
  if (input.text !== undefined) return input.text;
  const bytes = await readBytes(input);
  return pictureFormat(bytes) || isBinary(bytes) ? bytes : decode(bytes);
}

export async function load(args: ReadingArguments, onNote = note): Promise<Loaded> {
  const input = openInput(args.input, LINK);
  const source = await readSource(input);
  let otherOrder: Maze | undefined;
  const onOtherOrder = (other: Maze): void => {
    otherOrder = other;
  };
  const options: ParseOptions = {
    onOtherOrder,
    columnsFirst: args["columns-first"],
    wall: args.wall,
    start: args.start,
    finishes: args.finish,
    onNote,
  };
  if (args.weights) {
    if (typeof source !== "string")
      throw new UsageError(`--weights reads a grid of digits, and ${input.name} is not text.`);
    const { maze, costs } = atInput(input, () => parseWeights(source, options));
    return { input, maze: parse({ ...maze, costs }) };
  }
  if (typeof source !== "string" && pictureFormat(source)) {
    const picture = await whenDecoded(input, openPicture(source, decoder));
    return { input, ...atInput(input, () => parsePicture(picture, { ...options, endsInPixels: args.pixels })) };
  }
  noteUnused(args, ["pixels"], "is for a picture.");
  const maze = atInput(input, () =>
    typeof source === "string" ? parse(source, options) : parseBinary(source, options),
  );
  return { input, maze, otherOrder };
}
