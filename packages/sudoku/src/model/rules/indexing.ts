// Squares whose digit tells where another stands. Columns 1, 5 and 9 of them make the 1-5-9 rule.
import type { Style } from "@puzzlestack/stack/puzzle";
import { bitOf, symbolOf } from "../digits.js";
import { squareName } from "../grid.js";
import { barbs, centreOf, moved, type Point, shade, strokes, turned } from "./pen.js";
import { ANY, type ClueRule, range } from "./rule.js";

/** `axis` is what the digit counts, and `lane` what the square shares with the one that it points at. */
function indexing(axis: "row" | "column", title: string, colour: string, look: Style): ClueRule {
  const [name, lane] = [`${axis}-index`, axis === "row" ? "column" : "row"];
  const way: Point = axis === "row" ? [0, 1] : [1, 0];
  return {
    name,
    title,
    shape: "square",
    statement: `A ${colour} square with an arrow ${axis === "row" ? "up and down" : "across"} tells in which ${axis} its ${lane} has the number of its own ${axis}: a 3 in ${axis} 1 puts the 1 in ${axis} 3.`,
    squares: [1, ANY],
    // Each marked square, and then the rest of its lane in order.
    spread: (clue, size) =>
      clue.squares.map((own) => ({
        ...clue,
        squares: [own, ...range(size).flatMap((at) => (at === own[axis] ? [] : { ...own, [axis]: at }))],
      })),
    holds: ([index, ...others], { squares }) =>
      others.every((digit, at) => (digit === squares[0][axis] + 1) === (index === squares[at + 1][axis] + 1)),
    conditions([own, ...others], { squares }, size) {
      const sought = bitOf(squares[0][axis] + 1);
      const elsewhere: number[] = Array(size).fill(2 ** size - 1 - sought);
      return others.map((other, at) => ({
        kind: "pair",
        squares: [own, other],
        partners: elsewhere.with(squares[at + 1][axis], sought),
      }));
    },
    say: ({ squares: [own] }) => ({
      label: `the index in ${squareName(own)}`,
      demand: `its digit is the ${axis} in which its ${lane} has the ${symbolOf(own[axis] + 1)}`,
    }),
    sayAt: ({ squares }, place) => `an index, for the ${axis} of this ${lane}'s ${symbolOf(squares[place][axis] + 1)}`,
    words: { besideSudoku: "indexing|1-5-9", keptBy: /-index:/ },
    standsAlone: true,
    fPuzzles: {
      lists: [`${axis}indexer`],
      addOn:
        axis === "row" ? { name: "Row Indexer", colour: "#7CC77C" } : { name: "Column Indexer", colour: "#C77C7C" },
    },
    iss: `Indexing~${name[0].toUpperCase()}`,
    roles: { [name]: { ...look, isUnderGrid: true, paper: { fill: 0.92 } } },
    draw: ({ squares }) =>
      squares.map(centreOf).flatMap((centre) => {
        const middle = moved(centre, turned(way), axis === "row" ? -0.4 : 0.4);
        const heads = [-1, 1].map((sign) => barbs(moved(middle, way, 0.17 * sign), moved([0, 0], way, sign), 0.06));
        return [shade(name, centre), strokes("clue-line", [heads[0][1], heads[1][1]], ...heads)];
      }),
  };
}

export const columnIndex = indexing("column", "Column index (1-5-9)", "red", {
  fill: "#fbdede",
  light: { fill: "#e0404030" },
  dark: { fill: "#ff707030" },
});
export const rowIndex = indexing("row", "Row index", "blue", {
  fill: "#dcebfb",
  light: { fill: "#3080e030" },
  dark: { fill: "#70b0ff30" },
});
