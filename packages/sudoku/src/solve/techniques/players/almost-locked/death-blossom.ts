// Death blossom: whichever digit a square (the stem) takes, one of some sets (the petals) loses it, and all share another.
import { bitOf, countBits, digitsOf, symbolOf } from "../../../../model/digits.js";
import { candidateAt } from "../../../../model/grid.js";
import type { Position } from "../../position.js";
import { candidatesIn, type Step } from "../../step.js";
import { list, saySquare } from "../../words.js";
import { introduce, letterOf, type Pattern, removedBy, sizeOf, smallestSteps } from "./patterns.js";
import { type AlmostLocked, seesAll, threats } from "./sets.js";

/** `petals` has a set for each of the stem's digits, in order. */
function blossom(position: Position, stem: number, petals: readonly AlmostLocked[], digit: number): Pattern {
  const sets = [...new Set(petals)];
  const describe: Pattern["describe"] = () => {
    const told = introduce(position, sets);
    const [name, symbol, digits] = [saySquare(position, stem), symbolOf(digit), digitsOf(position.candidates[stem])];
    const cases = digits.map((each, index) => `${symbolOf(each)} from ${letterOf(sets.indexOf(petals[index]))}`);
    return {
      units: told.units,
      squares: [stem, ...told.squares],
      links: digits.flatMap((each, index) =>
        candidatesIn(position, petals[index].squares, bitOf(each)).map((to) => ({
          from: candidateAt(position.grid, stem, each),
          to,
          strong: false,
        })),
      ),
      where: `Look at the almost locked sets that ${name} sees.`,
      text: `${told.text} Whichever digit ${name} is, it takes that digit from a set: ${list(cases, "or")}. That set then holds ${symbol}, which goes from any square that sees all its places in these sets.`,
    };
  };
  return { size: 1 + sizeOf(sets), removed: removedBy(sets, bitOf(digit)), describe };
}

function petalsFor(stem: number, digits: number, sets: readonly AlmostLocked[]): AlmostLocked[] | undefined {
  const petals: AlmostLocked[] = [];
  for (const digit of digitsOf(digits)) {
    const petal = sets.find((set) => seesAll(stem, set, digit));
    if (!petal) return undefined;
    petals.push(petal);
  }
  return petals;
}

export function deathBlossoms(position: Position): Iterable<Step> {
  const patterns: Pattern[] = [];
  for (const { digit, sets } of threats(position)) {
    let best: Pattern | undefined;
    for (const [stem, digits] of position.candidates.entries()) {
      if (countBits(digits) < 2 || digits & bitOf(digit)) continue;
      const petals = petalsFor(stem, digits, sets);
      // With one petal it is an ALS-XZ or a naked subset.
      if (!petals || petals.every((petal) => petal === petals[0])) continue;
      const pattern = blossom(position, stem, petals, digit);
      if (!best || pattern.size < best.size) best = pattern;
    }
    if (best) patterns.push(best);
  }
  return smallestSteps(position, "death blossom", patterns);
}
