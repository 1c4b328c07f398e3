import { extname } from "node:path";
import { type FormatOptions, formatLines, type Square, toPng, toSvg } from "@puzzlestack/maze";
import { hasColour } from "../shared/colour.js";
import { note, UsageError } from "../shared/report.js";
import { deliver, deliverLines } from "../shared/save-file.js";
import type { Loaded } from "./load.js";
import type { DrawingArguments } from "./options.js";

const onColour: FormatOptions["shade"] = (text, colour) => `\x1b[30;48;2;${colour.join(";")}m${text}\x1b[0m`;

/** Sends a maze where `--output` says: as a picture if the name asks for one, and otherwise as text in the format `to`. */
export async function draw(
  { maze, input }: Pick<Loaded, "maze"> & Partial<Loaded>,
  { output, distances }: DrawingArguments,
  to: FormatOptions["to"],
  path?: Iterable<Square>,
): Promise<void> {
  const ending = extname(output ?? "").toLowerCase();
  if (/^\.(jpe?g|gif|bmp|webp|pdf)$/.test(ending))
    throw new UsageError(`cannot write ${ending} files. Use .png or .svg.`);
  if (ending === ".svg") return deliver(output, [toSvg(maze, { path, distances })], input);
  if (ending === ".png") return deliver(output, [toPng(maze, { path, distances })], input);
  const canShade = !output && to === "drawing" && hasColour();
  if (distances && !canShade) note("--distances needs a drawing on a colour terminal, or --output with .svg or .png.");
  return deliverLines(
    output,
    formatLines(maze, { to, path, shade: distances && canShade ? onColour : undefined }),
    input,
  );
}
