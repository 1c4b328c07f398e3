// Lays clues on a solution, in each of the layouts that a rule can ask for.
import { permutation } from "@puzzlestack/stack/puzzle";
import { CLUE_RULES } from "../../model/rules/list.js";
import { type Layout, pairsApart, range, SIDE_BY_SIDE } from "../../model/rules/rule.js";
import type { Clue } from "../../model/variant.js";
import { type Canvas, clueOn, spotBetween } from "./canvas.js";
import { pick, shuffled } from "./chance.js";
import { neighboursIn } from "./shapes.js";

type LayoutAs<As> = Extract<Layout, { as: As }>;
type Pair = readonly [number, number];

function obeys({ size, solution, regions }: Canvas, clue: Clue): boolean {
  const digits = clue.squares.map(({ row, column }) => solution[row * size + column]);
  return CLUE_RULES.get(clue.kind)?.holds(digits, clue, size, regions) === true;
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

/** Lines that share no square, cross nowhere, turn by a right angle at most, and do not run back beside themselves. */
function layLines(canvas: Canvas, kind: string, layout: LayoutAs<"lines">): Clue[] {
  const { size, solution, regions, random, share, taken } = canvas;
  const { numbers = [], longest, cover, mayBegin, mayEnd, isFromMiddle } = layout;
  const regionsOn = (line: readonly number[]): number[] => line.map((square) => regions[square]);
  const holds = (line: readonly number[]): boolean => obeys(canvas, clueOn(size, kind, line, numbers));
  const digitsOn = (line: readonly number[]): number[] => line.map((square) => solution[square]);
  const mayGo = (line: readonly number[]): boolean =>
    mayBegin ? mayBegin(digitsOn(line), regionsOn(line)) : holds(line);
  const walkFrom = (start: number): number[] => {
    const line = [start];
    while (line.length < longest) {
      const ways = nextSquares(canvas, line).filter((next) => mayGo([...line, next]));
      if (ways.length === 0) break;
      line.push(pick(ways, random));
    }
    while (line.length > 1 && !holds(line)) line.pop();
    return line;
  };
  const growFrom = (middle: number): number[] => {
    // One line in three has two squares in its middle.
    let line = pick(
      [[middle], [middle], [middle, ...shuffled(nextSquares(canvas, [middle]), random).slice(0, 1)]],
      random,
    );
    while (line.length + 2 <= longest) {
      const longer = nextSquares(canvas, line).flatMap((last) => {
        const back = [last, ...line.toReversed()];
        return nextSquares(canvas, back).map((first) => [...back, first]);
      });
      const ways = longer.filter(holds);
      if (ways.length === 0) break;
      line = pick(ways, random);
    }
    return line;
  };
  const clues: Clue[] = [];
  let room = cover * share * solution.length;
  // Long lines say more, so they get the first choice of room.
  for (let least = Math.max(SHORTEST, longest - 1); least >= SHORTEST; least--) {
    for (const start of permutation(solution.length, random)) {
      for (let walk = 0; walk < WALKS && room > 0 && !taken.has(spotBetween(size, start)); walk++) {
        const line = isFromMiddle ? growFrom(start) : walkFrom(start);
        if (line.length < least || mayEnd?.(regionsOn(line)) === false) continue;
        for (const [at, square] of line.entries())
          taken.add(spotBetween(size, square)).add(spotBetween(size, square, line[at + 1]));
        clues.push(clueOn(size, kind, line, numbers));
        room -= line.length;
      }
    }
  }
  return clues;
}

/** The mark of the first of `kinds` that holds, on each edge that has one. */
function possibleMarks(canvas: Canvas, kinds: readonly string[]): Map<Pair, Clue> {
  const { size } = canvas;
  const marks = new Map<Pair, Clue>();
  for (const pair of pairsApart(size, SIDE_BY_SIDE)) {
    const ways = kinds.flatMap((kind) => [pair, pair.toReversed()].map((squares) => clueOn(size, kind, squares)));
    const mark = ways.find((clue) => obeys(canvas, clue));
    if (mark) marks.set(pair, mark);
  }
  return marks;
}

/** Lays a part of some marks, on edges that are free. */
function layMarks({ size, random, taken }: Canvas, marks: Iterable<[Pair, Clue]>, part: number): Clue[] {
  const free = [...marks].filter(([pair]) => !taken.has(spotBetween(size, ...pair)));
  const chosen = new Set(shuffled(free, random).slice(0, Math.ceil(part * free.length)));
  for (const [pair] of chosen) taken.add(spotBetween(size, ...pair));
  return free.filter((mark) => chosen.has(mark)).map(([, clue]) => clue);
}

function laySquares(canvas: Canvas, { kinds, cover }: LayoutAs<"squares">): Clue[] {
  const { size, solution, random, share, taken } = canvas;
  const marked = permutation(solution.length, random)
    .filter((square) => !taken.has(spotBetween(size, square)))
    .slice(0, Math.ceil(cover * share * solution.length))
    .sort((one, other) => one - other);
  for (const square of marked) taken.add(spotBetween(size, square));
  return kinds.flatMap((kind) => {
    const squares = marked.filter((square) => obeys(canvas, clueOn(size, kind, [square])));
    return squares.length > 0 ? clueOn(size, kind, squares) : [];
  });
}

function lanesOf(size: number): number[][] {
  const rows = range(size).map((row) => range(size).map((column) => row * size + column));
  return [...rows, ...range(size).map((column) => rows.map((row) => row[column]))];
}

function laySides(
  { size, solution, random, share }: Canvas,
  kind: string,
  { part, numberOf }: LayoutAs<"sides">,
): Clue[] {
  const sides = lanesOf(size).flatMap((lane) => [lane, lane.toReversed()]);
  const chosen = new Set(shuffled(sides, random).slice(0, Math.ceil(part * share * sides.length)));
  return sides.flatMap((side) => {
    const number = chosen.has(side) ? numberOf(side.map((square) => solution[square])) : undefined;
    return number === undefined ? [] : clueOn(size, kind, side, [number]);
  });
}

/** Clues that the solution obeys; none if it does not suit. Lines and lanes are of the kind that has the variant's `name`. */
export function layClues(canvas: Canvas, name: string, layout: Layout): Clue[] {
  const { size, solution, regions, share } = canvas;
  switch (layout.as) {
    case "lines":
      return layLines(canvas, name, layout);
    case "squares":
      return laySquares(canvas, layout);
    case "marks": {
      const marks = [...possibleMarks(canvas, layout.kinds)];
      const allowed = marks.filter(([[one, other]]) => !layout.isInRegions || regions[one] === regions[other]);
      return layMarks(canvas, allowed, layout.part * share);
    }
    case "every-mark": {
      // A solution that wants two marks on an edge does not suit.
      const marks = possibleMarks(canvas, layout.kinds);
      const clues = layMarks(canvas, marks, 1);
      return clues.length === marks.size ? clues : [];
    }
    case "lanes":
      return lanesOf(size).map((lane) =>
        clueOn(size, name, lane, [layout.numberOf(lane.map((square) => solution[square]))]),
      );
    case "sides":
      return laySides(canvas, name, layout);
  }
}
