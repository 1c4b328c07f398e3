import type { Grid, Point, Square } from "@puzzlestack/maze";

/** The least pixels round a maze. */
export const MARGIN = 6;
const LARGEST_SQUARE = 96;
/** Following a walker zooms in until a square is at least this many pixels. */
const WALKING_SQUARE = 14;

/** Which part of a maze a canvas shows. `x` and `y` are the point at its centre, in squares. */
export class Camera {
  readonly grid: Grid;
  x: number;
  y: number;
  #zoom = 1;
  width = 1;
  height = 1;
  /** The pixels that are kept free at the top and at the left, beyond the margin. */
  indent = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    [this.x, this.y] = [grid.width / 2, grid.height / 2];
  }

  get #fitted(): number {
    return Math.max(
      0.001,
      Math.min(
        (this.width - this.indent - 2 * MARGIN) / this.grid.width,
        (this.height - this.indent - 2 * MARGIN) / this.grid.height,
      ),
    );
  }

  /** Pixels a square. */
  get scale(): number {
    return this.#fitted * this.#zoom;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  /** The point under a pixel, in squares. */
  pointAt(left: number, top: number): Point {
    return { x: this.x + (left - this.width / 2) / this.scale, y: this.y + (top - this.height / 2) / this.scale };
  }

  /** Moves the maze by some pixels, but never off the canvas. */
  pan(across: number, down: number): void {
    const within = (centre: number, squares: number, pixels: number): number => {
      const indent = this.indent / this.scale;
      const half = Math.min((squares + indent) / 2, (pixels / 2 - MARGIN) / this.scale);
      return Math.max(half - indent, Math.min(squares - half, centre));
    };
    this.x = within(this.x - across / this.scale, this.grid.width, this.width);
    this.y = within(this.y - down / this.scale, this.grid.height, this.height);
  }

  /** Keeps the point under a pixel where it is. */
  zoomBy(factor: number, left = this.width / 2, top = this.height / 2): void {
    const before = this.pointAt(left, top);
    this.#zoom = Math.max(1, Math.min(this.#zoom * factor, LARGEST_SQUARE / this.#fitted));
    const after = this.pointAt(left, top);
    this.pan((after.x - before.x) * this.scale, (after.y - before.y) * this.scale);
  }

  centreOf({ row, column }: Square): Point {
    return this.grid.centreOf(row * this.grid.columns + column);
  }

  /** Brings a square well into view. */
  follow(square: Square): void {
    const { x, y } = this.centreOf(square);
    if (this.scale < WALKING_SQUARE / 2) this.zoomBy(WALKING_SQUARE / this.scale);
    const beyond = (offset: number, pixels: number): number =>
      offset - Math.max(-0.3 * pixels, Math.min(0.3 * pixels, offset));
    this.pan(-beyond((x - this.x) * this.scale, this.width), -beyond((y - this.y) * this.scale, this.height));
  }
}
