import { type Algorithm, type Board, format, type ScoredBoard, tileSquares } from "@puzzlestack/fifteen";
import { type Answer, createQuestion, type Listing, peek, type Question } from "../../shared/watch/tutor.js";
import type { Search } from "./search.js";

const POP_TOP = "Pop the top position. Stop if it is the goal.";
const POP_LEAST = (score: string): string => `Pop the position with the least ${score}. Stop if it is the goal.`;
const PUSH_NEW = "Push each neighbour that is new. Go to 2.";
const PUSH_NEARER = "Push each neighbour that is new, or now reached in fewer moves. Go to 2.";

const LINES: Readonly<Record<Algorithm, readonly string[]>> = {
  bfs: ["Push the start onto a queue.", "Pop the oldest position. Stop if it is the goal.", PUSH_NEW],
  dfs: ["Push the start onto a stack.", POP_TOP, PUSH_NEW],
  greedy: ["Push the start onto a heap.", POP_LEAST("h"), PUSH_NEW],
  astar: ["Push the start onto a heap.", POP_LEAST("f = g + h"), PUSH_NEARER],
  "weighted-astar": ["Push the start onto a heap.", POP_LEAST("f = g + weight × h"), PUSH_NEARER],
  iddfs: [
    "Push the start. The bound is 0.",
    POP_TOP,
    "If g is under the bound, push each neighbour but the way back. Go to 2.",
    "When the stack is empty, add 1 to the bound, and push and pop the start.",
  ],
  idastar: [
    "Push the start. The bound is its h.",
    POP_TOP,
    "Push each neighbour with f within the bound, but the way back. Go to 2.",
    "When the stack is empty, raise the bound to the least f left out, and push and pop the start.",
  ],
};

export function listingOf({ last, position }: Search, algorithm: Algorithm): Listing {
  const beginsRound = position > 1 && last?.taken.g === 0;
  return { lines: LINES[algorithm], current: !last ? 1 : last.action === "push" ? 3 : beginsRound ? 4 : 2 };
}

export const LETTERS = "ABC";

/** The positions among which the quiz asks: the oldest first, or from a heap in an order that tells nothing. */
export function contenders(search: Search): ScoredBoard[] {
  const [next, ...rest] = search.waiting(8);
  // The age of a position, which parts a full tie, is not on view.
  const isTied = ({ f, g }: ScoredBoard): boolean => search.holder === "heap" && f === next.f && g === next.g;
  const some = next ? [next, ...rest.filter((other) => !isTied(other))].slice(0, LETTERS.length) : [];
  if (search.holder === "heap") return some.sort((a, b) => format(a.board).localeCompare(format(b.board)));
  return search.holder === "stack" ? some.reverse() : some;
}

function askOfPop(search: Search, algorithm: Algorithm): Question {
  const [[next], after] = [search.waiting(1), search.position + 1];
  if (!next) {
    const wrong = [
      { label: "Pop", fault: "The stack is empty." },
      { label: "Nothing", fault: "The goal is not found yet, so a new round begins, with a higher bound." },
    ];
    return createQuestion("Push the start", wrong, after);
  }
  const faultOf = ({ f }: ScoredBoard): string => {
    if (search.holder !== "heap")
      return `A ${search.holder} gives up the ${search.holder === "stack" ? "newest" : "oldest"} position that it holds.`;
    if (f !== next.f) return `Its f is ${f}, and a heap gives up the least.`;
    return `It ties on f, and a tie goes to the ${algorithm === "greedy" ? "lesser" : "greater"} g.`;
  };
  const shown = contenders(search);
  const pops = shown.map((each, at) => ({ label: `Pop ${LETTERS[at]}`, fault: faultOf(each) }));
  const right = pops[shown.findIndex(({ board, g }) => g === next.g && format(board) === format(next.board))];
  const push = { label: "Push more", fault: "Neighbours are pushed only after a pop." };
  return createQuestion(right.label, pops.length < LETTERS.length ? [...pops, push] : pops, after);
}

/** How many tiles lie beside the blank. */
function countSlides(board: Board): number {
  const [{ row, column }] = tileSquares(board);
  return [row > 0, row < board.rows - 1, column > 0, column < board.columns - 1].filter(Boolean).length;
}

const SEEN = "would give a board seen before";
const LEFT_OUT: Readonly<Record<Algorithm, string>> = {
  bfs: SEEN,
  dfs: SEEN,
  greedy: SEEN,
  astar: "would be no new or shorter way",
  "weighted-astar": "would be no new or shorter way",
  iddfs: "would go past the bound",
  idastar: "would put f past the bound",
};

/** The pushes come in one step, so the question is how many. */
function askOfPushes(search: Search, { board, move }: ScoredBoard, algorithm: Algorithm): Question {
  const pushed = -search.waitingCount + peek(search, () => (search.forward() ? search.waitingCount : 0));
  const slides = countSlides(board);
  const onward = move ? slides - 1 : slides;
  const kept = move ? `Of ${slides} slides, one just undoes the last` : `There are ${slides} slides`;
  const fault = pushed === onward ? `${kept}.` : `${kept}, and ${onward - pushed} ${LEFT_OUT[algorithm]}.`;
  const label = (count: number): string =>
    `Push ${count === 0 ? "none" : count === 1 ? "1 position" : `${count} positions`}`;
  const wrong: Required<Answer>[] = [slides, onward, pushed - 1, pushed + 1]
    .filter((count) => count >= 0 && count <= 4)
    .map((count) => ({ label: label(count), fault }));
  return createQuestion(label(pushed), wrong, search.position + 1);
}

export function questionOf(search: Search, algorithm: Algorithm): Question | undefined {
  const { last, isDone } = search;
  if (isDone) return undefined;
  return last?.action === "pop" ? askOfPushes(search, last.taken, algorithm) : askOfPop(search, algorithm);
}
