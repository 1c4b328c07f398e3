import {
  checkPictureSize,
  type FormatOptions,
  formatLines,
  type Maze,
  type MazeSize,
  type SketchOptions,
  type Square,
  sketch,
  toPng,
  toSvg,
} from "@puzzlestack/maze";
import { neededFormat } from "../book/artwork-options.js";
import { hasColour } from "../shared/colour.js";
import { extensionOf } from "../shared/destination.js";
import { note, noteUnused, UsageError } from "../shared/report.js";
import { deliver, deliverLines } from "../shared/save-file.js";
import type { Loaded } from "./load.js";
import type { DrawingArguments } from "./options.js";

type Picture = ".svg" | ".png" | ".pdf";

export const pictureOf = (output: string | undefined): Picture | undefined =>
  extensionOf(output, [".svg", ".png", ".pdf"]);

/** Refuses before the work what drawing would refuse after it. `isBlocks` is asked only for a PNG. */
export function checkFits(picture: Picture | undefined, size: MazeSize, isBlocks: () => boolean, gaps?: boolean): void {
  if (picture === ".svg" || picture === ".pdf") checkPictureSize(size, "svg", { gaps });
  if (picture === ".png") checkPictureSize(size, "png", { gaps, isMadeOfBlocks: isBlocks() });
}

const onColour: FormatOptions["shade"] = (text, colour) => `\x1b[30;48;2;${colour.join(";")}m${text}\x1b[0m`;

function* sketchLines(maze: Maze, options: SketchOptions): Generator<string> {
  for (const line of sketch(maze, options).lines()) yield line.trimEnd();
}

const linesOf = (maze: Maze, { to, path, shade }: Pick<FormatOptions, "to" | "path" | "shade">): Iterable<string> =>
  to === "drawing" && maze.grid ? sketchLines(maze, { path, shade }) : formatLines(maze, { to, path, shade });

/** A drawing in plain text, for one maze of many. */
export const drawingOf = (maze: Maze, path?: Iterable<Square>): string =>
  [...linesOf(maze, { to: "drawing", path })].join("\n");

export const noteUndrawn = (args: Partial<DrawingArguments>): void =>
  noteUnused(args, ["distances", "gaps", "artwork"], "needs a drawing, so give --output with .svg or .png.");

/** Sends a maze where `--output` says: as a picture if the name asks for one, and otherwise as text in the format `to`. */
export async function draw(
  { maze, byPixels }: Pick<Loaded, "maze"> & Partial<Loaded>,
  { output, distances, gaps, artwork }: DrawingArguments,
  to: FormatOptions["to"],
  path?: Iterable<Square>,
): Promise<void> {
  const picture = pictureOf(output);
  if (artwork || picture === ".pdf") {
    const format = neededFormat(output, "--artwork");
    if (distances) throw new UsageError("artwork is black and white, so it has no --distances.");
    if (byPixels) throw new UsageError("no even squares fit this picture, so its maze cannot be drawn as artwork.");
    const file = [output ?? "", { kind: "maze", board: maze, gaps, solution: path }] as const;
    return (await import("../book/artwork.js")).saveEach([file], path ? "answer" : "puzzle", format);
  }
  const look = { path, distances, gaps };
  if (picture) return deliver(output, [picture === ".svg" ? toSvg(maze, look) : toPng(maze, look)]);
  if (byPixels && !output)
    return note(
      "It is too fine to draw as text. `maze solve` with -o way.png or way.svg shows the way on the picture.",
    );
  const canShade = !output && to === "drawing" && hasColour();
  if (distances && !canShade) note("--distances needs a drawing on a colour terminal, or --output with .svg or .png.");
  if (gaps) note("--gaps needs --output with .svg or .png.");
  const shade = distances && canShade ? onColour : undefined;
  const isSketch = to === "drawing" && maze.grid;
  if (isSketch && maze.costs) note("On this grid a drawing in text shows no costs. --output with .svg or .png does.");
  return deliverLines(output, linesOf(maze, { to, path, shade }));
}
