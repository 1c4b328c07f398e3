// Aligned triplet exclusion: three squares cannot take all the digits of a square that sees each of them.
import { bitOf, digitsOf, isSingle, symbolOf } from "../../../../model/digits.js";
import { sees } from "../../../../model/grid.js";
import type { Position } from "../../position.js";
import { candidatesIn, type Step } from "../../step.js";
import { list, sayDigits, saySquare, saySquares } from "../../words.js";
import { codeOf, type Pattern, smallestSteps } from "./patterns.js";

/** The digits left for the third square when the first two take `one` and `two`, as bits. `near` see all three. */
function leftFor(
  position: Position,
  trio: readonly number[],
  near: readonly number[],
  one: number,
  two: number,
): number {
  const { grid, candidates } = position;
  if (one === two && sees(grid, trio[0], trio[1])) return 0;
  let left = candidates[trio[2]];
  if (sees(grid, trio[0], trio[2])) left &= ~one;
  if (sees(grid, trio[1], trio[2])) left &= ~two;
  for (const square of near) {
    const rest = candidates[square] & ~one & ~two;
    if (rest === 0) return 0;
    if (isSingle(rest)) left &= ~rest;
  }
  return left;
}

/** Whether nothing fits the other two squares when the first takes a digit. */
function isExcluded(position: Position, trio: readonly number[], near: readonly number[], bit: number): boolean {
  for (let rest = position.candidates[trio[1]]; rest !== 0; rest &= rest - 1)
    if (leftFor(position, trio, near, bit, rest & -rest) !== 0) return false;
  return true;
}

/** Whether one of the other two squares would do alone, as in aligned pair exclusion. */
function needsOnlyTwo(
  { grid, candidates }: Position,
  trio: readonly number[],
  near: readonly number[],
  bit: number,
): boolean {
  const barred = near.map((square) => candidates[square] & ~bit).filter(isSingle);
  const taken = barred.reduce((all, each) => all | each, 0);
  return trio.slice(1).some((other) => !(candidates[other] & ~taken & ~(sees(grid, trio[0], other) ? bit : 0)));
}

function exclusion(position: Position, trio: readonly number[], all: readonly number[], digit: number): Pattern {
  const { grid, candidates } = position;
  let near = all;
  for (const square of all) {
    const fewer = near.filter((other) => other !== square);
    if (isExcluded(position, trio, fewer, bitOf(digit))) near = fewer;
  }
  const describe: Pattern["describe"] = () => {
    const [first, second, last] = trio.map((square) => saySquare(position, square));
    const cases = digitsOf(candidates[trio[1]]).flatMap((two) =>
      digitsOf(candidates[trio[2]]).flatMap((three) => {
        const digits = [digit, two, three];
        const clashes = trio.some((a, i) => trio.some((b, j) => digits[i] === digits[j] && sees(grid, a, b)));
        const emptied = near.find((square) => !(candidates[square] & ~bitOf(digit) & ~bitOf(two) & ~bitOf(three)));
        if (clashes || emptied === undefined) return [];
        return `${symbolOf(two)} and ${symbolOf(three)} would leave ${saySquare(position, emptied)} empty`;
      }),
    );
    const watchers = near.map((square) => `${saySquare(position, square)} (${sayDigits(candidates[square])})`);
    return {
      units: [],
      squares: trio,
      candidates: candidatesIn(position, [trio[1], trio[2], ...near], grid.allDigits),
      where: `Look at the digits that ${saySquares(position, trio)} could take together.`,
      text: `${saySquares(position, trio)} each see ${list(watchers)}. If ${first} is ${symbolOf(digit)}, no two digits fit ${second} and ${last}, in that order: ${cases.join("; ")}. Any others would clash.`,
    };
  };
  return { size: trio.length + near.length, removed: [codeOf(trio[0], digit)], describe };
}

export function alignedTriplets(position: Position): Iterable<Step> {
  const { grid, candidates } = position;
  const small = [...position.squaresWith(2), ...position.squaresWith(3)];
  const open = [...candidates.keys()].filter((square) => candidates[square] !== 0 && !isSingle(candidates[square]));
  const patterns: Pattern[] = [];
  for (const first of open) {
    const nearFirst = small.filter((square) => sees(grid, first, square));
    const partners = open
      .map((square) => ({ square, near: nearFirst.filter((other) => sees(grid, square, other)) }))
      .filter(({ square, near }) => square !== first && near.length > 1);
    let undecided = candidates[first];
    for (const [index, second] of partners.entries()) {
      for (let next = index + 1; next < partners.length; next++) {
        const last = partners[next].square;
        const near = second.near.filter((square) => sees(grid, last, square));
        if (near.length < 2) continue;
        const trio = [first, second.square, last];
        for (const digit of digitsOf(undecided)) {
          if (!isExcluded(position, trio, near, bitOf(digit))) continue;
          if (needsOnlyTwo(position, trio, near, bitOf(digit))) continue;
          const pattern = exclusion(position, trio, near, digit);
          // With no square to empty, it is a naked pair.
          if (pattern.size === trio.length) continue;
          patterns.push(pattern);
          undecided ^= bitOf(digit);
        }
      }
    }
  }
  return smallestSteps(position, "aligned triplet exclusion", patterns);
}
