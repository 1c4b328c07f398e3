import { createRandom, Stepper } from "@puzzlestack/stack/puzzle";
import type { CarvingAction } from "../generate/builder.js";
import { carveWith, layOut } from "../generate/generate.js";
import { make } from "../generate/levels.js";
import { type GenerateOptions, recipeOf, refuseRecipe } from "../generate/recipe.js";
import { HOLD, OPEN, RELEASE, Recording, ROOT } from "../generate/recording.js";
import { MazeError } from "../model/error.js";
import type { Grid } from "../model/grids/grid.js";
import { gridOf } from "../model/grids/index.js";
import { type Cells, type Maze, noFloorIn, type Square, squareAt } from "../model/maze.js";
import type { GeneratorName } from "../model/names.js";
import { link, unlink } from "../model/passages.js";
import { readChoices } from "./generate.js";

/** One step of a generator, and the cell at which it happens. */
export interface CarvingStep {
  readonly action: CarvingAction;
  readonly square: Square;
}

/** What a generator keeps its waiting cells in. */
export type CarvingHolder = "stack" | "list" | "frontier" | "walk";

const HOLDERS: Readonly<Partial<Record<GeneratorName, CarvingHolder>>> = {
  backtracker: "stack",
  "growing-tree": "list",
  prim: "frontier",
  wilson: "walk",
  "hunt-and-kill": "walk",
};

const MOST_PLACES = 250_000;

/** A generator's whole run as plain data, which can leave a worker. The typed arrays are not for reading. */
export interface CarvingRecord {
  readonly result: Maze;
  readonly algorithm: GeneratorName;
  /** After so many steps the generator has left pieces, as some do in a shape, and Kruskal's method joins them. */
  readonly joinsFrom: number | undefined;
  /** The cells before the first step. */
  readonly uncarved: Cells;
  readonly actionNames: readonly CarvingAction[];
  /** Each step's action, as a place in `actionNames`. */
  readonly actions: Uint8Array;
  readonly stops: Int32Array;
  readonly bounds: Int32Array;
  readonly changes: Int32Array;
}

/** The making of a maze, to step through in both directions. It takes `generate`'s options, but for division. */
export class Carving extends Stepper<CarvingStep, Square> {
  /** The finished maze, which is the one that `generate` gives for the same options. */
  readonly result: Maze;
  /** The generator, which a level may have chosen. */
  readonly algorithm: GeneratorName;
  /** Nothing for a generator that keeps no cells waiting. */
  readonly holder: CarvingHolder | undefined;
  readonly #record: CarvingRecord;
  readonly #grid: Grid;
  readonly #cells: Cells;
  readonly #waiting: number[] = [];
  readonly #isWaiting: Uint8Array;
  #root = -1;
  #maze: Maze | undefined;

  constructor(given?: GenerateOptions | CarvingRecord) {
    super(MazeError);
    const record = given && typeof given === "object" && "uncarved" in given ? given : Carving.record(given);
    this.result = record.result;
    this.algorithm = record.algorithm;
    this.holder = HOLDERS[record.algorithm];
    this.#record = record;
    this.#grid = gridOf(record.result);
    this.#cells = record.uncarved.slice();
    this.#isWaiting = new Uint8Array(this.#cells.length);
  }

  /** Runs the generator, which can take a second. The constructor takes the record in place of options, and is then quick. */
  static record(given?: GenerateOptions): CarvingRecord {
    const [options, mask] = readChoices(given);
    const seeded = {
      ...options,
      seed: options.seed === undefined ? createRandom(undefined, MazeError)(2 ** 32) : options.seed,
    };
    const asked = recipeOf(seeded, mask);
    if (asked.algorithm === "division") refuseRecipe("division builds walls, so it has no carving to watch.");
    if (asked.mask) refuseRecipe("a text mask on squares cannot be watched. Give it as a shape.");
    if (options.unsolvable) refuseRecipe("an unsolvable maze is cut after it is carved, so it cannot be watched.");
    if (asked.rows * asked.columns > MOST_PLACES)
      throw new MazeError(
        "too-large",
        `only a maze of up to ${MOST_PLACES.toLocaleString("en")} cells can be watched.`,
      );
    const { recipe, maze } = make(seeded, mask);
    const layout = layOut(recipe);
    const uncarved = layout.cells.slice();
    const recording = new Recording(layout, createRandom(recipe.seed, MazeError), options);
    carveWith(recording, recipe.algorithm, recipe.braid);
    const actionNames = [...new Set(recording.actions)];
    return {
      result: maze,
      algorithm: recipe.algorithm,
      joinsFrom: recording.joinsFrom,
      uncarved,
      actionNames,
      actions: new Uint8Array(recording.actions.map((action) => actionNames.indexOf(action))),
      stops: new Int32Array(recording.stops),
      bounds: new Int32Array(recording.bounds),
      changes: new Int32Array(recording.changes),
    };
  }

  /** How many steps there are. */
  get length(): number {
    return this.#record.actions.length;
  }

  get isDone(): boolean {
    return this.position === this.length;
  }

  /** The maze so far, with the ends that it will have. It is a copy, which later steps leave alone. */
  get maze(): Maze {
    this.#maze ??= { ...this.result, cells: this.#cells.slice() };
    return this.#maze;
  }

  get waitingCount(): number {
    return this.#waiting.length;
  }

  protected listWaiting(most: number): Square[] {
    const top = this.#waiting.slice(Math.max(0, this.#waiting.length - most));
    return top.reverse().map((cell) => squareAt(this.result, cell));
  }

  /** What has become of a cell so far. A visited one is part of the maze. */
  stateOf({ row, column }: Square): "waiting" | "visited" | "unseen" {
    const cell = row * this.result.columns + column;
    if (this.#isWaiting[cell]) return "waiting";
    return cell === this.#root || this.#cells[cell] & ~noFloorIn(this.result) ? "visited" : "unseen";
  }

  get last(): CarvingStep | undefined {
    const [{ actionNames, actions, stops }, at] = [this.#record, this.position - 1];
    return at < 0 ? undefined : { action: actionNames[actions[at]], square: squareAt(this.result, stops[at]) };
  }

  protected takeStep(): void {
    const { bounds } = this.#record;
    for (let at = bounds[this.position]; at < bounds[this.position + 1]; at += 3) this.#apply(at, true);
  }

  protected undoStep(): void {
    const { bounds } = this.#record;
    for (let at = bounds[this.position] - 3; at >= bounds[this.position - 1]; at -= 3) this.#apply(at, false);
  }

  #apply(at: number, isForward: boolean): void {
    const { changes } = this.#record;
    const [change, cell, detail] = [changes[at], changes[at + 1], changes[at + 2]];
    const waiting = this.#waiting;
    if (change === ROOT) this.#root = isForward ? cell : -1;
    else if (change === OPEN) {
      (isForward ? link : unlink)(this.#grid, this.#cells, cell, detail);
      this.#maze = undefined;
    } else {
      const isAdded = (change === HOLD) === isForward;
      if (isAdded) waiting.push(cell);
      // A released cell changes places with the newest, before it goes or after it is back.
      if (change === RELEASE)
        [waiting[detail], waiting[waiting.length - 1]] = [waiting[waiting.length - 1], waiting[detail]];
      if (!isAdded) waiting.pop();
      this.#isWaiting[cell] = Number(isAdded);
    }
  }
}
