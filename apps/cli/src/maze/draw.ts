import { type FormatOptions, formatLines, type Square, toPng, toSvg } from "@puzzlestack/maze";
import { hasColour } from "../shared/colour.js";
import { note } from "../shared/report.js";
import { deliver, deliverLines } from "../shared/save-file.js";
import type { Loaded } from "./load.js";
import type { DrawingArguments } from "./options.js";
import { pictureOf } from "./picture.js";

const onColour: FormatOptions["shade"] = (text, colour) => `\x1b[30;48;2;${colour.join(";")}m${text}\x1b[0m`;

/** Sends a maze where `--output` says: as a picture if the name asks for one, and otherwise as text in the format `to`. */
export async function draw(
  { maze, input }: Pick<Loaded, "maze"> & Partial<Loaded>,
  { output, distances }: DrawingArguments,
  to: FormatOptions["to"],
  path?: Iterable<Square>,
): Promise<void> {
  const picture = pictureOf(output);
  if (picture === ".svg") return deliver(output, [toSvg(maze, { path, distances })], input);
  if (picture === ".png") return deliver(output, [toPng(maze, { path, distances })], input);
  const canShade = !output && to === "drawing" && hasColour();
  if (distances && !canShade) note("--distances needs a drawing on a colour terminal, or --output with .svg or .png.");
  return deliverLines(
    output,
    formatLines(maze, { to, path, shade: distances && canShade ? onColour : undefined }),
    input,
  );
}
