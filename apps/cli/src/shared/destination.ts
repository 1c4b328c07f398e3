// What can be known of an `--output` before the work: whether it can be written, and what its name promises.
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { dirname, extname, sep } from "node:path";
import { explainSystemError, UsageError } from "./report.js";

/** Extensions that promise a format. Any other name gets the verb's own text. */
const PROMISES = [
  ".svg .png .jpg .jpeg .gif .bmp .webp .tif .tiff .avif .heic .ico .eps .ps",
  ".pdf .doc .docx .odt .rtf .ppt .pptx .epub .tex .html .htm",
  ".csv .tsv .xls .xlsx .ods .json .jsonl .ndjson .xml .yaml .yml",
  ".zip .gz .bz2 .xz .zst .7z .tar .tgz",
  ".sdk .sdm .sdx .ss .opensudoku .map .maz .num",
].flatMap((kind) => kind.split(" "));

const WRITE_BITS = 0o222;

export const isStdout = (output: string | undefined): output is "-" | undefined =>
  output === undefined || output === "-";

/** Which of the `honoured` extensions the output has, if any. One that promises something else is refused. */
export function extensionOf<T extends string>(output: string | undefined, honoured: readonly T[]): T | undefined {
  const extension = extname(output ?? "").toLowerCase();
  const found = honoured.find((each) => each === extension);
  if (found || !PROMISES.includes(extension)) return found;
  throw new UsageError(
    `cannot write ${output}: this makes no ${extension} file. Use ${[...honoured, ".txt"].join(" or ")}.`,
  );
}

/** Whether the result is to be rows: JSON lines, or CSV in a file that is named so. */
export const wantsRows = ({ json, output = "" }: { readonly json?: boolean; readonly output?: string }): boolean =>
  json === true || /\.(jsonl|csv)$/i.test(output);

/** As `wantsRows`, for `generate`. */
export function generatesRows(args: Parameters<typeof wantsRows>[0] & { readonly skip?: number }): boolean {
  if (wantsRows(args)) extensionOf(args.output, [".jsonl", ".csv"]);
  else if (args.skip !== undefined) throw new UsageError("--skip is for rows. Add --json.");
  return wantsRows(args);
}

/** For a verb that makes one format, and no text. */
export function promisesOtherThan(made: string, output: string): boolean {
  const extension = extname(output).toLowerCase();
  return extension !== made && [...PROMISES, ".txt"].includes(extension);
}

/** The mode counts as well, since the system lets root write anywhere. */
function isReadOnly(path: string): boolean {
  if ((statSync(path).mode & WRITE_BITS) === 0) return true;
  accessSync(path, constants.W_OK);
  return false;
}

function obstacleTo(path: string): string | undefined {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep)) return "that names a folder";
  if (existing && isReadOnly(path)) return "it is read-only";
  if (existing && !existing.isFile()) return undefined;
  // The new file is drafted beside the one that it replaces.
  const folder = dirname(existing ? realpathSync(path) : path);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return `there is no folder ${folder}`;
  return isReadOnly(folder) ? "its folder is read-only" : undefined;
}

/** Returns an output that can be written, and refuses any other. */
export function checkWritable(output: string): string {
  if (output === "") throw new UsageError("--output takes the name of a file.");
  let obstacle: string | undefined;
  try {
    obstacle = isStdout(output) ? undefined : obstacleTo(output);
  } catch (error) {
    obstacle = explainSystemError(error);
  }
  if (obstacle) throw new UsageError(`cannot write ${output}: ${obstacle}.`);
  return output;
}

/** A name with more before its extension. */
export const withEnding = (output: string, ending: string): string =>
  output.slice(0, output.length - extname(output).length) + ending + extname(output);

/** The third of twelve for maze.svg is maze-03.svg, and the only one is maze.svg. */
export function numbered(output: string, number: number, count: number): string {
  if (count === 1) return output;
  return checkWritable(withEnding(output, `-${String(number).padStart(String(count).length, "0")}`));
}
