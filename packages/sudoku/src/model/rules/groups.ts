// Clues that compare several groups of squares: clones, groups of the same digits, and groups of one sum.
import type { Shape } from "@puzzlestack/stack/puzzle";
import type { Condition } from "../constraint.js";
import { squareName } from "../grid.js";
import type { Clue } from "../variant.js";
import { drawOutline, piecesOf } from "./cage.js";
import { centreOf, letterOf, moved, type Sheet, shade, words } from "./pen.js";
import { ANY, type ClueRule, equalSumsOf, groupsOf, stepPairs, total } from "./rule.js";

interface GroupRule extends Omit<ClueRule, "shape" | "squares" | "holds" | "conditions" | "say"> {
  /** Such as "clone". */
  readonly noun: string;
  readonly demand: string;
  /** Whether the digits of two groups agree. */
  agree(one: readonly number[], other: readonly number[]): boolean;
  /** The same, as conditions on their squares. */
  match(one: readonly number[], other: readonly number[], size: number): Condition[];
}

/** Up to so many groups, each is matched with every other, which narrows more than a chain of them does. */
const MOST_MATCHED = 9;

function compared({ noun, demand, agree, match, ...rule }: GroupRule): ClueRule {
  const labelOf = (clue: Clue): string => {
    const firsts = groupsOf(clue.squares, clue).map(([first]) => squareName(first));
    return `the ${noun} at ${firsts.slice(0, -1).join(", ")} and ${firsts.at(-1)}`;
  };
  return {
    ...rule,
    shape: "area",
    squares: [2, ANY],
    hasGroups: true,
    holds: (digits, clue) => groupsOf(digits, clue).every((group, _, [first]) => agree(first, group)),
    conditions: (squares, clue, size) =>
      groupsOf(squares, clue).flatMap((one, at, groups) =>
        groups
          .slice(at + 1, groups.length > MOST_MATCHED ? at + 2 : undefined)
          .flatMap((other) => match(one, other, size)),
      ),
    say: (clue) => ({ label: labelOf(clue), demand }),
  };
}

const unevenFault = ({ kind, groups = [] }: Clue): string | undefined =>
  new Set(groups).size > 1 ? `the groups of "${kind}" need as many squares each, not ${groups.join(", ")}.` : undefined;

const letterFor = (clue: Clue, { clues }: Sheet): string =>
  letterOf(clues.filter(({ groups }) => groups).indexOf(clue));

/** Outlines each group under the clue's letter and its own number, which ties together the pieces of a scattered one. */
const outlined =
  (role: string, sign: string) =>
  (clue: Clue, sheet: Sheet): Shape[] =>
    groupsOf(clue.squares, clue).flatMap((group, at) =>
      piecesOf(group).flatMap((piece) => drawOutline(role, piece, `${sign}${letterFor(clue, sheet)}${at + 1}`, sheet)),
    );

export const clone = compared({
  name: "clone",
  title: "Clone",
  noun: "clone",
  how: "Drag over one copy, then over the next in the same order.",
  statement: "Shaded clones hold the same digits: squares with the same small label are equal.",
  demand: "its copies have the same digit in the same place",
  fault: unevenFault,
  agree: (one, other) => one.every((digit, at) => digit === other[at]),
  match: (one, other, size) =>
    one.flatMap((square, at) => (square === other[at] ? [] : stepPairs([square, other[at]], size, Object.is))),
  words: { besideSudoku: "clones?", keptBy: /clone|same-digits/ },
  fPuzzles: { lists: ["clone"], cosmetic: "cage" },
  roles: {
    clone: {
      fill: "#e6e0f2",
      isUnderGrid: true,
      light: { fill: "#7050b030" },
      dark: { fill: "#b59cf030" },
      paper: { fill: 0.88 },
    },
  },
  draw: (clue, sheet) =>
    groupsOf(clue.squares.map(centreOf), clue).flatMap((group) =>
      group.flatMap((centre, at) => [
        shade("clone", centre),
        words("clue-text", moved(centre, [0.32, 0.37], 1), 0.19, `${letterFor(clue, sheet)}${at + 1}`),
      ]),
    ),
});

export const sameDigits = compared({
  name: "same-digits",
  title: "Same digits",
  noun: "set of matching groups",
  how: "Drag over one group, or tap its squares. Then do the next.",
  statement: "Groups marked =A1, =A2 and so on hold the same digits, each as often, in any order.",
  demand: "each group holds the same digits, in any order",
  fault: unevenFault,
  agree: (one, other) => String(one.toSorted()) === String(other.toSorted()),
  match: (one, other, size) =>
    one.length === 1 && one[0] !== other[0]
      ? stepPairs([...one, ...other], size, Object.is)
      : [...equalSumsOf([one, other]), { kind: "same", squares: [...one, ...other] }],
  iss: "SameValues",
  roles: { "same-digits": { stroke: "#7050b0", strokeWidth: 0.025, dark: { stroke: "#b59cf0" }, paper: { line: 0 } } },
  draw: outlined("same-digits", "="),
});

export const equalSums = compared({
  name: "equal-sums",
  title: "Equal sums",
  noun: "set of equal sums",
  how: "Drag over one group, or tap its squares. Then do the next.",
  statement: "Groups marked +A1, +A2 and so on all have the same sum.",
  demand: "each group adds up to the same",
  agree: (one, other) => total(one) === total(other),
  match: (one, other) => equalSumsOf([one, other]),
  words: { anywhere: "equal.?sums?", keptBy: /equal-sums|region-sum/ },
  iss: "EqualSum",
  roles: {
    "equal-sums": {
      stroke: "#b0551d",
      strokeWidth: 0.025,
      dashes: [0.2, 0.05],
      dark: { stroke: "#e8a070" },
      paper: { line: 0 },
    },
  },
  draw: outlined("equal-sums", "+"),
});
