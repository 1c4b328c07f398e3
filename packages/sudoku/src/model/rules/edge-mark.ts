// What the marks between two squares have in common.
import type { Shape } from "@puzzlestack/stack/puzzle";
import { squareName } from "../grid.js";
import { centreOf, heading, middleOf, moved, type Point, turned } from "./pen.js";
import {
  areNeighbours,
  type ClueRule,
  type GridRule,
  pairsApart,
  partnersOf,
  type Relation,
  SIDE_BY_SIDE,
  stepPairs,
} from "./rule.js";

interface Phrases {
  /** Such as "white dot". */
  readonly noun: string;
  readonly demand: string;
}

interface Mark extends Phrases, Omit<ClueRule, "shape" | "squares" | "holds" | "conditions" | "say" | "draw"> {
  /** `way` leads from the first square to the second. */
  draw(place: Point, way: Point): Shape[];
}

/** Where along an edge each of its marks stands. */
const SHIFTS = [0, 0.3, -0.3];

export function edgeMark(holds: Relation, { noun, demand, draw, ...rule }: Mark): ClueRule {
  return {
    ...rule,
    shape: "edge",
    squares: [2, 2],
    fault: ({ squares: [one, other] }) =>
      areNeighbours(one, other)
        ? undefined
        : `${squareName(one)} and ${squareName(other)} share no edge for the ${noun} to stand on.`,
    holds: ([first, second]) => holds(first, second),
    conditions: (squares, _, size) => stepPairs(squares, size, holds),
    say: ({ squares }) => ({ label: `the ${noun} between ${squares.map(squareName).join(" and ")}`, demand }),
    sayAt: ({ squares }, place) => `${rule.sides?.[place] ?? `${noun} towards`} ${squareName(squares[1 - place])}`,
    draw({ squares }, sheet) {
      const [middle, way] = [middleOf(squares), heading(centreOf(squares[0]), centreOf(squares[1]))];
      const along = turned([Math.abs(way[0]), Math.abs(way[1])]);
      return draw(moved(middle, along, SHIFTS[sheet.lane([`edge ${middle}`]) % SHIFTS.length]), way);
    },
  };
}

/** Forbids a relation to any two neighbours that have no mark of the `excused` kinds between them. */
export function unmarked(
  forbidden: Relation,
  excused: readonly string[],
  { noun, demand, ...rule }: Phrases & Omit<GridRule, "conditions">,
): GridRule {
  return {
    ...rule,
    conditions(size, { clues }) {
      const marks = clues.filter(({ kind }) => excused.includes(kind));
      const marked = new Set(
        marks.map(({ squares }) => String(squares.map(({ row, column }) => row * size + column).sort((a, b) => a - b))),
      );
      const partners = partnersOf(size, (first, second) => !forbidden(first, second));
      return pairsApart(size, SIDE_BY_SIDE)
        .filter((squares) => !marked.has(String(squares)))
        .map((squares) => ({ kind: "pair", squares, partners, label: `the ${noun}`, demand }));
    },
  };
}
