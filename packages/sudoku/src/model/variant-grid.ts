import type { Constraint } from "./constraint.js";
import { buildGrid, type Grid, gridOf, regionsOf } from "./grid.js";
import { CLUE_RULES, GRID_RULES } from "./rules/list.js";
import type { Clue, Variant } from "./variant.js";
import { hasRules, NO_BOXES } from "./variant.js";

const grids = new WeakMap<Variant, Grid>();

/** The constraints of a clue that is known to be sound. */
export function constraintsOf(clue: Clue, size: number, regions: readonly number[]): Constraint[] {
  const rule = CLUE_RULES.get(clue.kind);
  if (!rule) return [];
  const source = { rule: clue.kind, ...rule.say(clue) };
  const squares = clue.squares.map(({ row, column }) => row * size + column);
  return rule.conditions(squares, clue, size, regions).map((condition) => ({ ...condition, source }));
}

/** The units, peers and constraints of a variant that is known to be sound. */
export function gridFor(size: number, variant: Variant | undefined): Grid {
  if (!hasRules(variant)) return gridOf(size);
  const known = grids.get(variant);
  if (known) return known;
  const ofRules = variant.rules.flatMap((rule) =>
    (GRID_RULES.get(rule)?.conditions(size, variant) ?? []).map(
      ({ label, demand, ...condition }): Constraint => ({ ...condition, source: { rule, label, demand } }),
    ),
  );
  const layout = variant.regions ?? (variant.rules.includes(NO_BOXES) ? "none" : undefined);
  const regions = regionsOf(size, layout);
  const grid = buildGrid(size, layout, [
    ...ofRules,
    ...variant.clues
      .flatMap((clue) => CLUE_RULES.get(clue.kind)?.spread?.(clue, size, variant.clues) ?? clue)
      .flatMap((clue) => constraintsOf(clue, size, regions)),
  ]);
  grids.set(variant, grid);
  return grid;
}
