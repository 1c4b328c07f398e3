import type { Maze, Replay, RouteReplay, Square } from "@puzzlestack/maze";
import { newSurface } from "../board/surface.js";
import type { Palette } from "../paint/scene.js";
import type { Painted } from "./costs.js";

const FILLS = { waiting: "mark-soft", visited: "accent-soft", unseen: "surface" } as const;
/** How much ink each unit of cost lays on a square. The dearest must still bear text. */
const SHADE = 0.04;

/** A picture of what a search has seen so far: a pixel a square. */
export class Floor {
  readonly #replay: Replay | RouteReplay;
  readonly #costs: Painted;
  readonly #context: CanvasRenderingContext2D;
  #palette: Palette | undefined;

  constructor(maze: Maze, replay: Replay | RouteReplay, costs: Painted) {
    this.#replay = replay;
    this.#costs = costs;
    this.#context = newSurface(maze.columns, maze.rows);
  }

  canvasIn(palette: Palette): HTMLCanvasElement {
    const floor = this.#context.canvas;
    if (palette === this.#palette) return floor;
    this.#palette = palette;
    const cells =
      this.#replay.position > 0 ? Array(floor.width * floor.height).keys() : Object.keys(this.#costs).map(Number);
    for (const cell of cells) this.repaint({ row: Math.floor(cell / floor.width), column: cell % floor.width });
    return floor;
  }

  repaint(square: Square): void {
    if (!this.#palette) return;
    const fill = (fillStyle: string, globalAlpha: number): void =>
      Object.assign(this.#context, { fillStyle, globalAlpha }).fillRect(square.column, square.row, 1, 1);
    fill(this.#palette[FILLS[this.#replay.stateOf(square)]], 1);
    const cost = this.#costs[square.row * this.#context.canvas.width + square.column];
    if (cost) fill(this.#palette.ink, SHADE * cost);
  }
}
