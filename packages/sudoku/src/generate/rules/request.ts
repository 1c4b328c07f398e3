// What a caller asks of a new puzzle with rules, checked.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../model/error.js";
import { hasBoxes, SIZES } from "../../model/grid.js";
import { GENERATED, GRID_RULES, joinParts } from "../../model/rules/list.js";
import type { Layout } from "../../model/rules/rule.js";
import { ruleFault } from "../../model/variant-faults.js";

export interface Request {
  readonly size: number;
  readonly isJigsaw: boolean;
  readonly isKiller: boolean;
  /** The rules of the whole grid. */
  readonly rules: readonly string[];
  /** The variants that lay clues, in the order that they get their pick of the room. */
  readonly layers: readonly { readonly name: string; readonly layout: Layout }[];
  /** Such as "9x9 killer, diagonals". */
  readonly description: string;
}

function sizeFault(size: number, isJigsaw: boolean): string | undefined {
  if (isJigsaw ? Number.isInteger(size) && size >= 4 && size <= 16 : hasBoxes(size)) return;
  return isJigsaw
    ? `a jigsaw's size is from 4 to 16, not ${nameValue(size)}.`
    : `the size is one of ${SIZES.join(", ")}, not ${nameValue(size)}. Only a jigsaw has others.`;
}

export function requestOf(asked: readonly string[], size: number): Request {
  const wanted = joinParts(asked);
  const variants = [...GENERATED.values()].filter(({ name }) => wanted.has(name));
  const names = variants.map(({ name }) => name);
  const [isJigsaw, rules] = [wanted.has("jigsaw"), names.filter((name) => GRID_RULES.has(name))];
  const fault =
    variants
      .map(
        ({ name, rival }) =>
          rival && wanted.has(rival) && `${rival} leaves ${name} no mark to show. Choose one of them.`,
      )
      .find(Boolean) ||
    sizeFault(size, isJigsaw) ||
    variants.map(({ fault }) => fault?.(size)).find(Boolean) ||
    rules.map((rule) => ruleFault(rule, size)).find(Boolean);
  if (fault) fail(fault, "bad-option");
  const layers = variants.flatMap(({ name, layout }) => (layout ? { name, layout: layout(size) } : []));
  return {
    size,
    isJigsaw,
    isKiller: wanted.has("killer"),
    rules,
    layers,
    description: `${size}x${size} ${names.join(", ")}`,
  };
}
