// The board of f-puzzles' JSON.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { Board } from "../../../model/board.js";
import { maskOf, symbolOf } from "../../../model/digits.js";
import { fail } from "../../../model/error.js";
import { hasBoxes, type Square, squareName, squaresAround } from "../../../model/grid.js";
import { GRID_RULES, joinParts } from "../../../model/rules/list.js";
import { range } from "../../../model/rules/rule.js";
import { unreadRule } from "../../../model/setter.js";
import { type Clue, NO_BOXES, type Variant } from "../../../model/variant.js";
import { MOST_CLUES } from "../../../model/variant-faults.js";
import { withoutNote } from "../../packing.js";
import { boxesOf, squaresWith } from "./areas.js";
import { cluesOf, LISTS } from "./f-puzzles-clues.js";
import { COSMETICS, checkCosmetics } from "./f-puzzles-cosmetics.js";
import {
  checkNames,
  type Fields,
  fieldsOf,
  type Item,
  itemOf,
  lacks,
  listOf,
  squareOf,
  textIn,
  valuesOf,
} from "./f-puzzles-fields.js";

/** Our rule for each of its switches, or for each member of its list `negative`. */
const rulesBy = (part: "switch" | "negative"): ReadonlyMap<unknown, string> =>
  new Map([...GRID_RULES.values()].flatMap(({ name, fPuzzles }) => (fPuzzles?.[part] ? [[fPuzzles[part], name]] : [])));
const [SWITCHES, NEGATIVES] = [rulesBy("switch"), rulesBy("negative")];

const UNDERSTOOD = {
  puzzle: [
    ...["size", "grid", "title", "author", "rules", "solution", "negative", "fogofwar", "foglight"],
    ...[...Array.from(SWITCHES.keys(), String), ...LISTS.keys(), ...COSMETICS],
  ],
  square: ["value", "given", "givenPencilMarks", "region", "parity"],
};

function rulesOf(fields: Fields, clues: readonly Clue[]): string[] {
  const negatives = valuesOf(fields, "negative")
    .flat()
    .filter((name) => name !== "foglight");
  const rules = joinParts([
    ...[...SWITCHES].flatMap(([key, name]) => (fields.some(([field]) => field === key) ? name : [])),
    ...negatives.map((key) => NEGATIVES.get(key) ?? lacks(`a negative ${nameValue(key)}`)),
  ]);
  const hasDots = clues.some(({ kind }) => kind === "white" || kind === "black");
  if (!hasDots && rules.delete("all-white")) rules.add("non-consecutive");
  return [...rules];
}

function regionsOf(squares: readonly Item[], size: number): number[] | undefined {
  const height = range(size).findLast((rows) => rows * rows <= size && size % rows === 0) ?? 1;
  const boxes = boxesOf(height, size / height);
  const regions = squares.map(({ region }, at) =>
    region === undefined ? boxes[at] : /^\d+$/.test(textIn(region)) ? Number(region) : lacks("a square in no region"),
  );
  const order = [...new Set(regions)];
  return hasBoxes(size) && regions.every((region, at) => order.indexOf(region) === boxes[at]) ? undefined : regions;
}

/** A jigsaw's disjoint groups are the first square of each region, the second of each, and so on. */
function disjointCages(regions: readonly number[], size: number): Clue[] {
  const areas = [...new Set(regions)].map((region) => squaresWith(regions, region));
  return range(size).map((at) => ({ kind: "cage", squares: areas.flatMap((area) => area[at] ?? []), numbers: [] }));
}

/** Early versions of f-puzzles keep odd and even in the square. */
const parityClues = (squares: readonly Item[], size: number): Clue[] =>
  squares.flatMap(({ parity }, at) => {
    if (!parity) return [];
    const kind = parity === "Even" ? "even" : parity === "Odd" ? "odd" : lacks(`the parity ${nameValue(parity)}`);
    return { kind, squares: [{ row: Math.floor(at / size), column: at % size }], numbers: [] };
  });

function fogOf(fields: Fields, size: number): Square[] | undefined {
  // A cage's value lists its squares in a text.
  const squaresIn = (name: string): Square[] =>
    valuesOf(fields, name)
      .flatMap((value) => (typeof value === "string" ? value.split(/[\s,]+|(?=r)/i) : listOf(value)))
      .map(squareOf);
  if (valuesOf(fields, "triggereffect").length > 0) lacks("fog that lifts by triggers");
  const clear = [...squaresIn("fogofwar").flatMap((lamp) => squaresAround(lamp, size)), ...squaresIn("foglight")];
  // SudokuPad takes a negative "foglight" as fog with no light.
  const hasFog = clear.length > 0 || valuesOf(fields, "negative").flat().includes("foglight");
  return hasFog ? [...new Map(clear.map((square) => [squareName(square), square])).values()] : undefined;
}

/** The digits of a solution, as a list or a text, with 0 for whatever leaves a square open. */
function digitsOfSolution(solution: unknown, size: number): number[] {
  const parts =
    typeof solution === "object"
      ? listOf(solution).flat()
      : textIn(solution).split(/,/.test(textIn(solution)) ? "," : "");
  if (parts.length !== size * size)
    fail(`this puzzle's solution has ${parts.length} squares, but its grid has ${size * size}.`);
  return parts.map(textIn).map((part) => {
    const digit = /^\d+$/.test(part) ? Number(part) : size > 9 && /^[a-g]$/i.test(part) ? Number.parseInt(part, 17) : 0;
    return digit <= size ? digit : lacks(`${nameValue(part)} in its solution`);
  });
}

/** Nothing if it says no more than the givens do. One that breaks the rules as read shows that they are misread. */
function solutionOf(written: readonly unknown[], givens: readonly number[], variant: Variant): string | undefined {
  const known = [...givens];
  for (const solution of written) {
    digitsOfSolution(solution, Math.sqrt(givens.length)).forEach((digit, at) => {
      if (digit && known[at] && digit !== known[at])
        throw unreadRule("do not fit the solution that it carries", variant);
      known[at] ||= digit;
    });
  }
  if (known.every((digit, at) => digit === givens[at])) return undefined;
  if (new Board(known, undefined, undefined, variant).clashes().length > 0)
    throw unreadRule("do not fit the solution that it carries", variant);
  return known.map(symbolOf).join("");
}

function variantOf(fields: Fields, squares: readonly Item[], size: number): Variant {
  const clues = fields
    .flatMap(([list, items]) =>
      LISTS.has(list) ? listOf(items).flatMap((item) => cluesOf(list, itemOf(item), size)) : [],
    )
    .concat(parityClues(squares, size));
  if (clues.length > MOST_CLUES) fail(`a puzzle has at most ${MOST_CLUES} clues.`);
  for (const list of COSMETICS) checkCosmetics(list, valuesOf(fields, list).flatMap(listOf).map(itemOf), clues);
  const [title, author, text] = ["title", "author", "rules"].map((name) =>
    [...new Set(valuesOf(fields, name).flat().map(textIn))].join(" ").trim(),
  );
  const [about, rules] = [{ title, author, text, fog: fogOf(fields, size) }, rulesOf(fields, clues)];
  if (squares.every(({ region }) => region === null))
    return {
      ...about,
      rules: rules.includes("disjoint") ? lacks("disjoint groups but no regions") : [NO_BOXES, ...rules],
      clues,
    };
  const regions = regionsOf(squares, size);
  if (!regions) return { ...about, rules, clues };
  if (rules.includes("disjoint")) clues.push(...disjointCages(regions, size));
  return { ...about, regions, rules: rules.filter((rule) => rule !== "disjoint"), clues };
}

/** `more` are fields besides those of the data. */
export function boardOfFPuzzles(json: Item, more: Fields = []): Board {
  // Our note names the fields that were filled in for other programs, and are not the setter's word.
  const { data: whole, note = "" } = withoutNote(json);
  const data = Object.fromEntries(Object.entries(whole).filter(([name]) => !note.split(" ").includes(name)));
  const rows = listOf(data.grid).map(listOf);
  const size = rows.length;
  if (size < 4 || size > 16 || rows.some((row) => row.length !== size))
    fail(`this grid has ${size} rows. It needs 4 to 16, each of as many squares.`);
  if (data.size && textIn(data.size) !== String(size))
    fail(`this grid has ${size} rows, but its size is given as ${nameValue(data.size)}.`);
  const [fields, squares] = [[...fieldsOf(data), ...more], rows.flat().map(itemOf)];
  checkNames(fields, UNDERSTOOD.puzzle, "puzzle");
  checkNames(squares.flatMap(Object.entries), UNDERSTOOD.square, "square");
  const digitOf = (value: unknown): number =>
    /^\d*$/.test(textIn(value)) ? Number(textIn(value)) : fail(`found ${nameValue(value)} in place of a digit.`);
  const values = squares.map(({ value }) => digitOf(value));
  const limits = squares.map(({ givenPencilMarks }) => maskOf(listOf(givenPencilMarks).map(digitOf)));
  const marks = limits.some(Boolean) ? limits.map((mask) => mask || 2 ** size - 1) : undefined;
  const given = values.map((digit, at) => (squares[at].given ? digit : 0));
  const variant = variantOf(fields, squares, size);
  const solution = solutionOf(valuesOf(fields, "solution"), given, variant);
  const givens = new Board(given, marks, undefined, { ...variant, ...(solution && { solution }) });
  return given.every((digit, at) => digit === values[at]) ? givens : new Board(values, marks, givens, givens.variant);
}
