// Marks on the edges between squares, one to an edge.
import { CLUE_RULES } from "../../../model/rules/list.js";
import { pairsApart, SIDE_BY_SIDE } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { shuffled } from "../chance.js";
import { type Canvas, clueOn, type Layer, spotBetween } from "./layer.js";

type Pair = readonly [number, number];

/** The mark of the first of `kinds` that holds, on each edge that has one. */
export function possibleMarks({ size, solution }: Canvas, kinds: readonly string[]): Map<Pair, Clue> {
  const marks = new Map<Pair, Clue>();
  for (const pair of pairsApart(size, SIDE_BY_SIDE)) {
    const ways = kinds.flatMap((kind) => [pair, pair.toReversed()].map((squares) => clueOn(size, kind, squares)));
    const digitsOf = ({ squares }: Clue): number[] => squares.map(({ row, column }) => solution[row * size + column]);
    const mark = ways.find((clue) => CLUE_RULES.get(clue.kind)?.holds(digitsOf(clue), clue));
    if (mark) marks.set(pair, mark);
  }
  return marks;
}

/** Lays a part of some marks, on edges that are free. */
export function layMarks({ size, random, taken }: Canvas, marks: Iterable<[Pair, Clue]>, part: number): Clue[] {
  const free = [...marks].filter(([pair]) => !taken.has(spotBetween(size, ...pair)));
  const chosen = new Set(shuffled(free, random).slice(0, Math.ceil(part * free.length)));
  for (const [pair] of chosen) taken.add(spotBetween(size, ...pair));
  return free.filter((mark) => chosen.has(mark)).map(([, clue]) => clue);
}

export const someMarks = (name: string, kinds: readonly string[], part: number): Layer => ({
  name,
  lay: (canvas) => layMarks(canvas, possibleMarks(canvas, kinds), part * canvas.share),
});

/** For a rule that says that every such mark is given. A solution that wants two marks on an edge does not suit. */
export const everyMark = (name: string, kinds: readonly string[]): Layer => ({
  name,
  isComplete: true,
  lay(canvas) {
    const marks = possibleMarks(canvas, kinds);
    const clues = layMarks(canvas, marks, 1);
    return clues.length === marks.size ? clues : [];
  },
});
