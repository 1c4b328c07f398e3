import { fromFields, pictureFormatOf, type Seed } from "@puzzlestack/stack/puzzle";
import { type Board, GENERATE_OPTIONS, type GenerateOptions, parse } from "@puzzlestack/sudoku";
import { whenDecoded } from "../shared/decoder.js";
import { decode, type Input, openInput, readBytes, readText, type Transcriber } from "../shared/input.js";
import { checkUsed } from "../shared/options.js";
import { atInput } from "../shared/report.js";
import { onlyPuzzle, openRows } from "../shared/rows/open.js";

/** An argument that names no file is a puzzle if it has one of these shapes, even a faulty one. */
const SHAPES = {
  squares: /^[\d._*?xa-g\s,;|/+[\]-]{16,}$/,
  link: /^https?:\/\/|^[\w.-]+\.[a-z]{2,}(:\d+)?(\/\S*)?([?#]|\/[\d.]{81})|#\/\w+\?/,
  shortLink: /^(\w+\.)*(sudokupad\.app|crackingthecryptic\.com)\//,
  fPuzzlesData: /^(fpuz(zles)?|scl|ctc)?N4I[\w+/%=-]{20}/,
  json: /^\s*\{\s*"/,
  hodokuLine: /^:[\w-]*:\w*:/,
  soloId: /^\d\d?[xj]\w*[:#][\w,]+$/,
  withFields: /;\s*[a-z][\w -]{0,40}:/,
  jSudokuCode: /^\dx\d:\w*:k:/,
  packedBoard: /^[\da-z]{100,}$/,
};
const PUZZLE = new RegExp(
  Object.values(SHAPES)
    .map(({ source }) => source)
    .join("|"),
  "i",
);

export const openPuzzles = (argument: string | undefined): Input => openInput(argument, PUZZLE);

/** Only a picture loads the code that scans. */
export const PICTURES: Transcriber = {
  // Text may begin as a Netpbm file does, with a label such as "P2".
  takes: (bytes) => !/^(P[BGP]M)?$/.test(pictureFormatOf(bytes) ?? ""),
  transcribe: async (bytes) => (await import("./scan.js")).sureLine(bytes),
};

export async function textOf(input: Input): Promise<string> {
  if (input.text !== undefined) return input.text;
  const bytes = await readBytes(input);
  return PICTURES.takes(bytes) ? whenDecoded(input, PICTURES.transcribe(bytes)) : decode(bytes);
}

/** The one puzzle of an input. */
export async function loadPuzzle(argument: string | undefined): Promise<Board> {
  const input = openPuzzles(argument);
  const rows = await openRows(input, parse);
  const text = rows ? await onlyPuzzle(rows, (await import("./rows.js")).sudokuIn) : await textOf(input);
  return atInput(input, () => parse(text));
}

/** An argument that names no file is a pattern if it is mostly squares, even with a slip among them. */
const PATTERN = /^(?:[^.x\d]{0,3}[.x\d]){12}|^[\s.x*#_-]{12}/i;

/** The options that the flags give, with a pattern from the argument itself, a file or standard input. */
export async function loadOptions(args: { readonly seed?: Seed }): Promise<GenerateOptions> {
  const options = fromFields(GENERATE_OPTIONS, args);
  const pattern = options.pattern === undefined ? undefined : await readText(openInput(options.pattern, PATTERN));
  return checkUsed(GENERATE_OPTIONS, { ...options, pattern, seed: args.seed });
}
