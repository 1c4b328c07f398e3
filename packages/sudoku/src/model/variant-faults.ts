// What can be wrong with a variant, whatever its digits. Each check answers with a sentence, or nothing.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { symbolOf } from "./digits.js";
import { SudokuError } from "./error.js";
import { type Square, squareName } from "./grid.js";
import { CLUE_RULES, GRID_RULES } from "./rules/list.js";
import { ANY, type ClueRule, groupsOf, isLoop, range, total } from "./rules/rule.js";
import { ABOUT, type Clue, NO_BOXES, type Variant } from "./variant.js";

/** Far more than any puzzle has. */
export const MOST_CLUES = 2000;

const sayRange = ([least, most]: readonly [number, number], noun: string): string =>
  `${least === most ? least || "no" : most === ANY ? `at least ${least}` : `${least} to ${most}`} ${noun}${(most === ANY ? least : most) === 1 ? "" : "s"}`;

export function ruleFault(name: string, size: number): string | undefined {
  const rule = GRID_RULES.get(name);
  if (rule) return rule.fault?.(size);
  if (CLUE_RULES.has(name))
    return `${name} is a kind of clue, and no rule of the whole grid. Give it with its squares.`;
  return `there is no rule ${nameValue(name)}. The rules are ${[...GRID_RULES.keys()].join(", ")}.`;
}

export function squareFault(square: Square, size: number): string | undefined {
  const lines = [square?.row, square?.column];
  if (!lines.every(Number.isInteger)) return `a square is { row, column } in whole numbers, not ${nameValue(square)}.`;
  return lines.every((line) => line >= 0 && line < size)
    ? undefined
    : `${squareName(square)} is off the grid, which ends at r${size}c${size}.`;
}

const LONGEST_NAME = 200;

const areWhole = (numbers: readonly number[], least: number): boolean =>
  Array.isArray(numbers) && Array.from(numbers).every((number) => Number.isInteger(number) && number >= least);

function groupsFault({ kind, squares, groups }: Clue, { hasGroups }: ClueRule): string | undefined {
  if (!hasGroups) return groups === undefined ? undefined : `"${kind}" takes its squares as one group.`;
  return groups && areWhole(groups, 1) && groups.length > 1 && total(groups) === squares.length
    ? undefined
    : `"${kind}" takes its squares in two groups or more, such as r1c1 r1c2 / r5c5 r5c6.`;
}

function tableFault({ kind, table, name }: Clue, { hasTable }: ClueRule): string | undefined {
  if (!hasTable) return (table ?? name) === undefined ? undefined : `"${kind}" takes no table and no name.`;
  if (!Array.isArray(table) || !Array.from(table).every((row) => areWhole(row, 0)))
    return `"${kind}" needs a table, in rows of whole numbers.`;
  return name === undefined || (typeof name === "string" && name.length <= LONGEST_NAME)
    ? undefined
    : `the name of a table is a text of at most ${LONGEST_NAME} characters.`;
}

/** The first square that a clue, or one of its groups, has more often than it may. */
function repeatedIn(clue: Clue, rule: ClueRule): string | undefined {
  if (rule.mayRepeat) return undefined;
  return groupsOf(clue.squares.slice(rule.mayClose && isLoop(clue) ? 1 : 0).map(squareName), clue)
    .flatMap((names) =>
      names.filter((name, at) => (rule.mayRevisit ? name === names[at - 1] : names.indexOf(name) < at)),
    )
    .at(0);
}

/** What is wrong with a clue on a grid that has the rule "no-boxes" and no regions. */
export const boxlessFault = ({ kind }: Clue): string | undefined =>
  CLUE_RULES.get(kind)?.needsRegions ? `"${kind}" needs boxes or regions, and this puzzle has none.` : undefined;

export function clueFault(clue: Clue, size: number): string | undefined {
  const rule = CLUE_RULES.get(clue?.kind);
  if (!rule) return `there is no clue ${nameValue(clue?.kind)}. The clues are ${[...CLUE_RULES.keys()].join(", ")}.`;
  const { kind, squares, numbers } = clue;
  if (!Array.isArray(squares) || !Array.isArray(numbers)) return `"${kind}" needs arrays of squares and numbers.`;
  for (const [noun, { length }, limits] of [
    ["square", squares, rule.squares],
    ["number", numbers, rule.numbers ?? [0, 0]],
  ] as const) {
    if (length < limits[0] || length > limits[1]) return `"${kind}" takes ${sayRange(limits, noun)}, not ${length}.`;
  }
  const malformed = groupsFault(clue, rule) ?? tableFault(clue, rule);
  if (malformed) return malformed;
  // Groups may share squares, as the lines of a magic square do.
  if (squares.length > size * size * (rule.hasGroups ? 4 : 1)) return `"${kind}" has more squares than the grid.`;
  const odd = numbers.findIndex((number) => !Number.isInteger(number) || number < 0);
  if (odd >= 0) return `"${kind}" takes whole numbers from 0, not ${nameValue(numbers[odd])}.`;
  const offGrid = squares.map((square) => squareFault(square, size)).find(Boolean);
  if (offGrid) return offGrid;
  const again = repeatedIn(clue, rule);
  return again ? `"${kind}" has ${again} twice.` : rule.fault?.(clue, size);
}

/** `nameOf` gives a region the name that its writer knows it by. */
export function regionsFault(
  regions: readonly number[],
  size: number,
  nameOf = (region: number): string => String(region + 1),
): string | undefined {
  if (regions.length !== size * size)
    return `the regions cover ${regions.length} squares, but the grid has ${size * size}.`;
  for (const region of new Set(regions)) {
    const count = regions.filter((each) => each === region).length;
    if (count !== size) return `region ${nameOf(region)} has ${count} square${count === 1 ? "" : "s"}, not ${size}.`;
  }
  return undefined;
}

export function solutionFault(solution: string, size: number): string | undefined {
  if (solution.length !== size * size)
    return `the solution has ${solution.length} squares, but the grid has ${size * size}.`;
  const symbols = range(size + 1).map(symbolOf);
  const odd = [...solution].find((symbol) => !symbols.includes(symbol));
  return odd && `the solution has ${nameValue(odd)}, which is no digit of a ${size}x${size}.`;
}

/** A short text can ask for very large tables. So many entries take about a second and 400 MB to build. */
const MOST_ENTRIES = 5_000_000;
const FEWEST_ENTRIES = { own: 4, spread: 32 };

/** Whether sound clues are too large together. */
function bulkFault(clues: readonly Clue[], size: number): string | undefined {
  const entries = clues.map((clue) => {
    const rule = CLUE_RULES.get(clue.kind);
    const each = Math.max(rule?.entriesOf?.(clue) ?? 0, FEWEST_ENTRIES[rule?.spread ? "spread" : "own"]);
    return each * clue.squares.length * size;
  });
  if (total(entries) <= MOST_ENTRIES) return undefined;
  const { kind, squares } = clues[entries.indexOf(Math.max(...entries))];
  return `the clues need over ${MOST_ENTRIES.toLocaleString("en")} table entries, and "${kind}" at ${squareName(squares[0])} the most. Use fewer or shorter ones.`;
}

const FIELDS = [...ABOUT, "regions", "rules", "clues", "fog"];

function variantFault(variant: Variant, size: number): string | undefined {
  if (typeof variant !== "object" || variant === null) return `a variant is an object, not ${nameValue(variant)}.`;
  const stranger = Object.keys(variant).find((field) => !FIELDS.includes(field));
  if (stranger) return `a variant has no field ${nameValue(stranger)}.`;
  const { solution, regions = [], rules, clues, fog = [] } = variant;
  if (
    ABOUT.some((field) => typeof (variant[field] ?? "") !== "string") ||
    ![regions, rules, clues, fog].every(Array.isArray)
  )
    return "a variant has its title, author, text and solution as strings, and its regions, rules, clues and fog in arrays.";
  if (clues.length > MOST_CLUES) return `a puzzle has at most ${MOST_CLUES} clues, not ${clues.length}.`;
  const isBoxless = !variant.regions && rules.includes(NO_BOXES);
  return [
    solution && solutionFault(solution, size),
    variant.regions && regionsFault(regions, size),
    ...rules.map((name) => ruleFault(name, size)),
    ...clues.map((clue) => clueFault(clue, size) ?? (isBoxless ? boxlessFault(clue) : undefined)),
    ...fog.map((square) => squareFault(square, size)),
  ].find(Boolean);
}

const checked = new WeakMap<Variant, number>();

/** A copy that is known to be sound, with its regions numbered in reading order. */
export function checkVariant(variant: Variant, size: number): Variant {
  if (checked.get(variant) === size) return variant;
  const fault = variantFault(variant, size);
  if (fault) throw new SudokuError("bad-option", fault);
  const { title, author, text, solution, regions, rules, clues, fog } = variant;
  const bulk = bulkFault(clues, size);
  if (bulk) throw new SudokuError("too-large", bulk);
  const order = [...new Set(regions)];
  const copy: Variant = {
    ...(title && { title }),
    ...(author && { author }),
    ...(text && { text }),
    ...(solution && { solution }),
    ...(regions && { regions: regions.map((region) => order.indexOf(region)) }),
    // Regions take the place of the boxes already.
    rules: [...new Set(rules)].filter((name) => !(regions && name === NO_BOXES)),
    clues: clues.map(({ kind, squares, numbers, groups, table, name }) => ({
      kind,
      squares: squares.map(({ row, column }) => ({ row, column })),
      numbers: [...numbers],
      ...(groups && { groups: [...groups] }),
      ...(table && { table: table.map((row) => [...row]) }),
      ...(name && { name }),
    })),
    ...(fog && { fog: fog.map(({ row, column }) => ({ row, column })) }),
  };
  checked.set(copy, size);
  return copy;
}
