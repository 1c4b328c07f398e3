// The numbered steps of the maze's searches, and the questions on them.
import {
  GRIDS,
  type Maze,
  type Replay,
  RouteReplay,
  type RouterName,
  type SolverName,
  type Square,
  type Step,
} from "@puzzlestack/maze";
import { type Answer, createQuestion, type Listing, peek, type Question } from "../../shared/watch/tutor.js";
import { neighboursOf } from "../board/geometry.js";
import { figure, pairOf } from "../paint/labels.js";

export type Solver = Replay | RouteReplay;
export type Algorithm = SolverName | RouterName;

const VISIT = "Visit it, unless that is done. Stop at the finish.";
const PUSH_CHEAPER = "Push each neighbour that is new, or now cheaper. Go to 2.";
const bestFirst = (score: string, push: string): string[] => [
  "Push the start.",
  `Pop the square with the least ${score}.`,
  VISIT,
  push,
];

const LINES: Readonly<Record<Algorithm, readonly string[]>> = {
  dfs: [
    "Push the start.",
    "Visit the top square. Stop at the finish.",
    "If the top has a new neighbour, push it. Go to 2.",
    "If not, pop the top. Go to 3.",
  ],
  "wall-follower": [
    "Push the start.",
    "Visit the square, if it is new. Stop at the finish.",
    "Step on, right hand on the wall. Push the square if the stack lacks it. Go to 2.",
    "If the stack has it, pop down to it. Go to 3.",
  ],
  bfs: [
    "Push the start.",
    "Pop the oldest square.",
    "Visit it. Stop at the finish.",
    "Push each new neighbour. Go to 2.",
  ],
  "dead-end-filling": [
    "Fill in each dead end, back to its junction.",
    "Push the start, to search what is left.",
    "Pop the oldest square.",
    "Visit it. Stop at the finish.",
    "Push each new neighbour. Go to 3.",
  ],
  dijkstra: bestFirst("g, the cost so far", PUSH_CHEAPER),
  astar: bestFirst("f = g + h", PUSH_CHEAPER),
  greedy: bestFirst("h, the guess at what is left", "Push each new neighbour. Go to 2."),
  jps: bestFirst("f = g + h", "Run on to the next jump points. Push those that are new, or now cheaper. Go to 2."),
  bidirectional: [
    "Push the start, and the finish.",
    "Pop the least g of either side. Stop once the sides can meet no cheaper.",
    "Visit it, unless that side has.",
    PUSH_CHEAPER,
  ],
};

const goesOnFromTop = (solver: Solver): boolean => solver.holder === "stack";

/** The square whose neighbours are being tried. There is none before the search sets out. */
function squareInHand(solver: Solver, { start }: Maze): Square | undefined {
  if (goesOnFromTop(solver)) return solver.waiting(1)[0];
  if (solver.stateOf(start) === "unseen" && solver.last?.action !== "pop") return undefined;
  return peek(solver, () => {
    while (solver.last?.action === "push") solver.back();
    const { last } = solver;
    solver.back();
    // A visit that follows no pop fills in a dead end.
    return last?.action === "pop" || solver.last?.action === "pop" ? last?.square : undefined;
  });
}

export function listingOf(solver: Solver, algorithm: Algorithm, maze: Maze): Listing {
  const [lines, action] = [LINES[algorithm], solver.last?.action];
  if (!action) return { lines, current: undefined };
  if (goesOnFromTop(solver))
    return { lines, current: solver.position === 1 ? 1 : { visit: 2, push: 3, pop: 4 }[action] };
  const before = Number(algorithm === "dead-end-filling");
  const line = squareInHand(solver, maze) ? { pop: 2, visit: 3, push: 4 }[action] : Number(action === "push");
  return { lines, current: before + line };
}

const labelOf = (action: Step["action"], square: Square): string =>
  `${action === "push" ? "Push" : "Pop"} ${pairOf(square)}`;

type Wrong = Required<Answer>;

function wrongPops(solver: Solver, algorithm: Algorithm, next: Step, inHand: Square | undefined): Wrong[] {
  const [first, ...rest] = solver.waiting(4);
  const pop = (square: Square, fault: string): Wrong => ({ label: labelOf("pop", square), fault });
  if (!first) return [pop(next.square, `The ${solver.holder} is empty, so there is nothing to pop.`)];
  const early = !inHand
    ? "The finish is pushed before anything is popped."
    : algorithm === "wall-follower"
      ? "The hand leads on to a square that is not on the stack."
      : `${pairOf(inHand)} still has a ${algorithm === "jps" ? "jump point" : "neighbour"} to push.`;
  if (solver instanceof RouteReplay) {
    const [least, ...others] = solver.openList(8);
    const dearer = others.filter(({ f }) => figure(f) !== figure(least.f)).slice(0, 2);
    return [
      pop(first, early),
      ...dearer.map(({ square, f }) => pop(square, `Its f is ${figure(f)}, and the least is ${figure(least.f)}.`)),
    ];
  }
  const rule = `A ${solver.holder} gives up its ${goesOnFromTop(solver) ? "newest" : "oldest"} square first.`;
  return [pop(first, early), ...rest.slice(0, 1).map((square) => pop(square, rule))];
}

/** `coming` are the pushes that are about to be made. */
function wrongPushes(solver: Solver, algorithm: Algorithm, maze: Maze, inHand: Square, coming: string[]): Wrong[] {
  const faultOf = (square: Square, isOpen: boolean): string | undefined => {
    const [name, state] = [pairOf(square), solver.stateOf(square)];
    if (!isOpen) return `A wall stands between ${pairOf(inHand)} and ${name}.`;
    if (algorithm === "wall-follower")
      return state === "waiting" ? `${name} is on the stack already.` : "A right hand on the wall does not lead there.";
    if (state !== "unseen" && !coming.includes(name))
      return `${name} has been ${algorithm === "dead-end-filling" ? "filled in or " : ""}reached already.`;
    if (algorithm === "jps") return coming.includes(name) ? undefined : `${name} is no jump point from here.`;
    // On other grids the order of the sides is not one that a class could know.
    return GRIDS[maze.grid ?? "square"].isSquare
      ? "Neighbours are tried in the order up, down, right, left."
      : undefined;
  };
  return neighboursOf(maze, inHand).flatMap(({ square, isOpen }) => {
    const fault = faultOf(square, isOpen);
    return fault ? { label: labelOf("push", square), fault } : [];
  });
}

export function questionOf(solver: Solver, algorithm: Algorithm, maze: Maze): Question | undefined {
  const { next, position, coming } = peek(solver, () => {
    let step = solver.forward();
    while (step?.action === "visit") step = solver.forward();
    const found = { next: step, position: solver.position, coming: [] as string[] };
    for (; step?.action === "push"; step = solver.forward()) found.coming.push(pairOf(step.square));
    return found;
  });
  if (!next) return undefined;
  const inHand = squareInHand(solver, maze);
  const pops = wrongPops(solver, algorithm, next, inHand);
  const fromFinish = { label: labelOf("push", maze.finishes[0]), fault: "A search sets out from the start." };
  const pushes = inHand
    ? wrongPushes(solver, algorithm, maze, inHand, coming)
    : coming.includes(pairOf(maze.finishes[0]))
      ? []
      : [fromFinish];
  return createQuestion(
    labelOf(next.action, next.square),
    next.action === "push" ? [...pops, ...pushes] : [...pushes.slice(0, 1), ...pops, ...pushes],
    position,
  );
}
