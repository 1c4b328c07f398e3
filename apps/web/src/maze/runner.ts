import { type Maze, Replay, type SolverName, type Square, type Step } from "@puzzlestack/maze";
import type { Palette } from "./paint.js";

/** A solver being watched, with a picture of what it has seen so far: a pixel a square. */
export class Runner {
  readonly algorithm: SolverName;
  readonly replay: Replay;
  readonly #floor: OffscreenCanvas;
  readonly #context: OffscreenCanvasRenderingContext2D;
  #palette: Palette | undefined;
  #path: Square[] | undefined;
  last: Step | undefined;
  made = 0;

  constructor(maze: Maze, algorithm: SolverName) {
    this.algorithm = algorithm;
    this.replay = new Replay(maze, { algorithm });
    this.#floor = new OffscreenCanvas(maze.columns, maze.rows);
    this.#context = this.#floor.getContext("2d") as OffscreenCanvasRenderingContext2D;
  }

  /** The way found, once the search is over. */
  get path(): Square[] | undefined {
    const { outcome } = this.replay;
    if (outcome?.status !== "solved") return undefined;
    this.#path ??= [...outcome.path];
    return this.#path;
  }

  /** Goes forward or back until so many steps stand, or the search is over. */
  goTo(steps: number): void {
    while (this.made !== steps) {
      const isForward = this.made < steps;
      const step = isForward ? this.replay.forward() : this.replay.back();
      if (!step) return;
      this.made += isForward ? 1 : -1;
      this.last = isForward ? step : undefined;
      this.#colour(step.square);
    }
  }

  floorIn(palette: Palette): OffscreenCanvas {
    const isNew = palette !== this.#palette;
    this.#palette = palette;
    for (let row = 0; isNew && this.made > 0 && row < this.#floor.height; row++) {
      for (let column = 0; column < this.#floor.width; column++) this.#colour({ row, column });
    }
    return this.#floor;
  }

  #colour(square: Square): void {
    if (!this.#palette) return;
    const token = ({ waiting: "mark-soft", visited: "accent-soft", unseen: "surface" } as const)[
      this.replay.stateOf(square)
    ];
    this.#context.fillStyle = this.#palette[token];
    this.#context.fillRect(square.column, square.row, 1, 1);
  }
}
