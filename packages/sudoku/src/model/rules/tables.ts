// Lines that carry their own rule as a table: of the pairs that it allows, or of a state machine.
import type { Shape } from "@puzzlestack/stack/puzzle";
import { along, highestDigit } from "../constraint.js";
import { maskOf, symbolOf } from "../digits.js";
import type { Clue } from "../variant.js";
import {
  barbs,
  box,
  centreOf,
  disc,
  heading,
  letterOf,
  lineThrough,
  middleOf,
  moved,
  type Point,
  strokes,
  words,
} from "./pen.js";
import { ANY, type ClueRule, eachStep, line, type Wording } from "./rule.js";

/** The most states that a machine's table has. */
export const MOST_ROWS = 4096;

const ROLES: ClueRule["roles"] = {
  "table-line": {
    stroke: "#9aa7d6",
    strokeWidth: 0.05,
    cap: "round",
    isUnderGrid: true,
    dark: { stroke: "#5d6ba3" },
    paper: { line: 0.55 },
  },
};

const ruleKeys = new WeakMap<Clue, string>();

function keyOf(clue: Clue): string {
  const key = ruleKeys.get(clue) ?? JSON.stringify([clue.kind, clue.name, clue.table]);
  ruleKeys.set(clue, key);
  return key;
}

/** Lines with one rule share a letter. */
const letterFor = (clue: Clue, clues: readonly Clue[]): string =>
  letterOf([...new Set(clues.filter(({ table }) => table).map(keyOf))].indexOf(keyOf(clue)));

/** A name comes from a stranger's file, and neither a terminal nor XML can be given a control character. */
const nameOf = ({ name = "" }: Clue): string => name.replace(/[\p{Cc}\p{Cs}\s\ufffe\uffff]+/gu, " ").trim();

const sayRule = (clue: Clue): string => (clue.name ? `its rule "${nameOf(clue)}"` : "its table");

/** A thin line with its letter on the first step, in a `badge` that tells the kind, and an arrow at its end. */
const drawnWith =
  (badge: (place: Point) => Shape[]): ClueRule["draw"] =>
  (clue, { clues }) => {
    const { squares } = clue;
    const place = squares.length > 1 ? middleOf(squares.slice(0, 2)) : moved(centreOf(squares[0]), [1, 1], -0.3);
    const [before, last] = squares.slice(-2).map(centreOf);
    return [
      lineThrough("table-line", squares),
      ...(last ? [strokes("table-line", barbs(last, heading(before, last), 0.16))] : []),
      ...badge(place),
      words("clue-text", place, 0.2, letterFor(clue, clues)),
    ];
  };

const ring = (place: Point, radius: number): Shape[] => [
  disc("clue-paper", place, radius),
  disc("clue-line", place, radius),
];

const allows = ({ table = [] }: Clue, first: number, second: number): boolean => table[first - 1].includes(second);

/** Whether the order of a pair makes no difference. */
const isSymmetric = (clue: Clue): boolean =>
  (clue.table ?? []).every((row, at) => row.every((digit) => allows(clue, digit, at + 1)));

function statePairs(clue: Clue, clues: readonly Clue[], wording: Wording): string {
  const link = isSymmetric(clue) ? "pair.with" : "pair.then";
  const rows = (clue.table ?? []).flatMap((row, at) =>
    row.length > 0 ? wording(link, { digit: symbolOf(at + 1), partners: row.map(symbolOf).join("/") }) : [],
  );
  const mark = letterFor(clue, clues) + (clue.name ? ` (${nameOf(clue)})` : "");
  return wording(clue.kind, { mark, pairs: rows.join(", ") || wording("pair.none") });
}

const PAIR_TABLE = {
  statementOf: statePairs,
  phrases: {
    pairs: "Neighbours along a line marked {mark} make one of these pairs: {pairs}.",
    "all-pairs": "Any two digits along a line marked {mark} make one of these pairs: {pairs}.",
    "pair.with": "{digit} with {partners}",
    "pair.then": "{digit} then {partners}",
    "pair.none": "none",
  },
  noun: "lettered line",
  hasTable: true,
  tableRows: "A row for each digit from 1: the digits that may follow it, or - for none.",
  roles: ROLES,
  fault({ kind, table = [] }: Clue, size: number): string | undefined {
    if (table.length !== size)
      return `the table of "${kind}" has a row for each of ${size} digits, not ${table.length}.`;
    const odd = table.flat().find((digit) => digit < 1 || digit > size);
    return odd === undefined ? undefined : `the table of "${kind}" has ${odd}, which is no digit from 1 to ${size}.`;
  },
} as const;

export const pairs: ClueRule = line({
  ...PAIR_TABLE,
  name: "pairs",
  title: "Pair table",
  statement: "Neighbours on a line with a letter in a circle make a pair that its table allows.",
  mayRevisit: true,
  holds: (digits, clue) => eachStep(digits, (first, second) => allows(clue, first, second)),
  conditions(squares, { table = [] }) {
    const partners = table.map(maskOf);
    return squares.slice(1).map((square, at) => ({ kind: "pair", squares: [squares[at], square], partners }));
  },
  demand: (clue) => `neighbours on it make a pair that ${sayRule(clue)} allows`,
  iss: "Pair",
  draw: drawnWith((place) => ring(place, 0.15)),
});

/** With more sets than this, pairs narrow a line sooner. */
const MOST_SETS = 500;

/** The sets of `count` digits that are all each other's partners, unless they are too many. */
function setsOfPartners(partners: readonly number[], count: number, size: number): number[] | undefined {
  let sets = [0];
  for (let taken = 0; taken < count && sets.length <= MOST_SETS; taken++) {
    const larger: number[] = [];
    for (const set of sets)
      for (let bit = highestDigit(set); bit < size; bit++) if (!(set & ~partners[bit])) larger.push(set | (1 << bit));
    sets = larger;
  }
  return sets.length <= MOST_SETS ? sets : undefined;
}

export const allPairs: ClueRule = line({
  ...PAIR_TABLE,
  name: "all-pairs",
  title: "Pair table, for any two",
  statement: "Any two digits on a line with a letter in a double circle make a pair that its table allows.",
  holds: (digits, clue) =>
    digits.every((first, at) => digits.slice(at + 1).every((second) => allows(clue, first, second))),
  entriesOf: ({ squares }) => squares.length,
  conditions(squares, clue, size) {
    const partners = (clue.table ?? []).map(maskOf);
    const neverRepeats = partners.every((mask, bit) => !((mask >> bit) & 1));
    const sets = neverRepeats && isSymmetric(clue) ? setsOfPartners(partners, squares.length, size) : undefined;
    if (sets) return [{ kind: "set", squares, sets }];
    return [
      ...(neverRepeats ? [{ kind: "distinct", squares } as const] : []),
      ...squares.flatMap((first, at) =>
        squares.slice(at + 1).map((second) => ({ kind: "pair", squares: [first, second], partners }) as const),
      ),
    ];
  },
  demand: (clue) => `any two of its digits make a pair that ${sayRule(clue)} allows`,
  iss: "PairX",
  draw: drawnWith((place) => [...ring(place, 0.2), disc("clue-line", place, 0.14)]),
});

/** A row is a state: 1 if the line may end there, and then the state that each digit leads to, or 0. */
export const machine: ClueRule = line({
  name: "machine",
  title: "State machine",
  noun: "lettered line",
  statement: "The digits along a line with a letter in a square obey the state machine that it carries.",
  statementOf: (clue, clues, wording) =>
    wording(clue.name ? "machine.named" : "machine", {
      mark: letterFor(clue, clues),
      name: nameOf(clue).replace(/\.$/, ""),
    }),
  phrases: {
    machine: "The digits along a line marked {mark} obey the state machine in the puzzle's text.",
    "machine.named": "The digits along a line marked {mark} obey this rule: {name}.",
  },
  squares: [1, ANY],
  hasTable: true,
  tableRows:
    "A row for each state from 1: 1 if the line may end there, else 0, then the next state for each digit, or 0.",
  mayRepeat: true,
  fault({ table = [] }, size) {
    if (table.length < 1 || table.length > MOST_ROWS)
      return `a machine has 1 to ${MOST_ROWS} states, not ${table.length}.`;
    const odd = table.findIndex((row) => row.length !== size + 1 || row[0] > 1 || Math.max(...row) > table.length);
    return odd < 0
      ? undefined
      : `state ${odd + 1} of the machine needs a 0 or 1, and then ${size} states from 0 to ${table.length}.`;
  },
  holds: (digits, { table = [] }) =>
    table[digits.reduce((state, digit) => state && table[state - 1][digit], 1) - 1]?.[0] === 1,
  entriesOf: ({ table = [] }) => table.length,
  conditions: (squares, { table = [] }, size) => [
    along(squares, size, {
      start: 1,
      next: (state: number, digit) => table[state - 1][digit] || undefined,
      accepts: (state) => table[state - 1][0] === 1,
    }),
  ],
  demand: (clue) => `its digits, in order, obey ${sayRule(clue)}`,
  iss: "NFA",
  roles: ROLES,
  draw: drawnWith((place) => ["clue-paper", "clue-line"].map((role) => box(role, moved(place, [1, 1], -0.14), 0.28))),
});
