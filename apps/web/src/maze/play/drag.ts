// The walker follows a drag by the open ways that lie along the pointer's track, and by no others.
import { type Game, type Grid, gridOf, type Maze, type MoveResult, type Point } from "@puzzlestack/maze";
import { geometryOf } from "../board/geometry.js";

/** How far from the track a way may lie, in cells. A quick hand turns corners between two events, so it gets more. */
const REACH = { least: 0.8, most: 2 };
/** The events over which the hand's speed is judged. */
const LATEST = 4;
/** The pointer is in a cell within this share of the way from its centre to the next, so a tremor makes no move. */
const CORE = 0.35;
/** A walker that is left this many events behind waits for the pointer to come back. */
const LONGEST_TRACK = 200;

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function distanceToLine(point: Point, from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = Math.max(0, Math.min(1, ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y) || 0));
  return distance(point, { x: from.x + share * x, y: from.y + share * y });
}

const sidesOf = (grid: Grid): number[] => Array.from({ length: grid.sides }, (_, side) => side);

function isInCore(grid: Grid, cell: number, point: Point): boolean {
  const centre = grid.centreOf(cell);
  const others = sidesOf(grid).map((side) => grid.neighbour(cell, side));
  return others.every((other) => other < 0 || distance(centre, point) < CORE * distance(centre, grid.centreOf(other)));
}

/** The cells of the shortest walks, through those that are allowed, to `goal` and to a tunnel's mouth beside it. */
function walksTo(
  maze: Maze,
  grid: Grid,
  from: number,
  goal: number,
  isAllowed: (cell: number) => boolean,
): { onto?: number[]; under?: number[] } {
  const [ways, sides] = [maze.cells, sidesOf(grid)];
  const walks = new Map<number, number[]>([[from, []]]);
  let under: number[] | undefined;
  for (const [cell, walk] of walks) {
    for (const side of sides.filter((side) => ways[cell] & (1 << side))) {
      const next = grid.neighbour(cell, side);
      if (cell + next === 2 * goal && !grid.edgeOf(cell, side)) under ??= walk;
      if (!walks.has(next) && isAllowed(next)) walks.set(next, [...walk, next]);
    }
  }
  return { onto: walks.get(goal), under };
}

function commonStart(one: readonly number[], other: readonly number[]): readonly number[] {
  const end = one.findIndex((cell, at) => cell !== other[at]);
  return end < 0 ? one : one.slice(0, end);
}

/** One drag of the walker. Its points are in cells. */
export class Drag {
  /** From where the pointer passed the walker to where it is. */
  #track: Point[];
  #strides: number[] = [];
  #isOver = false;

  constructor(walker: Point, pressed: Point) {
    this.#track = [walker, pressed];
  }

  moveTo(point: Point): void {
    this.#strides = [distance(this.#track[this.#track.length - 1], point), ...this.#strides].slice(0, LATEST);
    this.#track = [...this.#track, point].slice(-LONGEST_TRACK);
  }

  endAt(point: Point): void {
    this.#track.push(point);
    this.#isOver = true;
  }

  /** Walks as far after the pointer as is sure, a turn for each step. */
  lead(game: Game): MoveResult {
    const { board, position } = game;
    const [grid, { columns }] = [gridOf(board), board];
    const from = position.row * columns + position.column;
    const walk = this.#walk(board, grid, from);
    if (walk) this.#forgetBefore(grid.centreOf(walk.at(-1) ?? from));
    const results = walk?.map((cell) => game.move({ row: Math.floor(cell / columns), column: cell % columns }));
    return results?.[0] ?? { status: "illegal", reason: "No way lies along the drag." };
  }

  #walk(maze: Maze, grid: Grid, from: number): readonly number[] | undefined {
    const pointer = this.#track[this.#track.length - 1];
    const square = geometryOf(maze).squareAt(pointer);
    if (!square) return undefined;
    const goal = square.row * maze.columns + square.column;
    const reach = Math.min(REACH.most, Math.max(REACH.least, ...this.#strides));
    const isNear = (cell: number): boolean => cell === goal || Math.min(...this.#gapsTo(grid.centreOf(cell))) <= reach;
    const { onto, under } = walksTo(maze, grid, from, goal, isNear);
    if (this.#isOver) return onto && under && under.length < onto.length - 1 ? under : (onto ?? under);
    const sure = isInCore(grid, goal, pointer) ? onto : onto?.slice(0, -1);
    // Over a crossing, only the pointer's next move tells the bridge from the tunnel.
    return sure && under ? commonStart(sure, under) : (sure ?? under);
  }

  /** From a point to each stretch of the track. */
  #gapsTo(point: Point): number[] {
    return this.#track.slice(1).map((to, at) => distanceToLine(point, this.#track[at], to));
  }

  /** Otherwise a slip over a wall would send the walker back along the way that it came. */
  #forgetBefore(walker: Point): void {
    const gaps = this.#gapsTo(walker);
    this.#track = this.#track.slice(gaps.lastIndexOf(Math.min(...gaps)));
  }
}
