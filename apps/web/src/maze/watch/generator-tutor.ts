// The numbered steps of the maze's generators, and the questions on them.
import {
  type Carving,
  type CarvingAction,
  type CarvingRecord,
  type GeneratorName,
  GRIDS,
  type Square,
} from "@puzzlestack/maze";
import { type Answer, createQuestion, type Listing, peek, type Question } from "../../shared/watch/tutor.js";
import { neighboursOf } from "../board/geometry.js";
import { pairOf } from "../paint/labels.js";

/** A step's action, told apart further where one action serves several lines. */
type Deed = CarvingAction | "carve-up" | "cross" | "join";

/** Each generator's lines, by what they do. Division builds walls, and is not watched. */
const LINES: Readonly<Partial<Record<GeneratorName, Partial<Record<Deed, string>>>>> = {
  backtracker: {
    start: "Push a random cell.",
    carve: "If the top cell has new neighbours, carve to a random one, and push it.",
    back: "If not, pop it. Go to 2 until no cell is new.",
  },
  "growing-tree": {
    start: "Push a random cell onto a list.",
    carve: "Take the newest cell, or one time in four any. Carve to a new neighbour, and push it.",
    back: "If it has none, pop it. Go to 2 until no cell is new.",
  },
  "hunt-and-kill": {
    start: "Begin a walk at the first cell.",
    carve: "Carve to a random new neighbour, and walk on.",
    hunt: "With none, hunt row by row for a new cell beside the maze. Join it, and walk from there.",
  },
  prim: {
    start: "Start at a random cell. Push its neighbours onto the frontier.",
    carve: "Pop a random frontier cell, join it to the maze, and push its new neighbours. Repeat.",
  },
  wilson: {
    start: "Put one cell in the maze.",
    walk: "Walk at random from the first new cell, pushing each.",
    erase: "If the walk meets itself, pop the loop.",
    carve: "When it meets the maze, pop each cell and carve it in. Go to 2.",
  },
  "aldous-broder": {
    start: "Start at a random cell.",
    carve: "Step to a random neighbour. If it is new, carve the way to it.",
    walk: "If not, just walk there. Go to 2 until no cell is new.",
  },
  kruskal: {
    start: "Let each cell be a piece of its own.",
    carve: "Go through the walls in random order. Remove each that parts two pieces.",
  },
  "binary-tree": {
    carve: "Take each cell in turn, and toss a coin. On heads, or with no way up, carve along the row.",
    "carve-up": "On tails, or at the row's end, carve up.",
  },
  sidewinder: {
    carve: "Take each cell in turn, and toss a coin. On heads, or with no way up, carve the run onwards.",
    "carve-up": "On tails, or at the row's end, end the run, and carve up from a random cell of it.",
  },
  eller: {
    carve: "Along a row, join different pieces at random. In the last row, join them all.",
    "carve-up": "Join each piece to the next row, at least once. Go to 1 with that row.",
  },
};

/** The cells whose walls the latest step opened. */
function openedBy(made: Carving): number[] {
  const [after, before] = [made.maze.cells, peek(made, () => (made.back() ? made.maze : made.result).cells)];
  const opened: number[] = [];
  for (let cell = 0; cell < after.length; cell++) if (after[cell] !== before[cell]) opened.push(cell);
  return opened;
}

function deedOf(made: Carving, { algorithm, joinsFrom, result }: CarvingRecord): Deed | undefined {
  const action = made.last?.action ?? (algorithm === "kruskal" ? "start" : undefined);
  if (action !== "carve") return action;
  if (made.position > (joinsFrom ?? Infinity)) return "join";
  if (algorithm === "kruskal")
    return GRIDS[result.grid ?? "square"].isWoven && openedBy(made).length > 2 ? "cross" : action;
  if (!LINES[algorithm]?.["carve-up"]) return action;
  const [one, other] = openedBy(made).map((cell) => Math.floor(cell / result.columns));
  return one === other ? action : "carve-up";
}

export function listingOf(made: Carving, record: CarvingRecord): Listing {
  const { algorithm, result, joinsFrom, actionNames } = record;
  const { start, ...rest } = LINES[algorithm] ?? {};
  const crosses = algorithm === "kruskal" && GRIDS[result.grid ?? "square"].isWoven;
  const lines = Object.entries({
    start,
    cross: crosses && "Lay crossings at random cells.",
    ...rest,
    join: joinsFrom !== undefined && "Join the pieces that are left, by random walls.",
    braid: actionNames.includes("braid") && "Open some dead ends, to make loops.",
  }).flatMap(([deed, text]) => (text ? { deed, text } : []));
  const deed = deedOf(made, record);
  return {
    lines: lines.map(({ text }) => text),
    current: lines.findIndex((line) => line.deed === deed) + 1 || undefined,
  };
}

/** The push or pop with which the next step begins, if it has one. */
function nextChange(made: Carving): { verb: "Push" | "Pop"; square: Square } | undefined {
  const [[top], count] = [made.waiting(1), made.waitingCount];
  const step = made.forward();
  if (!step || step.action === "braid") return undefined;
  const { action, square } = step;
  if (made.algorithm === "prim") return { verb: action === "start" ? "Push" : "Pop", square };
  if (action === "hunt" || made.waitingCount > count) return { verb: "Push", square };
  if (made.waitingCount === count) return nextChange(made);
  return { verb: "Pop", square: action === "erase" ? top : square };
}

/** Chance has a say in the next step, so each wrong answer is one that no luck could bring. */
export function questionOf(made: Carving): Question | undefined {
  const { holder, algorithm, result } = made;
  const { next, position } = peek(made, () => ({ next: holder && nextChange(made), position: made.position }));
  if (!next) return undefined;
  const [top, under] = made.waiting(2);
  const wrong: Required<Answer>[] = [];
  const add = (verb: string, square: Square, fault: string): unknown =>
    wrong.push({ label: `${verb} ${pairOf(square)}`, fault });
  const around = top ? neighboursOf(result, top) : [];
  const isFree = around.some(({ square }) => made.stateOf(square) === "unseen");
  if (algorithm === "backtracker" || algorithm === "growing-tree") {
    if (top && isFree && next.verb === "Push") add("Pop", top, `${pairOf(top)} still has a new neighbour.`);
  }
  if (under && (algorithm === "backtracker" || algorithm === "wilson"))
    add("Pop", under, `Only the newest cell of the ${holder} can be popped.`);
  if (made.stateOf(next.square) === "unseen")
    add("Pop", next.square, `${pairOf(next.square)} is not in the ${holder}.`);
  for (const square of top ? [...around.map((each) => each.square), top] : []) {
    const state = made.stateOf(square);
    if (state !== "unseen")
      add("Push", square, `${pairOf(square)} is in the ${state === "waiting" ? holder : "maze"} already.`);
    if (state === "visited") add("Pop", square, `${pairOf(square)} is not in the ${holder}.`);
  }
  return createQuestion(`${next.verb} ${pairOf(next.square)}`, wrong, position);
}
