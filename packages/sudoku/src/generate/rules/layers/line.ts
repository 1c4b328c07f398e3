// Lines that share no square, cross nowhere, turn by a right angle at most, and do not run back beside themselves.
import { permutation } from "@puzzlestack/stack/puzzle";
import { CLUE_RULES } from "../../../model/rules/list.js";
import type { Clue } from "../../../model/variant.js";
import { pick } from "../chance.js";
import { neighboursIn } from "../shapes.js";
import { type Canvas, clueOn, spotBetween } from "./layer.js";

export interface LineStyle {
  readonly kind: string;
  readonly numbers?: readonly number[];
  /** The most squares that a line has. The fewest are three. */
  readonly longest: number;
  /** The part of the grid that the lines cover. */
  readonly cover: number;
  /** Whether a line may begin with these digits. Unless given, whether they obey the clue. */
  readonly mayBegin?: (digits: readonly number[]) => boolean;
}

const SHORTEST = 3;
const WALKS = 6;
const STRAIGHT = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** Straight steps read better, so they are listed twice. */
const STEPS = [...STRAIGHT, ...STRAIGHT, [1, 1], [1, -1], [-1, 1], [-1, -1]];

function nextSquares({ size, taken }: Canvas, line: readonly number[]): number[] {
  const [last, before = last] = line.toReversed();
  const [row, column] = [Math.floor(last / size), last % size];
  return STEPS.flatMap(([down, across]) => {
    const next = last + down * size + across;
    const isOnGrid = [row + down, column + across].every((at) => at >= 0 && at < size);
    const ahead = down * (row - Math.floor(before / size)) + across * (column - (before % size));
    // A right angle between two slants makes a zigzag.
    const isSharp = ahead < 0 || (ahead === 0 && before !== last && down * across !== 0);
    if (!isOnGrid || isSharp || line.includes(next)) return [];
    const isTaken = taken.has(spotBetween(size, next)) || taken.has(spotBetween(size, last, next));
    return isTaken || neighboursIn(size)[next].some((each) => each !== last && line.includes(each)) ? [] : next;
  });
}

export function layLines(canvas: Canvas, { kind, numbers = [], longest, cover, mayBegin }: LineStyle): Clue[] {
  const { size, solution, random, share, taken } = canvas;
  const holds = (digits: readonly number[]): boolean =>
    CLUE_RULES.get(kind)?.holds(digits, { kind, numbers, squares: [] }) === true;
  const digitsOn = (line: readonly number[]): number[] => line.map((square) => solution[square]);
  const walkFrom = (start: number): number[] => {
    const line = [start];
    while (line.length < longest) {
      const ways = nextSquares(canvas, line).filter((next) => (mayBegin ?? holds)(digitsOn([...line, next])));
      if (ways.length === 0) break;
      line.push(pick(ways, random));
    }
    while (line.length > 1 && !holds(digitsOn(line))) line.pop();
    return line;
  };
  const clues: Clue[] = [];
  let room = cover * share * solution.length;
  // Long lines say more, so they get the first choice of room.
  for (let least = Math.max(SHORTEST, longest - 1); least >= SHORTEST; least--) {
    for (const start of permutation(solution.length, random)) {
      for (let walk = 0; walk < WALKS && room > 0 && !taken.has(spotBetween(size, start)); walk++) {
        const line = walkFrom(start);
        if (line.length < least) continue;
        for (const [at, square] of line.entries())
          taken.add(spotBetween(size, square)).add(spotBetween(size, square, line[at + 1]));
        clues.push(clueOn(size, kind, line, numbers));
        room -= line.length;
      }
    }
  }
  return clues;
}
