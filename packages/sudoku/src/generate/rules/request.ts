// What a caller asks of a new puzzle with rules, checked.
import { checkChoice, nameValue } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import { SIZES } from "../../model/grid.js";
import { GRID_RULES } from "../../model/rules/list.js";
import { ruleFault } from "../../model/variant-faults.js";
import type { Layer } from "./layers/layer.js";
import { LAYERS } from "./layers/list.js";

/** The names that `generate` takes as `rules`. Later releases may add more. */
export const VARIANTS: readonly string[] = [
  ...new Set(["killer", "jigsaw", ...GRID_RULES.keys(), ...LAYERS.map(({ name }) => name)]),
];

export interface Request {
  readonly size: number;
  readonly isJigsaw: boolean;
  readonly isKiller: boolean;
  /** The rules of the whole grid. */
  readonly rules: readonly string[];
  readonly layers: readonly Layer[];
  /** Such as "9x9 killer, diagonals". */
  readonly description: string;
}

/** Names that together say just what the first does. */
const WHOLES = [
  ["diagonals", "falling-diagonal", "rising-diagonal"],
  ["all-dots", "all-white", "all-black"],
];
/** A name, and one that leaves it nothing to show. */
const RIVALS = [
  ["all-white", "non-consecutive"],
  ["kropki", "all-dots"],
  ["xv", "all-xv"],
];

function refuse(fault: string | undefined): void {
  if (fault) throw new SudokuError("bad-option", fault);
}

function sizeFault(size: number, isJigsaw: boolean): string | undefined {
  if (isJigsaw ? Number.isInteger(size) && size >= 4 && size <= 16 : SIZES.some((side) => side === size)) return;
  return isJigsaw
    ? `a jigsaw's size is from 4 to 16, not ${nameValue(size)}.`
    : `the size is one of ${SIZES.join(", ")}, not ${nameValue(size)}. Only a jigsaw has others.`;
}

export function requestOf(asked: readonly string[], size: number): Request {
  if (!Array.isArray(asked)) refuse(`the rules are an array of names, such as ["killer"], not ${nameValue(asked)}.`);
  for (const name of asked) checkChoice("a rule", name, VARIANTS, SudokuError);
  const wanted = new Set(asked);
  for (const [whole, ...parts] of WHOLES) {
    if (parts.every((part) => wanted.has(part))) wanted.add(whole);
    if (wanted.has(whole)) for (const part of parts) wanted.delete(part);
  }
  for (const [name, rival] of RIVALS)
    if (wanted.has(name) && wanted.has(rival)) refuse(`${rival} leaves ${name} no mark to show. Choose one of them.`);
  const names = VARIANTS.filter((name) => wanted.has(name));
  const [isJigsaw, rules] = [wanted.has("jigsaw"), names.filter((name) => GRID_RULES.has(name))];
  refuse(sizeFault(size, isJigsaw));
  for (const rule of rules) refuse(ruleFault(rule, size));
  const layers = LAYERS.filter(({ name }) => wanted.has(name));
  return {
    size,
    isJigsaw,
    isKiller: wanted.has("killer"),
    rules,
    layers,
    description: `${size}x${size} ${names.join(", ")}`,
  };
}
