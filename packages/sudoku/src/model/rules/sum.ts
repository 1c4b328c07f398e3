import { weightedSum } from "../constraint.js";
import { squareName } from "../grid.js";
import { drawOutline, piecesOf } from "./cage.js";
import { centreOf, letterOf, moved, words } from "./pen.js";
import { ANY, type ClueRule, total } from "./rule.js";

export const sum: ClueRule = {
  name: "sum",
  title: "Sum",
  shape: "area",
  how: "Drag over its squares, or tap them. Then type their sum.",
  statement:
    "The digits in a dotted outline add up to its number, and may repeat. Outlines with one letter share a sum, and ×2 counts a square twice.",
  squares: [1, ANY],
  numbers: [1, 1],
  mayRepeat: true,
  fault: ({ squares: { length }, numbers: [wanted] }, size) =>
    wanted < length || wanted > length * size
      ? `a sum of ${length} cannot be ${wanted}: its digits make ${length} to ${length * size}.`
      : undefined,
  holds: (digits, { numbers }) => total(digits) === numbers[0],
  conditions: (squares, { numbers }) => [
    weightedSum(
      squares.map((square) => [square, 1]),
      numbers[0],
    ),
  ],
  say: ({ squares, numbers }) => ({
    label: `the sum of ${numbers[0]} at ${squareName(squares[0])}`,
    demand: `its digits add up to ${numbers[0]}`,
  }),
  iss: "Sum",
  roles: {
    sum: {
      stroke: "#1d7a74",
      strokeWidth: 0.04,
      cap: "round",
      dashes: [0.001, 0.085],
      dark: { stroke: "#6cc9c2" },
      paper: { line: 0 },
    },
  },
  draw(clue, sheet) {
    const names = clue.squares.map(squareName);
    const squares = clue.squares.filter((_, at) => names.indexOf(names[at]) === at);
    const pieces = piecesOf(squares);
    const letter = pieces.length > 1 ? letterOf(sheet.clues.filter(({ kind }) => kind === "sum").indexOf(clue)) : "";
    return [
      ...pieces.flatMap((piece) => drawOutline("sum", piece, `${clue.numbers[0]}${letter}`, sheet)),
      ...squares.flatMap((square) => {
        const times = names.filter((name) => name === squareName(square)).length;
        return times > 1 ? words("clue-text", moved(centreOf(square), [1, 1], 0.28), 0.2, `×${times}`) : [];
      }),
    ];
  },
};
