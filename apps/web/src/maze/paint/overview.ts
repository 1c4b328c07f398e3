import type { Grid, Plan } from "@puzzlestack/maze";
import { newSurface } from "../surface.js";
import { coloursOf, fillCells } from "./floor.js";
import type { Palette, View } from "./view.js";

/** The longer side of each bitmap, in pixels, and the most pixels that a cell needs. */
const SIDES = { walls: 3072, floor: 1536, cell: 24 };
/** Room for the outer walls, in cells. */
const BORDER = 0.5;

/** A large maze as bitmaps, which are drawn once and scaled to each view from afar. */
export class Overview {
  readonly palette: Palette;
  readonly #plan: Plan;
  readonly #grid: Grid;
  readonly #patches: (readonly number[])[];
  /** Each is half the size of the one before, since a bitmap that is shrunk further shimmers. */
  readonly #walls: HTMLCanvasElement[];
  #floor: { context: CanvasRenderingContext2D; colours?: Uint32Array } | undefined;

  constructor(plan: Plan, grid: Grid, palette: Palette) {
    [this.#plan, this.#grid, this.palette] = [plan, grid, palette];
    this.#patches = plan.patchesIn({ x: 0, y: 0 }, { x: grid.width, y: grid.height });
    const context = this.#newSheet(SIDES.walls);
    Object.assign(context, {
      strokeStyle: palette.ink,
      lineWidth: Math.max(0.11, 1 / context.getTransform().a),
      lineJoin: "bevel",
    });
    for (const cells of this.#patches) context.stroke(new Path2D(plan.walls(cells)));
    this.#walls = [context.canvas];
  }

  paint({ context, pixels }: View, floor: CanvasImageSource | undefined): void {
    const [width, height] = [this.#grid.width + 2 * BORDER, this.#grid.height + 2 * BORDER];
    context.imageSmoothingEnabled = true;
    if (floor) context.drawImage(this.#floorOf(floor), -BORDER, -BORDER, width, height);
    context.drawImage(this.#wallsFor(width * pixels), -BORDER, -BORDER, width, height);
  }

  #newSheet(longerSide: number): CanvasRenderingContext2D {
    const lengths = [this.#grid.width + 2 * BORDER, this.#grid.height + 2 * BORDER];
    const pixels = Math.min(SIDES.cell, longerSide / Math.max(...lengths));
    const [width, height] = lengths.map((length) => Math.ceil(length * pixels));
    const context = newSurface(width, height);
    context.scale(width / lengths[0], height / lengths[1]);
    context.translate(BORDER, BORDER);
    return context;
  }

  #wallsFor(width: number): HTMLCanvasElement {
    let level = 0;
    for (; this.#walls[level].width > Math.max(1, 2 * width); level++) {
      if (this.#walls[level + 1]) continue;
      const larger = this.#walls[level];
      const half = newSurface(Math.ceil(larger.width / 2), Math.ceil(larger.height / 2));
      half.drawImage(larger, 0, 0, half.canvas.width, half.canvas.height);
      this.#walls.push(half.canvas);
    }
    return this.#walls[level];
  }

  /** Only the cells that have changed colour are filled again. */
  #floorOf(floor: CanvasImageSource): HTMLCanvasElement {
    const { colours, plain } = coloursOf(floor, this.#grid, this.palette);
    const { context, colours: before } = this.#floor ?? { context: this.#newSheet(SIDES.floor) };
    for (const cells of this.#patches) {
      const changed = cells.filter((cell) => colours[cell] !== (before?.[cell] ?? plain));
      if (changed.length > 0) fillCells(context, this.#plan, changed, colours);
    }
    this.#floor = { context, colours };
    return context.canvas;
  }
}
