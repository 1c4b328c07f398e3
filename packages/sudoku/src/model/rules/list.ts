// The rule table, in the orders that its readers need.
import type { Clue, Variant } from "../variant.js";
import * as entries from "./entries.js";
import { CLUE_SHAPES, type ClueRule, type Generated, type GridRule, type Rule, type Wording } from "./rule.js";

// What people have stored rests on two orders of the variants. Neither changes, and a variant that they lack comes last.
/** The order in which a generator applies them, and so what a seed gives. */
const SEED_ORDER = `killer jigsaw windoku diagonals falling-diagonal rising-diagonal disjoint anti-knight anti-king
  non-consecutive all-white all-black all-dots all-xv arrow thermo whisper renban xv kropki greater odd-even sandwich`;
/** The order of the parts of a game's title, under which its best time is kept. The best known come first. */
const TITLE_ORDER = `killer jigsaw diagonals thermo arrow kropki all-dots all-white all-black xv all-xv sandwich greater
  odd-even whisper renban windoku disjoint anti-knight anti-king non-consecutive falling-diagonal rising-diagonal`;

function inOrder<Named extends { readonly name: string }>(order: string, items: readonly Named[]): Named[] {
  const names = order.split(/\s+/);
  const placeOf = ({ name }: Named): number => (names.includes(name) ? names.indexOf(name) : names.length);
  return items.toSorted((one, other) => placeOf(one) - placeOf(other));
}

const byName = <Named extends { readonly name: string }>(items: readonly Named[]): ReadonlyMap<string, Named> =>
  new Map(items.map((item) => [item.name, item]));

const lineWidthOf = ({ shape, roles = {} }: ClueRule): number =>
  shape === "line" ? Math.max(0, ...Object.values(roles).map(({ strokeWidth = 0 }) => strokeWidth)) : 0;

export const RULES: readonly Rule[] = Object.values(entries).sort((one, other) => (one.name < other.name ? -1 : 1));

export const GRID_RULES: ReadonlyMap<string, GridRule> = byName(
  inOrder(
    SEED_ORDER,
    RULES.filter((rule): rule is GridRule => "conditions" in rule && !("shape" in rule)),
  ),
);

/** In the order of drawing, where no line hides a finer one. */
export const CLUE_RULES: ReadonlyMap<string, ClueRule> = byName(
  RULES.filter((rule): rule is ClueRule => "shape" in rule).sort(
    (one, other) =>
      CLUE_SHAPES.indexOf(one.shape) - CLUE_SHAPES.indexOf(other.shape) || lineWidthOf(other) - lineWidthOf(one),
  ),
);

export const GENERATED: ReadonlyMap<string, Generated> = byName(
  inOrder(
    SEED_ORDER,
    RULES.flatMap(({ generated }) => generated ?? []),
  ),
);

/** The names that `generate` takes as `rules`. Later releases may add more. */
export const VARIANTS: readonly string[] = [...GENERATED.keys()];

/** The title of each of `VARIANTS`, the best known first. */
export const VARIANT_TITLES: Readonly<Record<string, string>> = Object.fromEntries(
  inOrder(TITLE_ORDER, [...GENERATED.values()]).map(({ name, title }) => [name, title]),
);

/** Puts each rule that has parts in their place, where all of them are there. */
export function joinParts(names: Iterable<string>): Set<string> {
  const joined = new Set(names);
  for (const { name, parts } of GRID_RULES.values()) {
    if (parts?.every((part) => joined.has(part))) joined.add(name);
    if (joined.has(name)) for (const part of parts ?? []) joined.delete(part);
  }
  return joined;
}

/** The English of every phrase that states a rule, by key. Most keys are a rule's name. Placeholders stand in braces. */
export const STATEMENTS: Readonly<Record<string, string>> = Object.fromEntries([
  ...RULES.map(({ name, statement }) => [name, statement]),
  ...[...CLUE_RULES.values()].flatMap(({ phrases = {} }) => Object.entries(phrases)),
  ["fog", "A right digit clears the fog from its square and those around it."],
]);

export const inEnglish: Wording = (key, values = {}) =>
  STATEMENTS[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** The statements of the clues that carry their own rule, each once: of one kind, or of all. */
export function ownStatements(clues: readonly Clue[], wording: Wording, kind?: string): string[] {
  const stated = clues.flatMap((clue) =>
    (kind ?? clue.kind) === clue.kind ? (CLUE_RULES.get(clue.kind)?.statementOf?.(clue, clues, wording) ?? []) : [],
  );
  return [...new Set(stated)];
}

/** The rules that a variant adds to classic sudoku, each once. */
export function rulesIn({ regions, rules = [], clues = [] }: Partial<Variant> = {}): Rule[] {
  const used = [
    regions && entries.jigsaw,
    ...clues.map(({ kind }) => CLUE_RULES.get(kind)),
    ...rules.map((name) => GRID_RULES.get(name)),
  ];
  return [...new Set(used)].filter((rule) => rule !== undefined);
}

/** Those rules and any fog, a sentence or two each. */
export function statementsOf(variant: Variant, wording = inEnglish): string[] {
  const stated = rulesIn(variant).flatMap(({ name }) =>
    CLUE_RULES.get(name)?.statementOf ? ownStatements(variant.clues, wording, name) : wording(name),
  );
  return variant.fog ? [...stated, wording("fog")] : stated;
}
