// Wings: a few squares that must hold a certain digit between them, whichever way one of them goes.
import { bitOf, countBits, digitsOf, isSingle, lowestDigit, symbolOf } from "../../model/digits.js";
import { candidateAt, sees } from "../../model/grid.js";
import { combinations } from "./combinations.js";
import type { Position } from "./position.js";
import { candidatesIn, easiestFirst, type Find, makeStep, type Step } from "./step.js";
import { baseRating } from "./table.js";
import { sayDigits, sayRemoved, saySquare, saySquares, sayUnit } from "./words.js";

/** A pivot sees two pincers, XZ and YZ. It is XY itself, or with `digits` 3, XYZ. */
export function* pivotWings(position: Position, digits: 2 | 3): Generator<Step> {
  const { grid, candidates } = position;
  for (const pivot of position.squaresWith(digits)) {
    const pincers = grid.peers[pivot].filter((peer) => countBits(candidates[peer]) === 2);
    for (const [at, one] of pincers.entries()) {
      for (const other of pincers.slice(at + 1)) {
        const shared = candidates[one] & candidates[other];
        const own = candidates[one] ^ candidates[other];
        if (!isSingle(shared) || candidates[pivot] !== (digits === 2 ? own : own | shared)) continue;
        const holders = digits === 2 ? [one, other] : [pivot, one, other];
        const eliminations = candidatesIn(position, position.seeingAll(holders, lowestDigit(shared)), shared);
        if (eliminations.length === 0) continue;
        const keyOf = (pincer: number): number => lowestDigit(candidates[pincer] ^ shared);
        const cases = [one, other].map(
          (pincer) => `If it is ${symbolOf(keyOf(pincer))}, ${saySquare(position, pincer)} is ${sayDigits(shared)}.`,
        );
        yield makeStep(position, {
          technique: digits === 2 ? "XY-Wing" : "XYZ-Wing",
          eliminations,
          squares: [pivot, one, other],
          candidates: candidatesIn(position, [pivot, one, other], grid.allDigits),
          links: [one, other].map((pincer) => ({
            from: candidateAt(grid, pivot, keyOf(pincer)),
            to: candidateAt(grid, pincer, keyOf(pincer)),
            strong: false,
          })),
          where: `Look at ${saySquare(position, pivot)} and the squares of two notes that it sees.`,
          text: `${saySquare(position, pivot)} is ${sayDigits(candidates[pivot], "or")}. ${cases.join(" ")} So ${saySquares(position, holders, "or")} is ${sayDigits(shared)}, and ${sayRemoved(eliminations)}.`,
        });
      }
    }
  }
}

const NAMES = { 4: "WXYZ-Wing", 5: "VWXYZ-Wing", 6: "UVWXYZ-Wing", 7: "TUVWXYZ-Wing" } as const;

/** Squares of a unit with one digit more than they need, and a square of two of those digits, the tip. */
interface Wing {
  readonly unit: number;
  readonly body: readonly number[];
  readonly digits: number;
  readonly tip: number;
  /** The tip's digits whose every place in the body it sees. */
  readonly bound: number;
}

/** The digits that the wing's squares are sure to hold between them. */
const sureDigits = ({ candidates }: Position, { digits, tip, bound }: Wing): number =>
  isSingle(bound) ? candidates[tip] ^ bound : digits;

function describeWing(position: Position, wing: Wing): string {
  const { unit, body, digits, tip, bound } = wing;
  const [name, sure] = [saySquare(position, tip), sayDigits(sureDigits(position, wing))];
  const fact = `In ${sayUnit(position, unit)}, the ${body.length} squares ${saySquares(position, body)} have only ${body.length + 1} digits to choose from: ${sayDigits(digits)}.`;
  return isSingle(bound)
    ? `${fact} If ${name} is ${sayDigits(bound)}, they lose that digit and must use all the others, ${sure} among them. If not, ${name} is ${sure}. So ${sure} is in one of these squares`
    : `${fact} ${name} takes ${sayDigits(bound, "or")} from them, and they must use all the others. So each of these digits is in one of these squares`;
}

/** The scale rates a wing by its fullest square too: one of three digits is the hardest to notice. */
function rateWing({ candidates }: Position, { body }: Wing, count: keyof typeof NAMES): number {
  const fullest = Math.max(...body.map((square) => countBits(candidates[square])));
  return baseRating(NAMES[count]) + (count > 5 ? 0 : 0.1 * (count - 3 - Math.abs(fullest - 3)));
}

export function largeWings(position: Position, count: keyof typeof NAMES): Iterable<Step> {
  const { grid, candidates } = position;
  const tips = position.squaresWith(2);
  const finds: Find[] = [];
  for (const [unit, { squares }] of grid.units.entries()) {
    const masks = squares.map((square) => candidates[square]);
    for (const { members, union: digits } of combinations(masks, count - 1, count)) {
      const body = position.squaresAt(unit, members);
      for (const tip of tips) {
        if (candidates[tip] & ~digits || body.includes(tip)) continue;
        let bound = candidates[tip];
        for (const square of body) if (!sees(grid, tip, square)) bound &= ~candidates[square];
        if (bound === 0) continue;
        const wing = { unit, body, digits, tip, bound };
        const all = [...body, tip];
        const eliminations = digitsOf(sureDigits(position, wing)).flatMap((digit) =>
          candidatesIn(
            position,
            position.seeingAll(
              all.filter((square) => position.has(square, digit)),
              digit,
            ),
            bitOf(digit),
          ),
        );
        if (eliminations.length === 0) continue;
        const rating = rateWing(position, wing, count);
        const describe = (): Step =>
          makeStep(position, {
            technique: NAMES[count],
            rating,
            eliminations,
            units: [unit],
            squares: all,
            candidates: candidatesIn(position, all, digits),
            where: `Look at ${sayUnit(position, unit)} together with ${saySquare(position, tip)}.`,
            text: `${describeWing(position, wing)}, and ${sayRemoved(eliminations)}.`,
          });
        finds.push({ rating, gain: eliminations.length, describe });
      }
    }
  }
  return easiestFirst(finds);
}
