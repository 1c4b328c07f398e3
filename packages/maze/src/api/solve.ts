import { LinkedStack, type Stack } from "@puzzlestack/stack";
import { type ProgressOptions, readOptions } from "@puzzlestack/stack/puzzle";
import { costAlong } from "../model/costs.js";
import { MazeError } from "../model/error.js";
import { checkEnd, type Direction, isSame, type Maze, type Square } from "../model/maze.js";
import type { SolverName } from "../model/names.js";
import { ROUTERS, type RouterName } from "../model/names.js";
import { waysFrom } from "../model/ways.js";
import type { Step } from "../solve/search.js";
import { type Outcome, solve as solveByMoves, trace as traceByMoves } from "../solve/solve.js";
import { type MazeInput, toMaze } from "./input.js";
import { HINT_OPTIONS, SOLVE_OPTIONS } from "./options.js";
import { Router } from "./routes.js";

/** Choices for solving. */
export interface SolveOptions extends ProgressOptions {
  /**
   * "dfs" unless given, or "astar" for a maze with costs and for diagonals. "astar", "dijkstra", "bidirectional" and
   * "jps" find the least cost. "bfs" and "dead-end-filling" find the fewest moves, whatever they cost.
   */
  readonly algorithm?: SolverName | RouterName;
  /** Allows a step across a corner that no wall touches, at √2 times the cost. Only squares have diagonals. */
  readonly diagonals?: boolean;
}

const isRouter = (name: string): name is RouterName => ROUTERS.some((each) => each === name);

/** The solver that counts moves, if the options ask for one, or else the search by cost. */
function searchFor(
  maze: Maze,
  { algorithm, diagonals }: SolveOptions,
): { solver: SolverName } | { router: RouterName } {
  const name = algorithm ?? (maze.costs || diagonals ? "astar" : "dfs");
  if (name === "astar") return maze.costs || diagonals ? { router: name } : { solver: name };
  if (isRouter(name)) return { router: name };
  if (diagonals) throw new MazeError("bad-option", `${name} takes no diagonals. Choose from ${ROUTERS.join(", ")}.`);
  return { solver: name };
}

const withCost = ({ costs }: Maze, outcome: Outcome): Outcome =>
  costs && outcome.status === "solved" ? { ...outcome, cost: costAlong(costs, outcome.path.indices) } : outcome;

/** Finds a way from the start to a finish: the cheapest, if the maze has costs. The maze is left as it is. */
export function solve(maze: MazeInput, options?: SolveOptions): Outcome {
  const checked = toMaze(maze);
  const { algorithm, diagonals, onProgress, shouldStop } = readOptions(options, SOLVE_OPTIONS, MazeError);
  const search = searchFor(checked, { algorithm, diagonals });
  if ("router" in search)
    return new Router(checked, { diagonals }).route({ algorithm: search.router, onProgress, shouldStop });
  return withCost(checked, solveByMoves(checked, { algorithm: search.solver, onProgress, shouldStop }));
}

/** Solves one step at a time, as the steps are asked for. The generator's return value is the outcome. */
export function trace(maze: MazeInput, options?: SolveOptions): Generator<Step, Outcome> {
  const checked = toMaze(maze);
  const { algorithm, diagonals, onProgress, shouldStop } = readOptions(options, SOLVE_OPTIONS, MazeError);
  const search = searchFor(checked, { algorithm, diagonals });
  if ("router" in search)
    return new Router(checked, { diagonals }).trace({ algorithm: search.router, onProgress, shouldStop });
  const steps = traceByMoves(checked, { algorithm: search.solver, onProgress, shouldStop });
  function* withCostAtEnd(): Generator<Step, Outcome> {
    return withCost(checked, yield* steps);
  }
  return checked.costs ? withCostAtEnd() : steps;
}

/** The depth-first search's stack: the start at the bottom and the finish on top. It is empty when there is no way. */
export function getSolution(maze: MazeInput): Stack<Square> {
  const outcome = solveByMoves(toMaze(maze), { algorithm: "dfs" });
  return LinkedStack.from(outcome.status === "solved" ? outcome.path : []);
}

/** The next step, and the cheapest way that it begins. */
export interface Hint {
  /** Where more than four ways meet, two may share a direction. The path tells them apart. */
  readonly direction: Direction;
  readonly text: string;
  readonly path: readonly Square[];
}

/**
 * The first step of the cheapest way from a square, such as a game's `position`. `undefined` at a finish, or with no way
 * to one.
 */
export function hint(maze: MazeInput, options?: { readonly from?: Square }): Hint | undefined {
  const checked = toMaze(maze);
  const { from = checked.start } = readOptions(options, HINT_OPTIONS, MazeError);
  checkEnd(checked, "start", from);
  const outcome = solve({ ...checked, start: from }, { algorithm: checked.costs ? "astar" : "bfs" });
  if (outcome.status !== "solved" || outcome.moves === 0) return undefined;
  const path = [...outcome.path];
  const { direction, name } = waysFrom(checked, path[0]).filter(({ square }) => isSame(square, path[1]))[0];
  const away = `${outcome.moves.toLocaleString("en")} ${outcome.moves === 1 ? "move" : "moves"}`;
  const cost = outcome.cost === undefined ? "" : `, at a cost of ${outcome.cost.toLocaleString("en")}`;
  return { direction, text: `Go ${name}. The finish is ${away} away${cost}.`, path };
}
