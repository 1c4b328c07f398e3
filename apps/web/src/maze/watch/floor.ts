import type { Maze, Replay, RouteReplay, Square } from "@puzzlestack/maze";
import type { Palette } from "../paint/view.js";
import { newSurface } from "../paint/view.js";

const FILLS = { waiting: "mark-soft", visited: "accent-soft", unseen: "surface" } as const;

/** A picture of what a search has seen so far: a pixel a square. */
export class Floor {
  readonly #replay: Replay | RouteReplay;
  readonly #context: CanvasRenderingContext2D;
  #palette: Palette | undefined;

  constructor(maze: Maze, replay: Replay | RouteReplay) {
    this.#replay = replay;
    this.#context = newSurface(maze.columns, maze.rows);
  }

  canvasIn(palette: Palette): HTMLCanvasElement {
    const floor = this.#context.canvas;
    if (palette === this.#palette) return floor;
    this.#palette = palette;
    const cells = this.#replay.position > 0 ? Array(floor.width * floor.height).keys() : [];
    for (const cell of cells) this.repaint({ row: Math.floor(cell / floor.width), column: cell % floor.width });
    return floor;
  }

  repaint(square: Square): void {
    if (!this.#palette) return;
    this.#context.fillStyle = this.#palette[FILLS[this.#replay.stateOf(square)]];
    this.#context.fillRect(square.column, square.row, 1, 1);
  }
}
