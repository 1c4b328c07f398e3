// The fields of f-puzzles' JSON, which may hold anything. Each is understood, or known to change no answer, or refused.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../../model/error.js";
import type { Square } from "../../../model/grid.js";

export type Item = Readonly<Record<string, unknown>>;
export type Fields = readonly (readonly [name: string, value: unknown])[];

/** What changes no answer: settings of editors and solvers, messages, styles, and a player's marks. */
const INERT = {
  puzzle:
    /^(id|source|url|date|version|difficulty|highlightConflicts|disabledlogic|truecandidatesoptions|triggereffect|msg\w+|(success)?message|customstyle)$/i,
  square: /^(c|cArray|highlight|(center|corner)PencilMarks|candidates)$/,
  clue: /^((outline|font|base)C|width|height|size)$/,
};

/** Any words about a puzzle may hold a rule, so they are all kept as its text. */
const PROSE = /^(ruleset|description|(comment|note|remark)s?)$/;

export const lacks = (name: string): never => fail(`this puzzle has ${name}, a rule that cannot be read.`);

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value
    : (value ?? undefined) === undefined
      ? []
      : fail(`found ${nameValue(value)} in place of a list.`);

export const itemOf = (value: unknown): Item =>
  typeof value === "object" && value !== null
    ? (value as Item)
    : fail(`found ${nameValue(value)} in place of an object.`);

/** A cage holds its value as text, "false" too. */
const isSet = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value) && value !== "false";

export const textIn = (value: unknown): string =>
  typeof value === "object" && value !== null
    ? fail(`found ${nameValue(value)} in place of a text.`)
    : String(value ?? "").trim();

/** Refuses any field that is set, and is neither understood nor inert. */
export function checkNames(fields: Fields, understood: readonly string[], owner: keyof typeof INERT): void {
  for (const [name, value] of fields)
    if (isSet(value) && !understood.includes(name) && !INERT[owner].test(name))
      lacks(owner === "puzzle" ? nameValue(name) : `${nameValue(name)} on a ${owner}`);
}

export function squareOf(name: unknown): Square {
  const [, row, column] =
    (typeof name === "string" && /^R(\d+)C(\d+)$/i.exec(name)) || fail(`${nameValue(name)} is not a square.`);
  return { row: Number(row) - 1, column: Number(column) - 1 };
}

/** Each of an item's lines, or else its squares. */
export const pathsOf = ({ lines, cells, cell }: Item): Square[][] =>
  (lines ? listOf(lines) : [cells ?? (cell ? [cell] : [])]).map((path) => listOf(path).map(squareOf));

/** SudokuPad draws no cage whose value is "name: value" or a light in the fog, and takes it as a field. */
function fieldInCage(list: string, { value, cells }: Item): [string, unknown] | undefined {
  // A killer cage of several squares keeps its digits apart, whatever it says.
  if (typeof value !== "string" || (list === "killercage" && listOf(cells).length > 1)) return undefined;
  if (value === "FOW" || value === "FOGLIGHT") return [value === "FOW" ? "fogofwar" : "foglight", cells];
  const [, name, rest] = /^([a-z]+):(.*)/is.exec(value) ?? [];
  return name ? [name.toLowerCase(), rest.trim()] : undefined;
}

/** A puzzle's fields that are set, with those of SudokuPad's metadata and cages among them. A name may come twice. */
export function fieldsOf({ metadata, metaData, ...own }: Item): Fields {
  return [own, metadata ?? {}, metaData ?? {}]
    .flatMap((part) => Object.entries(itemOf(part)))
    .flatMap(([name, value]): [string, unknown][] =>
      name === "cage" || name === "killercage"
        ? listOf(value).map((cage) => fieldInCage(name, itemOf(cage)) ?? [name, [cage]])
        : [[PROSE.test(name) ? "rules" : name, value]],
    )
    .filter(([, value]) => isSet(value));
}

export const valuesOf = (fields: Fields, name: string): unknown[] =>
  fields.filter(([each]) => each === name).map(([, value]) => value);
