import { bitOf, maskOf, symbolOf } from "../digits.js";
import { squareName } from "../grid.js";
import { disc, middleOf, moved, words } from "./pen.js";
import type { ClueRule } from "./rule.js";

const times = (digits: readonly number[], digit: number): number => digits.filter((each) => each === digit).length;

function narrowed(masks: readonly number[], wanted: readonly number[]): number[] {
  let left = [...masks];
  for (const digit of new Set(wanted)) {
    const spare = left.filter((mask) => mask & bitOf(digit)).length - times(wanted, digit);
    if (spare < 0) return left.fill(0);
    if (spare === 0) left = left.map((mask) => mask & bitOf(digit) || mask);
  }
  const any = maskOf(wanted);
  const spare = left.filter((mask) => mask & any).length - wanted.length;
  return spare < 0 ? left.fill(0) : spare === 0 ? left.map((mask) => mask & any || mask) : left;
}

export const quad: ClueRule = {
  name: "quad",
  title: "Quad",
  shape: "corner",
  how: "Tap the top left of the four squares. Then type their digits.",
  statement: "The digits in a circle on a corner all stand in the four squares around it.",
  squares: [4, 4],
  numbers: [1, 4],
  fault({ squares, numbers }, size) {
    const spans = (["row", "column"] as const).map((axis) => squares.map((square) => square[axis]));
    if (spans.some((lines) => Math.max(...lines) - Math.min(...lines) !== 1))
      return "a quad's four squares meet at one corner.";
    const odd = numbers.find((digit) => digit < 1 || digit > size || times(numbers, digit) > 2);
    return odd === undefined
      ? undefined
      : `a quad holds digits from 1 to ${size}, each at most twice: ${odd} cannot fit.`;
  },
  holds: (digits, { numbers }) => numbers.every((digit) => times(digits, digit) >= times(numbers, digit)),
  conditions: (squares, { numbers }) => [{ kind: "custom", squares, narrowed: (masks) => narrowed(masks, numbers) }],
  say: ({ squares, numbers }) => ({
    label: `the quad at ${squareName(squares[0])}`,
    demand: `its squares hold ${numbers.map(symbolOf).join(", ")}`,
  }),
  sayAt: (clue) => `${quad.say(clue).label}, with ${clue.numbers.map(symbolOf).join(", ")}`,
  words: { besideSudoku: "quadruples?" },
  iss: "Quad",
  fPuzzles: { lists: ["quadruple"] },
  roles: { quad: { fill: "#ffffff", stroke: "#000000", strokeWidth: 0.025, dark: { fill: "surface", stroke: "ink" } } },
  draw({ squares, numbers }) {
    const [middle, symbols] = [middleOf(squares), numbers.map(symbolOf)];
    const rows = symbols.length > 2 ? [symbols.slice(0, 2), symbols.slice(2)] : [symbols];
    return [
      disc("quad", middle, 0.27),
      ...rows.map((row, at) =>
        words("clue-text", moved(middle, [0, 0.2], at - (rows.length - 1) / 2), 0.21, row.join(" ")),
      ),
    ];
  },
};
