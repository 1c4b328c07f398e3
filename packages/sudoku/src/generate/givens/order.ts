// What a setter asks of a new puzzle's givens, checked. What is known to be impossible is refused before any search.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../model/error.js";
import { boxOf } from "../../model/grid.js";
import { baseRating, descriptionOf } from "../../solve/techniques/table.js";
import { type Target, targetOf } from "../difficulty.js";
import type { GenerateOptions } from "../generate.js";
import { requestOf } from "../rules/request.js";
import { orbitsOf, type Symmetry, symmetriesOf } from "../symmetry.js";
import { readPattern } from "./pattern.js";

export interface Order {
  readonly size: number;
  readonly rules: readonly string[];
  readonly clues: number | undefined;
  readonly isMinimal: boolean;
  readonly pattern: readonly boolean[] | undefined;
  /** The groups of squares that are given or empty together. */
  readonly orbits: readonly number[][];
  readonly target: Target | undefined;
  /** Such as "minimal 9x9 puzzle with 20 clues that is easy". */
  readonly description: string;
}

/** The fewest clues of a classic puzzle: proved up to 9x9, and above that the fewest that anyone has found. */
const FEWEST: Readonly<Record<number, number>> = { 4: 4, 6: 8, 9: 17, 12: 30, 16: 55 };
/** The most clues that a minimal classic puzzle is known to have. */
const MOST_MINIMAL: Readonly<Record<number, number>> = { 4: 6, 9: 40 };

function checkClassicCount(clues: number, size: number, symmetry: Symmetry, isMinimal: boolean): void {
  const kind = `${size}x${size} sudoku`;
  if (clues < FEWEST[size])
    fail(
      `no ${kind} with ${clues} clues ${size > 9 ? "is known to have" : "has"} one solution: the fewest is ${FEWEST[size]}.`,
      "bad-option",
    );
  if (size === 9 && clues === 17 && (symmetry === "rotational" || symmetry === "mirror"))
    fail(`no ${kind} with 17 clues is known to have ${symmetry} symmetry. Ask for 18 or more.`, "bad-option");
  if (isMinimal && clues > MOST_MINIMAL[size])
    fail(`no minimal ${kind} is known with ${clues} clues: the most is ${MOST_MINIMAL[size]}.`, "bad-option");
}

/** Two empty lines that run through the same boxes could change places in any solution. */
function checkLines(pattern: readonly boolean[], size: number): void {
  const box = boxOf(size);
  const ways = [
    { lines: "rows", group: box.rows, lineOf: (square: number) => Math.floor(square / size) },
    { lines: "columns", group: box.columns, lineOf: (square: number) => square % size },
  ];
  for (const { lines, group, lineOf } of ways) {
    const used = new Set(pattern.flatMap((isGiven, square) => (isGiven ? lineOf(square) : [])));
    const empty = Array.from({ length: size }, (_, line) => line).filter((line) => !used.has(line));
    const at = empty.findIndex((line, index) => Math.floor(line / group) === Math.floor(empty[index + 1] / group));
    if (at >= 0)
      fail(
        `${lines} ${empty[at] + 1} and ${empty[at + 1] + 1} of the pattern are empty and share their boxes, so they could change places in any solution. Put a given in one.`,
        "bad-option",
      );
  }
}

function checkPattern(pattern: readonly boolean[], { size, clues, symmetry = "none" }: GenerateOptions): void {
  const [side, count] = [Math.sqrt(pattern.length), pattern.filter(Boolean).length];
  if (size !== undefined && size !== side)
    fail(`the pattern is ${side}x${side}, but the size is ${nameValue(size)}.`, "bad-option");
  if (clues !== undefined && clues !== count)
    fail(`the pattern has ${count} givens, but clues is ${nameValue(clues)}.`, "bad-option");
  if (symmetry !== "none" && !symmetriesOf(pattern).includes(symmetry))
    fail(`the pattern has no ${symmetry} symmetry. Leave the symmetry out.`, "bad-option");
}

function checkRules(rules: readonly string[], size: number): string {
  const { isKiller, layers, description } = requestOf(rules, size);
  const marked = isKiller ? "killer" : layers[0]?.name;
  if (marked)
    fail(
      `clues, minimal and pattern are for puzzles whose only clues are digits, and ${marked} has others.`,
      "bad-option",
    );
  return description;
}

const LAST_SQUARE = baseRating("last square");
const { rating: IN_REGION = 0, highest: IN_LINE = 0 } = descriptionOf("hidden single");

/** With fewer blanks than a rectangle's, some row or column always has a last square. */
const RECTANGLE = 4;
/** Five blanks leave a last square, and a rectangle with one solution has a single. */
const PAST_SINGLES = 6;
/** Fewer always leave a classic puzzle of any size a hidden single in a box: scripts/fewest-blanks.ts tries them all. */
const PAST_BOX_SINGLES = 11;

/** The fewest blanks of a puzzle that is rated at least so high. Each bound is proved. */
function fewestBlanks(rating: number, isClassic: boolean): number {
  if (isClassic && rating > IN_REGION) return PAST_BOX_SINGLES;
  return rating > IN_LINE ? PAST_SINGLES : rating > LAST_SQUARE ? RECTANGLE : 1;
}

/** How many of a pattern's blanks are left once every last square is filled, whatever its digits are. */
function blanksPastLastSquares(pattern: readonly boolean[], hasBoxes: boolean): number {
  const size = Math.sqrt(pattern.length);
  const box = hasBoxes ? boxOf(size) : { rows: 1, columns: size };
  const unitsOf = (square: number): string[] => {
    const [row, column] = [Math.floor(square / size), square % size];
    return [`r${row}`, `c${column}`, `${Math.floor(row / box.rows)},${Math.floor(column / box.columns)}`];
  };
  for (let blanks = pattern.flatMap((isGiven, square) => (isGiven ? [] : [unitsOf(square)])); ; ) {
    const units = blanks.flat();
    const left = blanks.filter((own) => own.every((unit) => units.indexOf(unit) !== units.lastIndexOf(unit)));
    if (left.length === blanks.length) return left.length;
    blanks = left;
  }
}

/** A difficulty, a need for rules and a need for every given each take some blanks. */
function checkBlanks({ size, rules, clues, isMinimal, pattern, target }: Order, kind: string): void {
  if (clues === undefined) return;
  const needs = [
    { blanks: fewestBlanks(target?.lowest ?? 0, rules.length === 0), wanted: `${kind} puzzle ${target?.description}` },
    { blanks: rules.some((rule) => rule !== "jigsaw") ? RECTANGLE : 1, wanted: `${kind} puzzle that needs its rules` },
  ];
  const [{ blanks, wanted }] = needs.sort((one, other) => other.blanks - one.blanks);
  const area = size * size;
  // A full row could lose any one of its givens.
  if (isMinimal && clues > area - size)
    fail(`no minimal ${kind} puzzle has ${clues} clues, since they fill a row. Ask for far fewer.`, "bad-option");
  if (clues > area - blanks) fail(`no ${wanted} has ${clues} clues. Ask for ${area - blanks} or fewer.`, "bad-option");
  if (!pattern || blanks === 1) return;
  const left = blanksPastLastSquares(pattern, !rules.includes("jigsaw"));
  if (left < blanks)
    fail(
      `no ${wanted} has this pattern of ${clues} givens: filling each unit's last square leaves ${left} blanks, and it takes ${blanks}. Leave out more givens.`,
      "bad-option",
    );
}

export function orderOf(options: GenerateOptions): Order {
  const { rules = [], symmetry = "none", minimal: isMinimal = false } = options;
  const pattern = options.pattern === undefined ? undefined : readPattern(options.pattern);
  if (pattern) checkPattern(pattern, options);
  const size = pattern ? Math.sqrt(pattern.length) : (options.size ?? 9);
  const clues = pattern ? pattern.filter(Boolean).length : options.clues;
  const kind = checkRules(rules, size).trim();
  const [area, isClassic] = [size * size, rules.length === 0];
  const orbits = orbitsOf({ size, area }, pattern ? "none" : symmetry);
  if (clues !== undefined) {
    if (clues >= area)
      fail(`clues is a whole number below ${area} for a ${size}x${size}, not ${nameValue(clues)}.`, "bad-option");
    if (isClassic) checkClassicCount(clues, size, symmetry, isMinimal);
    else if (clues < size - 1 && !rules.includes("non-consecutive"))
      fail(`a ${kind} puzzle needs at least ${size - 1} clues, or two digits could change places.`, "bad-option");
    if (clues % 2 === 1 && orbits.every((orbit) => orbit.length === 2))
      fail(
        `${symmetry} symmetry pairs every square of a ${size}x${size}, so it cannot give ${clues} clues. Ask for an even number.`,
        "bad-option",
      );
  }
  if (pattern && isClassic) checkLines(pattern, size);
  const target = targetOf(options, isClassic ? size : 16);
  const description = [
    isMinimal && "minimal",
    `${kind} puzzle`,
    pattern ? "in this pattern" : clues !== undefined && `with ${clues} clues`,
    !pattern && symmetry !== "none" && `in ${symmetry} symmetry`,
    target?.description,
  ];
  const order = {
    size,
    rules,
    clues,
    isMinimal,
    pattern,
    orbits,
    target,
    description: description.filter(Boolean).join(" "),
  };
  checkBlanks(order, kind);
  return order;
}
