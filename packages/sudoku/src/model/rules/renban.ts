import { digitRange } from "../constraint.js";
import { squareName } from "../grid.js";
import { lineThrough } from "../marks/pen.js";
import { ANY, areDistinct, type ClueRule, placeOn, range } from "./rule.js";

export const renban: ClueRule = {
  kind: "renban",
  statement: "A purple double line holds a run of consecutive digits, in any order.",
  squares: [1, ANY],
  fault: ({ squares: { length } }, size) =>
    length > size ? `a renban of ${length} squares must repeat a digit, as there are only ${size}.` : undefined,
  holds: (digits) => areDistinct(digits) && Math.max(...digits) - Math.min(...digits) === digits.length - 1,
  conditions: (squares, _, size) => [
    {
      kind: "set",
      squares,
      sets: range(size - squares.length + 1).map((low) => digitRange(low + 1, low + squares.length)),
    },
  ],
  say: ({ squares }) => ({
    label: `the renban from ${squareName(squares[0])}`,
    demand: `it holds a run of ${squares.length} consecutive digits`,
  }),
  sayAt: (clue, place) => placeOn(renban.say(clue).label, clue, place),
  draw: ({ squares }) => [lineThrough("renban", squares), lineThrough("renban-core", squares)],
};
