import { type Maze, type Replay, RouteReplay, type RouteStep, type Square, type Step } from "@puzzlestack/maze";
import { newSurface } from "../board/surface.js";
import type { Palette } from "../paint/scene.js";
import type { Painted } from "./costs.js";

const FILLS = { waiting: "mark-soft", visited: "accent-soft", unseen: "surface" } as const;
/** How much ink each unit of cost lays on a square. The dearest must still bear text. */
const SHADE = 0.04;

/** A search being watched, with a picture of what it has seen so far: a pixel a square. */
export class Runner {
  readonly name: string;
  readonly replay: Replay | RouteReplay;
  readonly costs: Painted;
  readonly #context: CanvasRenderingContext2D;
  #palette: Palette | undefined;
  #path: Square[] | undefined;
  /** The latest step that stands. */
  last: Step | undefined;
  made = 0;

  constructor(maze: Maze, name: string, replay: Replay | RouteReplay, costs: Painted = {}) {
    this.name = name;
    this.replay = replay;
    this.costs = costs;
    this.#context = newSurface(maze.columns, maze.rows);
  }

  /** The way found, once the search is over. */
  get path(): Square[] | undefined {
    const { outcome } = this.replay;
    if (outcome?.status !== "solved") return undefined;
    this.#path ??= [...outcome.path];
    return this.#path;
  }

  /** What that way costs, for a search by cost. */
  get cost(): number | undefined {
    const outcome = this.replay instanceof RouteReplay ? this.replay.outcome : undefined;
    return outcome?.status === "solved" ? outcome.cost : undefined;
  }

  scoreOf(square: Square): RouteStep | undefined {
    return this.replay instanceof RouteReplay ? this.replay.scoreOf(square) : undefined;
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
    if (palette === this.#palette) return floor;
    this.#palette = palette;
    const cells = this.made > 0 ? Array(floor.width * floor.height).keys() : Object.keys(this.costs).map(Number);
    for (const cell of cells) this.#colour({ row: Math.floor(cell / floor.width), column: cell % floor.width });
    return floor;
  }

  #colour(square: Square): void {
    if (!this.#palette) return;
    const fill = (fillStyle: string, globalAlpha: number): void =>
      Object.assign(this.#context, { fillStyle, globalAlpha }).fillRect(square.column, square.row, 1, 1);
    fill(this.#palette[FILLS[this.replay.stateOf(square)]], 1);
    const cost = this.costs[square.row * this.#context.canvas.width + square.column];
    if (cost) fill(this.#palette.ink, SHADE * cost);
  }
}
