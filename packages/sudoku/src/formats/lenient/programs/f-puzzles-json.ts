// f-puzzles' JSON. Whatever in it is not known to be harmless is taken for a rule, and refused.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { Board } from "../../../model/board.js";
import { maskOf } from "../../../model/digits.js";
import { SIZES, squareName } from "../../../model/grid.js";
import { range } from "../../../model/rules/rule.js";
import { type Clue, hasRules, type Variant } from "../../../model/variant.js";
import { MOST_CLUES } from "../../../model/variant-faults.js";
import { NEGATIVES, SWITCHES } from "../../f-puzzles.js";
import { writeFields } from "../../fields.js";
import { refuse } from "../../native.js";
import { ruleNamedIn } from "../other-rules.js";
import { boxesOf } from "./areas.js";
import { cluesOf, type Item, itemOf, lacks, listOf, pathsOf } from "./f-puzzles-clues.js";

const NO_CLUES =
  /^(size|grid|title|author|ruleset|solution|negative|highlightConflicts|disabledlogic|truecandidatesoptions)$/;
const DRAWINGS = ["line", "cage", "text", "circle", "rectangle"];
/** Rules that have no clue to show for them, so that a setter may leave them to the text. */
const UNSEEN = /(anti.?)(knight|king|queen)|(knight|king).?s?.move|non.?consecutive|disjoint/gi;

const isSet = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function rulesOf(data: Item, clues: readonly Clue[]): string[] {
  const negatives = [data.negative ?? []].flat();
  const rules = new Set([
    ...Object.keys(SWITCHES).flatMap((key) => (data[key] ? SWITCHES[key][0] : [])),
    ...negatives.map(
      (name) =>
        Object.entries(NEGATIVES).find(([key]) => key === name)?.[1][0] ?? lacks(`a negative ${nameValue(name)}`),
    ),
  ]);
  const join = (parts: readonly string[], whole: string): void => {
    if (!parts.every((part) => rules.has(part))) return;
    for (const part of parts) rules.delete(part);
    rules.add(whole);
  };
  join(["rising-diagonal", "falling-diagonal"], "diagonals");
  join(["all-white", "all-black"], "all-dots");
  if (!clues.some(({ kind }) => kind === "white" || kind === "black")) join(["all-white"], "non-consecutive");
  return [...rules];
}

function regionsOf(squares: readonly Item[], size: number): number[] | undefined {
  const height = range(size).findLast((rows) => rows * rows <= size && size % rows === 0) ?? 1;
  const boxes = boxesOf(height, size / height);
  const regions = squares.map(({ region }, at) =>
    region === undefined ? boxes[at] : typeof region === "number" ? region : lacks("a square in no region"),
  );
  const order = [...new Set(regions)];
  return SIZES.some((side) => side === size) && regions.every((region, at) => order.indexOf(region) === boxes[at])
    ? undefined
    : regions;
}

/** A drawing is harmless if it only shows a clue. Any other stands for a rule that just the text explains. */
function checkDrawings(data: Item, clues: readonly Clue[]): void {
  const shown = clues.map(({ squares }) => new Set(squares.map(squareName)));
  for (const list of DRAWINGS) {
    for (const path of listOf(data[list]).flatMap((item) => pathsOf(itemOf(item)))) {
      const names = [...new Set(path.map(squareName))];
      if (names.length > 0 && !shown.some((clue) => names.every((name) => clue.has(name))))
        refuse(`this puzzle has a cosmetic ${list} at ${names[0]}, which may stand for a rule that cannot be read.`);
    }
  }
}

function checkRulesText({ ruleset }: Item, variant: Variant): void {
  if (typeof ruleset !== "string") return;
  const signs = hasRules(variant) ? (ruleset.match(UNSEEN) ?? []) : [ruleset];
  const fields = ["", ...writeFields(variant)].join("; ");
  const name = signs.map((sign) => ruleNamedIn(sign.replace("’", "'"), fields)).find(Boolean);
  if (name) refuse(`this puzzle's rules name ${nameValue(name)}, but its data lacks that rule.`);
}

export function boardOfFPuzzles(json: unknown): Board {
  const data = itemOf(json);
  const rows = listOf(data.grid).map(listOf);
  const size = rows.length;
  if (size < 4 || size > 16 || rows.some((row) => row.length !== size))
    refuse(`this grid has ${size} rows. It needs 4 to 16, each of as many squares.`);
  const squares = rows.flat().map(itemOf);
  const clues = Object.entries(data).flatMap(([list, items]) => {
    if (NO_CLUES.test(list) || DRAWINGS.includes(list) || Object.hasOwn(SWITCHES, list) || !isSet(items)) return [];
    return Array.isArray(items) ? items.flatMap((item) => cluesOf(list, itemOf(item), size)) : lacks(nameValue(list));
  });
  if (clues.length > MOST_CLUES) refuse(`a puzzle has at most ${MOST_CLUES} clues.`);
  const regions = regionsOf(squares, size);
  const title = typeof data.title === "string" ? data.title.trim() : "";
  const variant = { ...(title && { title }), ...(regions && { regions }), rules: rulesOf(data, clues), clues };
  const digitOf = (value: unknown): number => (typeof value === "object" ? 0 : Number(value ?? 0));
  const values = squares.map(({ value }) => digitOf(value));
  const limits = squares.map(({ givenPencilMarks }) => maskOf(listOf(givenPencilMarks).map(digitOf)));
  const marks = limits.some(Boolean) ? limits.map((mask) => mask || 2 ** size - 1) : undefined;
  const givens = new Board(
    values.map((digit, at) => (squares[at].given ? digit : 0)),
    marks,
    undefined,
    variant,
  );
  checkDrawings(data, clues);
  checkRulesText(data, variant);
  return givens.values.every((digit, at) => digit === values[at])
    ? givens
    : new Board(values, marks, givens, givens.variant);
}
