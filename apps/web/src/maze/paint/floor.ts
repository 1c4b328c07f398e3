// The floor is a picture with a pixel for each cell, at its column and row. From it, cells of any shape are coloured.
import type { Geometry, Maze } from "@puzzlestack/maze";
import { newSurface, type Palette } from "./view.js";

/** The ink on the dearest cell, which must still bear text, and the least ratio of costs that takes so much. */
const DEAREST = { alpha: 0.36, ratio: 9 };

const shadings = new WeakMap<Float64Array, { palette: Palette; canvas: HTMLCanvasElement }>();
const shadedFloors = new WeakMap<CanvasImageSource, CanvasRenderingContext2D>();
let reader: CanvasRenderingContext2D | undefined;

/** Ink by the ratio to the least cost, so that one very dear cell does not wash out the rest. */
function shadingOf({ rows, columns }: Maze, costs: Float64Array, palette: Palette): HTMLCanvasElement {
  const known = shadings.get(costs);
  if (known?.palette === palette) return known.canvas;
  let [least, most] = [1, 1];
  for (const cost of costs) if (cost > 0) [least, most] = [Math.min(least, cost), Math.max(most, cost)];
  const strength = (255 * DEAREST.alpha) / Math.log(Math.max(DEAREST.ratio, most / least));
  const image = new ImageData(columns, rows);
  for (let cell = 0; cell < costs.length; cell++)
    if (costs[cell] > least) image.data[4 * cell + 3] = strength * Math.log(costs[cell] / least);
  const canvas = inked(image, palette.ink);
  shadings.set(costs, { palette, canvas });
  return canvas;
}

/** An image's shape, in one colour. */
export function inked(image: ImageData, colour: string): HTMLCanvasElement {
  const context = newSurface(image.width, image.height);
  context.putImageData(image, 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: colour });
  context.fillRect(0, 0, image.width, image.height);
  return context.canvas;
}

/** A floor with the maze's costs shaded over it. */
export function withCosts(
  floor: CanvasImageSource | undefined,
  maze: Maze,
  palette: Palette,
): CanvasImageSource | undefined {
  const shading = maze.costs && shadingOf(maze, maze.costs, palette);
  if (!floor || !shading) return floor ?? shading;
  const context = shadedFloors.get(floor) ?? newSurface(maze.columns, maze.rows);
  shadedFloors.set(floor, context);
  context.clearRect(0, 0, maze.columns, maze.rows);
  for (const layer of [floor, shading]) context.drawImage(layer, 0, 0);
  return context.canvas;
}

/** Each cell's colour as the four bytes of its pixel, and the colour of one that is left `plain`. */
export function coloursOf(
  floor: CanvasImageSource,
  { rows, columns }: { rows: number; columns: number },
  palette: Palette,
): { colours: Uint32Array; plain: number } {
  reader ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  // The spare row is left plain.
  Object.assign(reader.canvas, { width: columns, height: rows + 1 });
  reader.fillStyle = palette.surface;
  reader.fillRect(0, 0, columns, rows + 1);
  reader.drawImage(floor, 0, 0);
  const colours = new Uint32Array(reader.getImageData(0, 0, columns, rows + 1).data.buffer);
  return { colours, plain: colours[rows * columns] };
}

export function fillCells(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  cells: readonly number[],
  colours: Uint32Array,
): void {
  const groups = new Map<number, number[]>();
  for (const cell of cells) groups.get(colours[cell])?.push(cell) ?? groups.set(colours[cell], [cell]);
  for (const [colour, group] of groups) {
    context.fillStyle = `rgb(${new Uint8Array(Uint32Array.of(colour).buffer, 0, 3).join()})`;
    context.fill(new Path2D(geometry.floor(group)));
  }
}
