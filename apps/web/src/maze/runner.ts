import { type Maze, Replay, type SolverName, type Square, type Step } from "@puzzlestack/maze";
import type { Palette } from "./paint.js";
import { newSurface } from "./surface.js";

/** A solver being watched, with a picture of what it has seen so far: a pixel a square. */
export class Runner {
  readonly algorithm: SolverName;
  readonly replay: Replay;
  readonly #context: CanvasRenderingContext2D;
  #palette: Palette | undefined;
  #path: Square[] | undefined;
  /** The latest step that stands. */
  last: Step | undefined;
  made = 0;

  constructor(maze: Maze, algorithm: SolverName) {
    this.algorithm = algorithm;
    this.replay = new Replay(maze, { algorithm });
    this.#context = newSurface(maze.columns, maze.rows);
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
    while (this.made < steps) {
      const step = this.replay.forward();
      if (!step) return;
      this.made++;
      this.last = step;
      this.#colour(step.square);
    }
    if (this.made === steps) return;
    for (; this.made > steps; this.made--) {
      const step = this.replay.back();
      if (step) this.#colour(step.square);
    }
    // A replay names a step only by taking it.
    this.last = this.replay.back() && this.replay.forward();
  }

  floorIn(palette: Palette): HTMLCanvasElement {
    const floor = this.#context.canvas;
    const isNew = palette !== this.#palette;
    this.#palette = palette;
    for (let row = 0; isNew && this.made > 0 && row < floor.height; row++) {
      for (let column = 0; column < floor.width; column++) this.#colour({ row, column });
    }
    return floor;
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
