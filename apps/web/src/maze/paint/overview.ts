import { type Grid, gridOf, type Maze } from "@puzzlestack/maze";
import { geometryOf, kindOf } from "../board/geometry.js";
import { coloursOf, fillCells } from "./floor.js";
import { newSurface, type Palette, type View } from "./view.js";

/** The longer side of each bitmap, in pixels, and the most pixels that a cell needs. */
const SIDES = { walls: 3072, floor: 1536, cell: 24 };
/** Room for the outer walls, in cells. */
const BORDER = 0.5;
/** A cell's walls lie within this distance of its centre. */
const REACH = 1.25;
/** With more of its patches changed than this, it is quicker to draw all the walls again. */
const MOST_MENDED = 1 / 6;

/** A large maze as bitmaps, which are scaled to each view from afar, and drawn again only where the maze changes. */
export class Overview {
  readonly #palette: Palette;
  readonly #grid: Grid;
  readonly #patches: (readonly number[])[];
  readonly #sheet: CanvasRenderingContext2D;
  #maze: Maze;
  /** Each is half the size of the one before, since a bitmap that is shrunk further shimmers. */
  #walls: HTMLCanvasElement[] = [];
  /** The latest two, the older first, since a race's lanes are painted in turn. */
  #floors: { source: CanvasImageSource; context: CanvasRenderingContext2D; colours: Uint32Array }[] = [];

  constructor(maze: Maze, palette: Palette) {
    [this.#maze, this.#grid, this.#palette] = [maze, gridOf(maze), palette];
    this.#patches = geometryOf(maze).patchesIn({ x: 0, y: 0 }, { x: this.#grid.width, y: this.#grid.height });
    this.#sheet = this.#newSheet(SIDES.walls);
    const lineWidth = Math.max(kindOf(maze).isWoven ? 0.08 : 0.11, 0.7 / this.#sheet.getTransform().a);
    Object.assign(this.#sheet, { strokeStyle: palette.ink, lineWidth, lineJoin: "bevel" });
    this.#strokeRound(this.#patches.flat());
  }

  suits({ grid, rows, columns }: Maze, palette: Palette): boolean {
    const own = this.#maze;
    return palette === this.#palette && grid === own.grid && rows === own.rows && columns === own.columns;
  }

  paint({ context, pixels }: View, maze: Maze, floor: CanvasImageSource | undefined): void {
    if (maze.cells !== this.#maze.cells) this.#follow(maze);
    const [width, height] = [this.#grid.width + 2 * BORDER, this.#grid.height + 2 * BORDER];
    context.imageSmoothingEnabled = true;
    if (floor) context.drawImage(this.#floorOf(floor), -BORDER, -BORDER, width, height);
    else this.#floors = [];
    context.drawImage(this.#wallsFor(width * pixels), -BORDER, -BORDER, width, height);
  }

  #follow(maze: Maze): void {
    const before = this.#maze.cells;
    this.#maze = maze;
    const changes = this.#patches
      .map((cells) => cells.filter((cell) => maze.cells[cell] !== before[cell]))
      .filter((cells) => cells.length > 0);
    const isMended = changes.length < MOST_MENDED * this.#patches.length;
    if (!isMended) this.#floors = [];
    for (const cells of isMended ? changes : [changes.flat()]) this.#strokeRound(cells);
  }

  /** Wipes a rectangle that holds some cells, and draws its walls. Its edges are whole pixels, which leave no seam. */
  #strokeRound(cells: readonly number[]): void {
    const [context, geometry] = [this.#sheet, geometryOf(this.#maze)];
    const { a: across, d: down } = context.getTransform();
    const [low, high] = [
      { x: Infinity, y: Infinity },
      { x: 0, y: 0 },
    ];
    for (const cell of cells) {
      const { x, y } = this.#grid.centreOf(cell);
      [low.x, low.y, high.x, high.y] = [
        Math.min(low.x, x),
        Math.min(low.y, y),
        Math.max(high.x, x),
        Math.max(high.y, y),
      ];
    }
    const snap = (at: number, pixels: number): number => Math.round((at + BORDER) * pixels) / pixels - BORDER;
    const from = { x: snap(low.x - REACH, across), y: snap(low.y - REACH, down) };
    const to = { x: snap(high.x + REACH, across), y: snap(high.y + REACH, down) };
    context.save();
    context.beginPath();
    context.rect(from.x, from.y, to.x - from.x, to.y - from.y);
    context.clip();
    context.clearRect(from.x, from.y, to.x - from.x, to.y - from.y);
    for (const patch of geometry.patchesIn(from, to)) context.stroke(new Path2D(geometry.walls(patch)));
    context.restore();
    this.#walls = [context.canvas];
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

  #floorOf(floor: CanvasImageSource): HTMLCanvasElement {
    const { colours, plain } = coloursOf(floor, this.#grid, this.#palette);
    const [older, newer] = this.#floors;
    const reused = this.#floors.find(({ source }) => source === floor) ?? (newer && older);
    const context = reused?.context ?? this.#newSheet(SIDES.floor);
    for (const cells of this.#patches) {
      const changed = cells.filter((cell) => colours[cell] !== (reused?.colours[cell] ?? plain));
      if (changed.length > 0) fillCells(context, geometryOf(this.#maze), changed, colours);
    }
    this.#floors = [...this.#floors.filter((each) => each !== reused), { source: floor, context, colours }];
    return context.canvas;
  }
}
