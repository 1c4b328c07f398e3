import { type Signal, signal } from "@preact/signals";
import {
  GENERATE_OPTIONS,
  GENERATORS,
  type GenerateOptions,
  GRID_NAMES,
  GRIDS,
  LEVELS,
  type Outline,
  SHAPES,
} from "@puzzlestack/maze";
import * as v from "valibot";
import { type NamedOptions, optionIn } from "../../shared/session/named-options.js";
import { setting } from "../../shared/storage/setting.js";
import { optionOf, StoredOptions, wordsOf } from "../../shared/ui/generate-options.js";

/** What the table calls an option and its choices. `unset` renames the choice that leaves it out. */
export function wordsFor(name: keyof GenerateOptions, unset?: string): ReturnType<typeof wordsOf> {
  const option = optionOf(GENERATE_OPTIONS, name);
  return wordsOf({ ...option, unset: unset ?? option.unset });
}

/** What each choice offers. */
export const OFFERS = {
  grid: GRID_NAMES,
  finish: ["centre", "across"],
  shape: ["none", ...SHAPES, "word", "picture"],
  level: ["none", ...LEVELS],
  side: [5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500],
  rings: [4, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100],
  size: ["small", "medium", "large", "huge"],
  generator: GENERATORS,
} as const;

export type Offer<Name extends keyof typeof OFFERS> = (typeof OFFERS)[Name][number];

export interface Recipe {
  readonly grid: Signal<Offer<"grid">>;
  readonly finish: Signal<Offer<"finish">>;
  readonly shape: Signal<Offer<"shape">>;
  readonly word: Signal<string>;
  readonly picture: Signal<Outline | undefined>;
  readonly level: Signal<Offer<"level">>;
  readonly rows: Signal<Offer<"side">>;
  readonly columns: Signal<Offer<"side">>;
  readonly rings: Signal<Offer<"rings">>;
  /** A shape's size, since its rows and columns follow from its proportions. */
  readonly size: Signal<Offer<"size">>;
  readonly generator: Signal<Offer<"generator">>;
  readonly others: StoredOptions<GenerateOptions>;
}

/** The page fits these to the shape and the paper, or names its bests by them. */
const OWN_CONTROLS = ["grid", "shape", "text", "level", "rows", "columns", "algorithm", "finish"] as const;

const OUTLINE = v.object({ width: v.number(), rows: v.array(v.array(v.number())) });

function recipe(name: string): Recipe {
  const oneOf = <T extends string | number>(key: string, offers: readonly T[], initial = offers[0]): Signal<T> =>
    setting<T>(`${name}.${key}`, v.picklist(offers), initial);
  return {
    grid: oneOf("grid", OFFERS.grid),
    finish: oneOf("finish", OFFERS.finish),
    shape: oneOf("shape", OFFERS.shape),
    word: setting(`${name}.word`, v.string(), "Maze"),
    picture: setting<Outline | undefined>(`${name}.picture`, OUTLINE, undefined),
    level: oneOf("level", OFFERS.level),
    rows: oneOf("rows", OFFERS.side, 15),
    columns: oneOf("columns", OFFERS.side, 15),
    rings: oneOf("rings", OFFERS.rings, 8),
    size: oneOf("size", OFFERS.size, "medium"),
    generator: oneOf("generator", OFFERS.generator, "backtracker"),
    others: new StoredOptions(GENERATE_OPTIONS, name, OWN_CONTROLS),
  };
}

export const forPlay = recipe("maze");
export const forPrint = recipe("maze.print");
export const readsColumnsFirst = signal(false);
export const wallCharacters = signal("");

/** A level sets the size and the algorithm, so to name one of those is to leave the level. */
export function namedOptions(of: Recipe): NamedOptions {
  const custom = <T>(state: Signal<T>, choices: readonly T[], counts: () => boolean): NamedOptions[string] => ({
    choose(text) {
      optionIn(state, choices).choose(text);
      if (String(state.value) === text) of.level.value = "none";
    },
    chosen: () => (of.level.value === "none" && counts() ? String(state.value) : ""),
  });
  const [isWhole, isRound] = [(): boolean => of.shape.value === "none", (): boolean => GRIDS[of.grid.value].isRound];
  const rows = (): NamedOptions[string] =>
    isRound() ? custom(of.rings, OFFERS.rings, isWhole) : custom(of.rows, OFFERS.side, isWhole);
  return {
    grid: optionIn(of.grid, OFFERS.grid),
    shape: optionIn(of.shape, ["none", ...SHAPES]),
    rows: { choose: (text) => rows().choose(text), chosen: () => rows().chosen() },
    columns: custom(of.columns, OFFERS.side, () => isWhole() && !isRound()),
    algorithm: custom(of.generator, GENERATORS, () => GRIDS[of.grid.value].generators.includes(of.generator.value)),
    level: optionIn(of.level, OFFERS.level),
  };
}
