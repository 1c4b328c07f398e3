// The search that `maze solve` is asked for: by moves, or by cost.
import {
  type Outcome,
  Replay,
  ROUTERS,
  RouteReplay,
  Router,
  type RouterName,
  type RouteStep,
  SOLVERS,
  type Step,
  solve,
  trace,
} from "@puzzlestack/maze";
import { createProgress } from "../shared/progress.js";
import { noteOnce, UsageError } from "../shared/report.js";
import type { Loaded } from "./load.js";
import type { SolveArguments } from "./options.js";
import { rounded } from "./summary.js";

export interface Search {
  readonly algorithm: string;
  run(): Outcome;
  trace(): Iterable<Step>;
  replay(canStepBack: boolean): Replay | RouteReplay;
}

const costFlagOf = (args: SolveArguments): string | undefined =>
  (["scenario", "weights", "diagonals"] as const).find((flag) => args[flag]);

/** The search by cost that is named, if one is. */
export function routerNamed(args: SolveArguments): RouterName | undefined {
  const name = ROUTERS.find((each) => each === args.algorithm);
  if (name || !args.algorithm) return name;
  const advice = `Choose from ${ROUTERS.join(", ")}.`;
  throw new UsageError(`${args.algorithm} knows nothing of costs, so it cannot take --${costFlagOf(args)}. ${advice}`);
}

export function searchOf({ maze }: Loaded, args: SolveArguments): Search {
  const onProgress = createProgress("Solving");
  const byCost = costFlagOf(args) || (maze.costs && (args.algorithm ?? "astar") === "astar");
  const solver = byCost ? undefined : SOLVERS.find((name) => name === (args.algorithm ?? "dfs"));
  if (solver) {
    if (maze.costs) noteOnce(`${solver} knows nothing of costs, so its way may not be the cheapest.`);
    return {
      algorithm: solver,
      run: () => solve(maze, { algorithm: solver, onProgress }),
      trace: () => trace(maze, { algorithm: solver }),
      replay: (canStepBack) => new Replay(maze, { algorithm: solver, canStepBack }),
    };
  }
  const router = new Router(maze, { diagonals: args.diagonals });
  // For one trip, a table of jumps takes longer to make than it saves.
  const algorithm = router.algorithmFor({ algorithm: routerNamed(args) ?? "astar" });
  return {
    algorithm,
    run: () => router.route({ algorithm, onProgress }),
    trace: () => router.trace({ algorithm }),
    replay: (canStepBack) => new RouteReplay(router, { algorithm, canStepBack }),
  };
}

/** A column of g, h and f, for the steps that have them. */
export function sayScores(step: Step | RouteStep): string {
  if (!("from" in step)) return "";
  const [g, h, f] = [step.g, step.h, step.f].map((score) => String(rounded(score, 2)).padEnd(6));
  return `g ${g} h ${h} f ${f} ${step.from === "finish" ? "back " : "     "}`;
}
