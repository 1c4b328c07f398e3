import {
  type Backtracker,
  type Candidate,
  type OpenSquare,
  type SquareOrder,
  squareName,
  symbolOf,
} from "@puzzlestack/sudoku";
import { createQuestion, type Listing, type Question } from "../../shared/watch/tutor.js";

const CHOOSING: Readonly<Record<SquareOrder, string>> = {
  first: "Take the first empty square. Stop if none is left.",
  fewest: "Take the square with the fewest candidates. Stop if none is empty.",
};

export function listingOf({ last, status }: Backtracker, order: SquareOrder): Listing {
  const lines = [
    CHOOSING[order],
    "Push its lowest untried candidate. Go to 1.",
    "If it has none, pop the last guess, and go to 2 with that square.",
  ];
  return { lines, current: status === "none" ? 3 : !last || status === "solved" ? 1 : last.action === "guess" ? 2 : 3 };
}

const guessName = (guess: Candidate): string => `${squareName(guess)}=${symbolOf(guess.digit)}`;

function faultOf({ bits, untried }: OpenSquare, digit: number): string {
  const [symbol, has] = [symbolOf(digit), (mask: number): boolean => (mask & (1 << (digit - 1))) !== 0];
  if (untried.includes(digit)) return `The lowest untried candidate goes first, and ${symbol} is not that.`;
  if (has(bits.free)) return `${symbol} has been tried there, and failed.`;
  const house = (["row", "column", "region"] as const).find((name) => has(bits[name]));
  if (!house) return `The puzzle's rules keep ${symbol} out of that square.`;
  return `Its ${house === "region" ? "outlined region" : house} has a ${symbol} already.`;
}

export function questionOf(search: Backtracker): Question | undefined {
  const { current, position, values } = search;
  if (search.isDone || !current) return undefined;
  const [top, under] = search.waiting(2);
  const { untried, bits } = current;
  const push = (digit: number): string => `Push ${guessName({ ...current, digit })}`;
  const digits = Array.from({ length: Math.sqrt(values.length) }, (_, at) => at + 1);
  // A candidate, tried or not, is a likelier slip than a digit that clashes.
  const isFree = (digit: number): number => (bits.free >> (digit - 1)) & 1;
  const pushes = digits
    .sort((a, b) => isFree(b) - isFree(a))
    .map((digit) => ({ label: push(digit), fault: faultOf(current, digit) }));
  const pops = (guess: Candidate | undefined, fault: string): { label: string; fault: string }[] =>
    guess ? [{ label: `Pop ${guessName(guess)}`, fault }] : [];
  if (untried.length > 0) {
    const early = pops(top, `${squareName(current)} has a candidate to try, so there is no need to back up.`);
    return createQuestion(push(untried[0]), [...early, ...pushes], position + 1);
  }
  const buried = pops(under, "A stack gives up only its top, which is the latest guess.");
  return createQuestion(`Pop ${guessName(top)}`, [...buried, ...pushes], position + 1);
}
