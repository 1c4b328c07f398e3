// Colours cells of any shape, from a picture that has a pixel for each.
import type { Plan } from "@puzzlestack/maze";
import type { Palette } from "./view.js";

let reader: CanvasRenderingContext2D | undefined;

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
  plan: Plan,
  cells: readonly number[],
  colours: Uint32Array,
): void {
  const groups = new Map<number, number[]>();
  for (const cell of cells) groups.get(colours[cell])?.push(cell) ?? groups.set(colours[cell], [cell]);
  for (const [colour, group] of groups) {
    context.fillStyle = `rgb(${new Uint8Array(Uint32Array.of(colour).buffer, 0, 3).join()})`;
    context.fill(new Path2D(plan.floor(group)));
  }
}
