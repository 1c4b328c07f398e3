// Every technique's name, and the others that books and programs give it.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { distance } from "fastest-levenshtein";
import { SudokuError } from "../../model/error.js";
import { LADDER } from "./classic-ladder.js";
import { baseRating, TECHNIQUES } from "./names.js";
import { PLAYERS } from "./players/list.js";
import { type AnyTechnique, RULE_TECHNIQUES } from "./rules/names.js";
import { list } from "./words.js";

const ALIASES: { readonly [Name in AnyTechnique]?: readonly string[] } = {
  "last square": ["full house", "last digit", "last cell", "open single"],
  "hidden single": ["unique candidate", "pinned digit"],
  "naked single": ["sole candidate", "obvious single", "forced digit"],
  pointing: ["pointing pair", "pointing triple", "locked candidates type 1", "locked candidates 1"],
  claiming: ["box/line reduction", "line/box reduction", "locked candidates type 2", "locked candidates 2"],
  "naked pair": ["locked pair", "obvious pair", "naked twin"],
  "naked triple": ["locked triple", "obvious triple", "naked triplet"],
  "naked quad": ["naked quadruple"],
  "hidden pair": ["hidden twin"],
  "hidden triple": ["hidden triplet"],
  "hidden quad": ["hidden quadruple"],
  "two-string kite": ["2-string kite", "kite"],
  "turbot fish": ["turbot", "turbot crane", "crane"],
  "XY-Wing": ["Y-Wing", "bent triple"],
  "WXYZ-Wing": ["bent quad"],
  "unique rectangle": ["UR", "uniqueness test"],
  BUG: ["BUG+1", "bivalue universal grave"],
  "X-chain": ["X-cycle"],
  "aligned pair exclusion": ["APE"],
  "alternating cycle": ["continuous nice loop", "nice loop"],
  "alternating chain": ["AIC", "alternating inference chain", "discontinuous nice loop"],
  "multiple forcing chains": ["forcing chain", "cell forcing chain", "unit forcing chain", "region forcing chain"],
  "dynamic forcing chains": ["forcing net"],
};

function easiestFirst(): AnyTechnique[] {
  const ratings = new Map<AnyTechnique, number>();
  for (const name of [...TECHNIQUES, ...LADDER.map(([each]) => each)]) ratings.set(name, baseRating(name));
  for (const { name, rating } of PLAYERS) if (!ratings.has(name)) ratings.set(name, rating);
  return [...ratings].sort(([, one], [, other]) => one - other).map(([name]) => name);
}

/** Every technique of classic sudoku, on the rating ladder or off it, easiest first. */
export const ALL_TECHNIQUES: readonly AnyTechnique[] = /* @__PURE__ */ easiestFirst();

/** What is left of a name without its case, punctuation, spelling of "colour" and plural. */
const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("+", "plus")
    .replace(/[^\p{L}\d]/gu, "")
    .replace("colour", "color")
    .replace(/s$/, "");

const MOST_SUGGESTIONS = 4;
/** No name is nearly so long, so the rest of a text need not be compared. */
const LONGEST_NAME = 80;

/** The technique that a name stands for, such as "XY-Wing" for "y wing". Throws with the code "bad-option" if none does. */
export function techniqueNamed(alias: string): AnyTechnique {
  const known = [
    ...[...ALL_TECHNIQUES, ...RULE_TECHNIQUES].map((name) => ({ name, aliases: [name, ...(ALIASES[name] ?? [])] })),
    ...PLAYERS,
  ].flatMap(({ name, aliases }) => aliases.map((each) => ({ name, key: keyOf(each) })));
  const wanted = typeof alias === "string" ? keyOf(alias).slice(0, LONGEST_NAME) : "";
  const match = known.find(({ key }) => key === wanted);
  if (match) return match.name;
  const near = known
    .map(({ name, key }) => ({ name, gap: wanted.length > 2 && key.includes(wanted) ? 1 : distance(key, wanted) }))
    .filter(({ gap }) => gap <= Math.ceil(wanted.length / 3))
    .sort((one, other) => one.gap - other.gap);
  const names = [...new Set(near.map(({ name }) => `"${name}"`))].slice(0, MOST_SUGGESTIONS);
  const help = names.length > 0 ? `Did you mean ${list(names, "or")}?` : `Choose from: ${ALL_TECHNIQUES.join(", ")}.`;
  throw new SudokuError("bad-option", `no technique is called ${nameValue(alias)}. ${help}`);
}
