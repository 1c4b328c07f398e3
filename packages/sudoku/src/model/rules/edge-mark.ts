// What the marks between two squares have in common.
import type { Shape } from "@puzzlestack/stack/puzzle";
import { squareName } from "../grid.js";
import { centreOf, heading, middleOf, moved, type Point, turned } from "../marks/pen.js";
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

interface Words {
  readonly statement: string;
  /** Such as "white dot". */
  readonly noun: string;
  readonly demand: string;
}

interface Mark extends Words {
  /** What each square is to the other, if the order matters. */
  readonly sides?: readonly [string, string];
  /** `way` leads from the first square to the second. */
  draw(place: Point, way: Point): Shape[];
}

/** Where along an edge each of its marks stands. */
const SHIFTS = [0, 0.3, -0.3];

export function edgeMark(kind: string, holds: Relation, { statement, noun, demand, sides, draw }: Mark): ClueRule {
  return {
    kind,
    statement,
    squares: [2, 2],
    fault: ({ squares: [one, other] }) =>
      areNeighbours(one, other)
        ? undefined
        : `${squareName(one)} and ${squareName(other)} share no edge for the ${noun} to stand on.`,
    holds: ([first, second]) => holds(first, second),
    conditions: (squares, _, size) => stepPairs(squares, size, holds),
    say: ({ squares }) => ({ label: `the ${noun} between ${squares.map(squareName).join(" and ")}`, demand }),
    sayAt: ({ squares }, place) => `${sides?.[place] ?? `${noun} towards`} ${squareName(squares[1 - place])}`,
    draw({ squares }, sheet) {
      const [middle, way] = [middleOf(squares), heading(centreOf(squares[0]), centreOf(squares[1]))];
      const along = turned([Math.abs(way[0]), Math.abs(way[1])]);
      return draw(moved(middle, along, SHIFTS[sheet.lane([`edge ${middle}`]) % SHIFTS.length]), way);
    },
  };
}

/** Forbids a relation to any two neighbours that have no mark of the `excused` kinds between them. */
export function unmarked(name: string, forbidden: Relation, excused: readonly string[], words: Words): GridRule {
  return {
    name,
    statement: words.statement,
    conditions(size, { clues }) {
      const marks = clues.filter(({ kind }) => excused.includes(kind));
      const marked = new Set(
        marks.map(({ squares }) => String(squares.map(({ row, column }) => row * size + column).sort((a, b) => a - b))),
      );
      const partners = partnersOf(size, (first, second) => !forbidden(first, second));
      return pairsApart(size, SIDE_BY_SIDE)
        .filter((squares) => !marked.has(String(squares)))
        .map((squares) => ({ kind: "pair", squares, partners, label: `the ${words.noun}`, demand: words.demand }));
    },
  };
}
