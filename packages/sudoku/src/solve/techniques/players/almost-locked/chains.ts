// Almost locked sets in a row, each joined to the next by a restricted digit: two make ALS-XZ, three ALS-XY-Wing.
import { bitOf, digitsOf, isSingle, lowestDigit, symbolOf } from "../../../../model/digits.js";
import type { Position } from "../../position.js";
import { candidatesIn, type Link, type Step } from "../../step.js";
import { list, sayDigits } from "../../words.js";
import { introduce, letterOf, type Pattern, removedBy, sizeOf, smallestSteps } from "./patterns.js";
import { type AlmostLocked, setsOf } from "./sets.js";
import { type Chain, shortestChains } from "./trails.js";

/** A link joins single candidates, so a digit with several places in a set is drawn from its first. */
function linksOf(position: Position, { sets, joints }: Chain): Link[] {
  const at = (index: number, digit: number) => candidatesIn(position, sets[index].squares, bitOf(digit))[0];
  return joints.flatMap((digit, index) => [
    ...(index > 0 ? [{ from: at(index, joints[index - 1]), to: at(index, digit), strong: true }] : []),
    { from: at(index, digit), to: at(index + 1, digit), strong: false },
  ]);
}

function chainPattern(position: Position, chain: Chain): Pattern {
  const { sets, joints } = chain;
  const last = sets.length - 1;
  const shared = sets[0].digits & sets[last].digits & ~bitOf(joints[0]) & ~bitOf(joints[last - 1]);
  const removed = removedBy([sets[0], sets[last]], shared);
  const describe: Pattern["describe"] = () => {
    const told = introduce(position, sets);
    const sure = digitsOf(shared)
      .filter((digit) => removedBy([sets[0], sets[last]], bitOf(digit)).length > 0)
      .map(symbolOf);
    const moves = joints.map((digit, index) => {
      const [symbol, from, to] = [symbolOf(digit), letterOf(index), letterOf(index + 1)];
      const held = index + 1 < last ? symbolOf(joints[index + 1]) : list(sure);
      return `Every ${symbol} of ${from} sees every ${symbol} of ${to}, so ${to} lacks ${symbol} and holds ${held}.`;
    });
    const start = `If A lacks ${list(sure, "or")}, it holds ${symbolOf(joints[0])}.`;
    const end = `Either way ${sure.length > 1 ? "each of " : ""}${list(sure)} is in A or ${letterOf(last)}, and goes from any square that sees all its places in both.`;
    return { ...told, links: linksOf(position, chain), text: [told.text, start, ...moves, end].join(" ") };
  };
  return { size: sizeOf(sets), removed, describe };
}

function doublyLinked(position: Position, sets: readonly AlmostLocked[], restricted: number): Pattern {
  const removed = [
    ...removedBy(sets, restricted),
    ...sets.flatMap((set) => removedBy([set], set.digits & ~restricted)),
  ];
  const describe: Pattern["describe"] = () => {
    const told = introduce(position, sets);
    return {
      ...told,
      links: digitsOf(restricted).flatMap((digit) => linksOf(position, { sets, joints: [digit] })),
      text: `${told.text} They are doubly linked: for each of ${sayDigits(restricted)}, all its places in A see all those in B, so only one set can hold it. Neither can lack two digits, so each holds one of these, and all its other digits. A digit goes from any square that sees all its places in the sets that may hold it.`,
    };
  };
  return { size: sizeOf(sets), removed, describe };
}

/** Two sets in one unit remove no more than a naked subset does. */
function shareUnit({ grid }: Position, one: AlmostLocked, other: AlmostLocked): boolean {
  const isIn = (unit: number, { squares }: AlmostLocked) => squares.every((at) => grid.unitsOf[at].includes(unit));
  return grid.unitsOf[one.squares[0]].some((unit) => isIn(unit, other) && isIn(unit, one));
}

export function alsXz(position: Position): Iterable<Step> {
  const patterns: Pattern[] = [];
  for (const one of setsOf(position)) {
    for (const { set, restricted } of one.neighbours) {
      if (set.index < one.index || isSingle(one.digits & set.digits) || shareUnit(position, one, set)) continue;
      const pattern = isSingle(restricted)
        ? chainPattern(position, { sets: [one, set], joints: [lowestDigit(restricted)] })
        : doublyLinked(position, [one, set], restricted);
      if (pattern.removed.length > 0) patterns.push(pattern);
    }
  }
  return smallestSteps(position, "ALS-XZ", patterns);
}

const LONGEST_CHAIN = 12;

const chainsOf = (position: Position, fewest: number, most: number): Pattern[] =>
  shortestChains(position, fewest, most).map((chain) => chainPattern(position, chain));

export const alsXyWings = (position: Position): Iterable<Step> =>
  smallestSteps(position, "ALS-XY-Wing", chainsOf(position, 3, 3));

export const alsChains = (position: Position): Iterable<Step> =>
  smallestSteps(position, "ALS chain", chainsOf(position, 4, LONGEST_CHAIN));
