// Every technique, described once. It imports no finder, so a bundle can list techniques without them: see finders.ts.
import { nameValue, nearestName } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import { list } from "./words.js";

interface Description {
  readonly family: string;
  /** The rating of its easiest form, which the harder ones add to. A technique of the rules has none. */
  readonly rating?: number;
  /** The rating of its hardest form. Only a technique on the ladder has one. */
  readonly highest?: number;
  /**
   * The smallest grid that can need it, if that is above 6x6. In a smaller one, a large subset or fish leaves an easier
   * one in the other places, no wing has seven digits, and direct pointing finds all that direct claiming does.
   */
  readonly leastSize?: number;
  /** Its names in books and other programs. Letter case, punctuation, a plural and the spelling of "colour" need none. */
  readonly aliases?: readonly string[];
}

const SINGLES = "Singles";
const LOCKED = "Locked candidates";
const SUBSETS = "Pairs, triples and quads";
const FISH = "Fish";
const ONE_DIGIT = "Patterns of one digit";
const WINGS = "Wings";
const UNIQUENESS = "Uniqueness";
const COLOURING = "Colouring";
const ALMOST_LOCKED = "Almost locked sets";
const CHAINS = "Chains";
const FORCING = "Forcing chains";
const RULES = "For puzzles with rules";

const TABLE = {
  // The ladder's, by which puzzles are rated and generated.
  "last square": {
    family: SINGLES,
    rating: 1,
    highest: 1,
    aliases: ["full house", "last digit", "last cell", "open single"],
  },
  "hidden single": { family: SINGLES, rating: 1.2, highest: 1.5, aliases: ["unique candidate", "pinned digit"] },
  "direct pointing": { family: LOCKED, rating: 1.7, highest: 1.7 },
  "direct claiming": { family: LOCKED, rating: 1.9, highest: 1.9, leastSize: 12 },
  "direct hidden pair": { family: SUBSETS, rating: 2, highest: 2 },
  "naked single": {
    family: SINGLES,
    rating: 2.3,
    highest: 2.3,
    aliases: ["sole candidate", "obvious single", "forced digit"],
  },
  "direct hidden triple": { family: SUBSETS, rating: 2.5, highest: 2.5 },
  pointing: {
    family: LOCKED,
    rating: 2.6,
    highest: 2.6,
    aliases: ["pointing pair", "pointing triple", "locked candidates type 1", "locked candidates 1"],
  },
  claiming: {
    family: LOCKED,
    rating: 2.8,
    highest: 2.8,
    aliases: ["box/line reduction", "line/box reduction", "locked candidates type 2", "locked candidates 2"],
  },
  "naked pair": { family: SUBSETS, rating: 3, highest: 3, aliases: ["locked pair", "obvious pair", "naked twin"] },
  "X-Wing": { family: FISH, rating: 3.2, highest: 3.2 },
  "hidden pair": { family: SUBSETS, rating: 3.4, highest: 3.4, aliases: ["hidden twin"] },
  "naked triple": {
    family: SUBSETS,
    rating: 3.6,
    highest: 3.6,
    aliases: ["locked triple", "obvious triple", "naked triplet"],
  },
  swordfish: { family: FISH, rating: 3.8, highest: 3.8 },
  "hidden triple": { family: SUBSETS, rating: 4, highest: 4, leastSize: 9, aliases: ["hidden triplet"] },
  skyscraper: { family: ONE_DIGIT, rating: 4, highest: 4.3 },
  "two-string kite": { family: ONE_DIGIT, rating: 4.1, highest: 4.3, aliases: ["2-string kite", "kite"] },
  "turbot fish": { family: ONE_DIGIT, rating: 4.1, highest: 4.3, aliases: ["turbot", "turbot crane", "crane"] },
  "XY-Wing": { family: WINGS, rating: 4.2, highest: 4.2, aliases: ["Y-Wing", "bent triple"] },
  "XYZ-Wing": { family: WINGS, rating: 4.4, highest: 4.4 },
  "unique rectangle": { family: UNIQUENESS, rating: 4.5, highest: 4.8, aliases: ["UR", "uniqueness test"] },
  "unique loop": { family: UNIQUENESS, rating: 4.6, highest: 5.3 },
  "naked quad": { family: SUBSETS, rating: 5, highest: 5, leastSize: 9, aliases: ["naked quadruple"] },
  jellyfish: { family: FISH, rating: 5.2, highest: 5.2, leastSize: 9 },
  "hidden quad": { family: SUBSETS, rating: 5.4, highest: 5.4, leastSize: 9, aliases: ["hidden quadruple"] },
  "X-chain": { family: CHAINS, rating: 5.4, highest: 7.1, aliases: ["X-cycle"] },
  "WXYZ-Wing": { family: WINGS, rating: 5.5, highest: 5.6, aliases: ["bent quad"] },
  BUG: { family: UNIQUENESS, rating: 5.6, highest: 6.1, aliases: ["BUG+1", "bivalue universal grave"] },
  "VWXYZ-Wing": { family: WINGS, rating: 6.2, highest: 6.4 },
  "aligned pair exclusion": { family: ALMOST_LOCKED, rating: 6.2, highest: 6.2, aliases: ["APE"] },
  "UVWXYZ-Wing": { family: WINGS, rating: 6.6, highest: 6.6 },
  "XY-cycle": { family: CHAINS, rating: 6.5, highest: 7 },
  "alternating cycle": { family: CHAINS, rating: 7, highest: 7.6, aliases: ["continuous nice loop", "nice loop"] },
  "XY-chain": { family: CHAINS, rating: 7, highest: 7.6 },
  "alternating chain": {
    family: CHAINS,
    rating: 7,
    highest: 7.7,
    aliases: ["AIC", "alternating inference chain", "discontinuous nice loop"],
  },
  "TUVWXYZ-Wing": { family: WINGS, rating: 7.5, highest: 7.5, leastSize: 9 },
  Nishio: { family: FORCING, rating: 7.5, highest: 8.5 },
  "multiple forcing chains": {
    family: FORCING,
    rating: 8,
    highest: 9,
    aliases: ["forcing chain", "cell forcing chain", "unit forcing chain", "region forcing chain"],
  },
  "dynamic forcing chains": { family: FORCING, rating: 8.5, highest: 9.8, aliases: ["forcing net"] },
  // The players', which only `steps`, hints and practice know.
  "finned X-Wing": { family: FISH, rating: 3.4 },
  "sashimi X-Wing": { family: FISH, rating: 3.5, aliases: ["finned sashimi X-Wing", "sashimi finned X-Wing"] },
  "empty rectangle": { family: ONE_DIGIT, rating: 4.2, aliases: ["ER", "hinge"] },
  "remote pair": { family: CHAINS, rating: 4.3 },
  "finned swordfish": { family: FISH, rating: 4.4 },
  "W-Wing": { family: WINGS, rating: 4.4 },
  "sashimi swordfish": { family: FISH, rating: 4.5, aliases: ["finned sashimi swordfish", "sashimi finned swordfish"] },
  "avoidable rectangle": { family: UNIQUENESS, rating: 4.7, aliases: ["AR"] },
  "hidden rectangle": { family: UNIQUENESS, rating: 4.8, aliases: ["hidden unique rectangle", "HUR"] },
  "simple colouring": {
    family: COLOURING,
    rating: 5.3,
    aliases: ["simple colours", "colouring", "singles chain", "colour trap", "colour wrap"],
  },
  "finned jellyfish": { family: FISH, rating: 5.4 },
  "franken fish": {
    family: FISH,
    rating: 5.5,
    aliases: [
      "finned franken fish",
      "franken X-Wing",
      "finned franken X-Wing",
      "franken swordfish",
      "finned franken swordfish",
      "franken jellyfish",
      "finned franken jellyfish",
    ],
  },
  "sashimi jellyfish": { family: FISH, rating: 5.5, aliases: ["finned sashimi jellyfish", "sashimi finned jellyfish"] },
  "Sue de Coq": { family: ALMOST_LOCKED, rating: 5.7, aliases: ["SDC", "two-sector disjoint subsets"] },
  "multi-colouring": { family: COLOURING, rating: 5.8, aliases: ["multi-colours"] },
  "ALS-XZ": {
    family: ALMOST_LOCKED,
    rating: 6.7,
    aliases: ["ALS-XZ rule", "ALS", "almost locked set", "doubly linked ALS-XZ"],
  },
  "3D Medusa": { family: COLOURING, rating: 6.8, aliases: ["Medusa"] },
  "ALS-XY-Wing": { family: ALMOST_LOCKED, rating: 7.2, aliases: ["ALS-XY", "ALS-Wing"] },
  "grouped chain": {
    family: CHAINS,
    rating: 7.3,
    aliases: ["grouped AIC", "grouped nice loop", "grouped X-chain", "grouped X-cycle"],
  },
  "death blossom": { family: ALMOST_LOCKED, rating: 7.4 },
  "aligned triplet exclusion": { family: ALMOST_LOCKED, rating: 7.5, aliases: ["ATE", "aligned triple exclusion"] },
  "ALS chain": { family: ALMOST_LOCKED, rating: 7.6, aliases: ["ALS-XY-chain"] },
  // Those of puzzles with rules. Each of their finders has a grade of its own.
  "cage remainder": { family: RULES },
  "cage combinations": { family: RULES },
  "clue deduction": { family: RULES },
  "required digit": { family: RULES },
  innies: { family: RULES },
  outies: { family: RULES },
  "innies and outies": { family: RULES },
  "digit locked in a cage": { family: RULES },
  "common peer": { family: RULES },
  "law of leftovers": { family: RULES },
  "cage conflict": { family: RULES },
  "dead end": { family: RULES },
  contradiction: { family: RULES },
} satisfies Record<string, Description>;

/** The name of a technique: on the rating ladder, known to players, or of a puzzle with rules. Later releases may add names. */
export type Technique = keyof typeof TABLE;

export const descriptionOf = (technique: Technique): Description => TABLE[technique];

/** A technique's lowest rating, or 0 if it has none. */
export const baseRating = (technique: Technique): number => descriptionOf(technique).rating ?? 0;

const namesWhere = (isWanted: (description: Description) => boolean): Technique[] =>
  (Object.keys(TABLE) as Technique[]).filter((name) => isWanted(TABLE[name]));

const byRating = (one: Technique, other: Technique): number => baseRating(one) - baseRating(other);

/** The techniques that rate a classic puzzle, in the order that they are tried. */
export const TECHNIQUES: readonly Technique[] = /* @__PURE__ */ namesWhere(({ highest }) => highest !== undefined);

/** Every technique of classic sudoku, on the rating ladder or off it, easiest first. */
export const ALL_TECHNIQUES: readonly Technique[] = /* @__PURE__ */ namesWhere(({ family }) => family !== RULES).sort(
  byRating,
);

/** The techniques that only a puzzle with rules has. */
export const RULE_TECHNIQUES: readonly Technique[] = /* @__PURE__ */ namesWhere(({ family }) => family === RULES);

/** The techniques that `practice` has positions for, easiest first. */
export const PRACTICE_TECHNIQUES: readonly Technique[] = /* @__PURE__ */ ALL_TECHNIQUES.filter((name) =>
  canBeNeeded(name, 9),
);

/** Whether a classic grid of this size can need a technique. Trying every 4x4 shows that none needs more than hidden singles. */
export function canBeNeeded(technique: Technique, size: number): boolean {
  if (size === 4) return technique === "last square" || technique === "hidden single";
  return size >= (descriptionOf(technique).leastSize ?? 0);
}

function families(): Record<string, Technique[]> {
  const members: Record<string, Technique[]> = {};
  for (const name of [...ALL_TECHNIQUES, ...RULE_TECHNIQUES]) {
    const { family } = TABLE[name];
    members[family] = [...(members[family] ?? []), name];
  }
  return members;
}

/** Every technique, under the title of its family, such as "Fish". Families and their members come easiest first. */
export const TECHNIQUE_FAMILIES: Readonly<Record<string, readonly Technique[]>> = /* @__PURE__ */ families();

/** What is left of a name without its case, punctuation, spelling of "colour" and plural. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("+", "plus")
    .replace(/[^\p{L}\d]/gu, "")
    .replace("colour", "color")
    .replace(/s$/, "");

const MOST_SUGGESTIONS = 4;

/** The technique that a name stands for, such as "XY-Wing" for "y wing". Throws with the code "bad-option" if none does. */
export function techniqueNamed(alias: string): Technique {
  const known = [...ALL_TECHNIQUES, ...RULE_TECHNIQUES].flatMap((name) =>
    [name, ...(descriptionOf(name).aliases ?? [])].map((each) => ({ name, key: keyOf(each) })),
  );
  const wanted = typeof alias === "string" ? keyOf(alias) : "";
  const match = known.find(({ key }) => key === wanted);
  if (match) return match.name;
  const nearest = nearestName(
    wanted,
    known.map(({ key }) => key),
  );
  const near = known.filter(({ key }) => key === nearest || (wanted.length > 2 && key.includes(wanted)));
  const names = [...new Set(near.map(({ name }) => `"${name}"`))].slice(0, MOST_SUGGESTIONS);
  const help = names.length > 0 ? `Did you mean ${list(names, "or")}?` : `Choose from: ${ALL_TECHNIQUES.join(", ")}.`;
  throw new SudokuError("bad-option", `no technique is called ${nameValue(alias)}. ${help}`);
}
