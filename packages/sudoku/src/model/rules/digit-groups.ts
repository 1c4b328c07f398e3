// Lines that take the groups of digits in turn: entropic lines by size, and modular lines by remainder.
import { GREY } from "@puzzlestack/stack/puzzle";
import { along, type Condition } from "../constraint.js";
import type { Machine } from "../machine.js";
import type { Clue } from "../variant.js";
import { besideEdges, disc, lineThrough, numberOn } from "./pen.js";
import { areDistinct, type ClueRule, line, partnersOf, placeOn, range } from "./rule.js";

/** The digits fall into `count` groups, numbered from 0. */
interface Grouping {
  readonly count: number;
  groupOf(digit: number): number;
}

const takesTurns = (digits: readonly number[], { count, groupOf }: Grouping): boolean =>
  digits.every((_, at) => areDistinct(digits.slice(at, at + count).map(groupOf)));

const machines = new Map<string, Machine<number>>();

/** The first squares are all of different groups, and each later one is of the group that came a round before. */
function inTurn(squares: readonly number[], size: number, { count, groupOf }: Grouping): Condition[] {
  const key = String(range(size).map((at) => groupOf(at + 1)));
  // A state is the set of groups that have come.
  const machine = machines.get(key) ?? {
    start: 0,
    next: (met, digit) => (met & (1 << groupOf(digit)) ? undefined : met | (1 << groupOf(digit))),
  };
  machines.set(key, machine);
  const partners = partnersOf(size, (first, second) => groupOf(first) === groupOf(second));
  return [
    along(squares.slice(0, count), size, machine),
    ...squares
      .slice(count)
      .map((square, at): Condition => ({ kind: "pair", squares: [squares[at], square], partners })),
  ];
}

const thirds = (size: number): Grouping => ({ count: 3, groupOf: (digit) => Math.floor((3 * (digit - 1)) / size) });

const thirdsFault = (size: number): string | undefined =>
  size % 3 ? `an entropic line needs a size that 3 divides, such as 6 or 9, not ${size}.` : undefined;

export const entropic: ClueRule = line({
  name: "entropic",
  title: "Entropic",
  noun: "entropic line",
  statement:
    "Any three successive squares of a dashed orange line hold a low, a middle and a high digit: 1-3, 4-6 and 7-9 on a 9x9.",
  mayRevisit: true,
  fault: (_, size) => thirdsFault(size),
  holds: (digits, _, size) => takesTurns(digits, thirds(size)),
  conditions: (squares, _, size) => inTurn(squares, size, thirds(size)),
  demand: () => "low, middle and high digits take turns along it",
  words: { anywhere: "entropic" },
  iss: "Entropic",
  fPuzzles: { lists: ["entropicline"], addOn: { name: "Entropic Line", colour: "#FFCCAA" } },
  generated: {
    name: "entropic",
    title: "Entropic",
    sizes: [6, 9, 12, 15],
    fault: thirdsFault,
    layout: () => ({ as: "lines", longest: 7, cover: 0.6 }),
  },
  roles: {
    entropic: {
      stroke: "#f7b183",
      strokeWidth: 0.16,
      cap: "round",
      dashes: [0.22, 0.28],
      isUnderGrid: true,
      dark: { stroke: "#96552b" },
      paper: { line: 0.65, least: 2.25 },
    },
  },
  draw: ({ squares }) => [lineThrough("entropic", squares)],
});

const USUAL_MODULUS = 3;
const modulusOf = ({ numbers: [modulus = USUAL_MODULUS] }: Clue): number => modulus;
const remainders = (count: number): Grouping => ({ count, groupOf: (digit) => digit % count });

const TEAL = { stroke: "#4fbdb6", strokeWidth: 0.07, isUnderGrid: true };

export const modular: ClueRule = line({
  name: "modular",
  title: "Modular",
  noun: "modular line",
  how: "Drag or tap along the line. Type the number to divide by, unless that is 3.",
  statement:
    "Any three successive squares of a beaded teal line leave different remainders when divided by 3. A number on the line replaces both threes.",
  numbers: [0, 1],
  mayRevisit: true,
  fault: (clue, size) =>
    modulusOf(clue) < 2 || modulusOf(clue) > size
      ? `a modular line divides by 2 to ${size}, not ${modulusOf(clue)}.`
      : undefined,
  holds: (digits, clue) => takesTurns(digits, remainders(modulusOf(clue))),
  conditions: (squares, clue, size) => inTurn(squares, size, remainders(modulusOf(clue))),
  demand: (clue) =>
    modulusOf(clue) === 2
      ? "odd and even digits take turns along it"
      : `the ${modulusOf(clue)} remainders on dividing by ${modulusOf(clue)} take turns along it`,
  sayAt: (clue, place) => placeOn(`${modular.say(clue).label}, which divides by ${modulusOf(clue)}`, clue, place),
  words: { anywhere: "modular.?lines?", besideSudoku: "modular" },
  iss: "Modular",
  fPuzzles: {
    lists: ["modularline"],
    addOn: { name: "Modular Line", colour: "#33BBBB" },
    readNumbers: (numbers) => (numbers.length > 0 ? undefined : []),
  },
  forFPuzzles: (clue) => (modulusOf(clue) === USUAL_MODULUS ? { ...clue, numbers: [] } : undefined),
  generated: { name: "modular", title: "Modular", layout: () => ({ as: "lines", longest: 7, cover: 0.6 }) },
  roles: {
    modular: { ...TEAL, cap: "round", dark: { stroke: "#25756f" }, paper: { line: GREY.underDigits, least: 1.25 } },
    "modular-bead": {
      fill: TEAL.stroke,
      isUnderGrid: true,
      dark: { fill: "#25756f" },
      paper: { fill: GREY.underDigits },
    },
  },
  draw(clue) {
    const number = modulusOf(clue) === USUAL_MODULUS ? [] : numberOn(clue.squares, modulusOf(clue));
    // The beads stand farther apart where a number must fit between them.
    const beads = besideEdges(clue.squares, number.length > 0 ? 0.27 : 0.19);
    return [
      lineThrough("modular", clue.squares),
      ...beads.map(({ place }) => disc("modular-bead", place, 0.09)),
      ...number,
    ];
  },
});
