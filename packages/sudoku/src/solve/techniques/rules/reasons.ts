// Tells why a clue or a sum rules digits out: first what it says by itself, and then what each known thing adds.
import { digitRange, highestDigit } from "../../../model/constraint.js";
import { bitOf, countBits, digitsOf, isSingle, lowestDigit, symbolOf } from "../../../model/digits.js";
import { squareName } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { list, sayDigits, saySquares } from "../words.js";
import type { Clue } from "./clues.js";
import type { Outcome } from "./scan.js";

/** That a square holds one of `digits`. What matters of it is that it holds none of `cut`. */
interface Fact {
  readonly square: number;
  readonly digits: number;
  readonly cut: number;
}

/** Reasons are told one by one, up to so many, unless that is so many times as long as telling them together. */
const MOST_APART = 2;
const LONGEST_APART = 1.25;
/** Brief reasons that would name squares more often than this tell of one square only. */
const MOST_NAMES = 6;

const isRun = (digits: number): boolean => digits === digitRange(lowestDigit(digits), highestDigit(digits));

/** The plainest way to say a fact: "3 or 4", "at least 4", "from 3 to 6" or "not 5". */
function sayFact({ digits, cut }: Fact): string {
  if (countBits(digits) <= 2) return sayDigits(digits, "or");
  if (!isRun(digits))
    return countBits(cut) < countBits(digits) ? `not ${sayDigits(cut, "or")}` : sayDigits(digits, "or");
  const [low, high] = [lowestDigit(digits), highestDigit(digits)];
  if (lowestDigit(cut) > high) return `at most ${symbolOf(high)}`;
  return highestDigit(cut) < low ? `at least ${symbolOf(low)}` : `from ${symbolOf(low)} to ${symbolOf(high)}`;
}

/** "r1c1 is 3 and r1c2 is at most 5" */
function sayFacts(position: Position, facts: readonly Fact[], isConclusion = false): string {
  const byPhrase = new Map<string, number[]>();
  for (const fact of facts) byPhrase.set(sayFact(fact), [...(byPhrase.get(sayFact(fact)) ?? []), fact.square]);
  let lastVerb = "";
  const clauses = [...byPhrase].map(([phrase, squares]) => {
    const [, not, digits] = /^(not )?(.*)/.exec(phrase) ?? [];
    const verb = not ? "cannot be" : isConclusion ? "must be" : squares.length > 1 ? "are" : "is";
    // "r1c1 must be at most 7 and r1c2 at least 3"
    const isImplied = verb === lastVerb && !not && /^(at|from) /.test(digits);
    lastVerb = verb;
    return `${saySquares(position, squares)} ${isImplied ? "" : `${verb} `}${digits}`;
  });
  if (clauses.length < 2 || !clauses.some((clause) => /,| and | or /.test(clause))) return list(clauses);
  const mark = clauses.some((clause) => clause.includes(",")) ? "; " : ", ";
  return `${clauses.slice(0, -1).join(mark)}${mark}and ${clauses.at(-1)}`;
}

/** "r1c1 is 3 and r1c2 is 5" */
export const sayFilled = (position: Position, squares: readonly number[]): string =>
  sayFacts(
    position,
    squares.map((square) => ({ square, digits: bitOf(position.values[square]), cut: 0 })),
  );

/** Widens `known` towards `widest` for as long as it is `enough`: first whole squares, and then digit by digit. */
function loosened(
  known: readonly number[],
  widest: readonly number[],
  isEnough: (masks: readonly number[]) => boolean,
): readonly number[] {
  let masks = known;
  const widen = (at: number, digits: number): void => {
    const wider = masks.with(at, masks[at] | digits);
    if (isEnough(wider)) masks = wider;
  };
  for (const at of known.keys()) widen(at, widest[at]);
  // One digit or two are quicker said than what they are not.
  for (const at of known.keys())
    if (countBits(known[at]) > 2) for (const digit of digitsOf(widest[at] & ~masks[at])) widen(at, bitOf(digit));
  return masks;
}

/** The sentences that lead to an outcome. The digits in the `told` squares go unsaid. */
export function sayReasons(
  position: Position,
  { squares, narrow }: Pick<Clue, "squares" | "narrow">,
  { placements: [placed] }: Outcome,
  told: readonly number[] = [],
): string {
  const { allDigits } = position.grid;
  const held = position.masksOf(squares);
  const alone = narrow(squares.map((square, at) => (told.includes(square) ? held[at] : allDigits)));
  const known = held.map((mask, at) => mask & alone[at]);
  const allLost = narrow(held).map((left, at) => position.candidates[squares[at]] & ~left);
  const factsOf = (masks: readonly number[], from: readonly number[]): Fact[] =>
    squares
      .map((square, at) => ({ square, digits: masks[at], cut: from[at] & ~masks[at] }))
      .filter(({ cut }) => cut !== 0);

  const say = (mostApart: number, toTell = allLost): string => {
    const sentences: string[] = [];
    let [lost, isPlaced] = [toTell, false];
    const conclude = (opening: string, left: readonly number[], facts = factsOf(left, lost)): void => {
      if (facts.length > 0) sentences.push(`${opening} ${sayFacts(position, facts, true)}.`);
      isPlaced ||= facts.some(({ digits }) => isSingle(digits));
      lost = lost.map((mask, at) => mask & left[at]);
    };
    const needsMore = lost.some((mask, at) => mask & alone[at]);
    // Squares that the clue treats alike are then told of together.
    const alike = factsOf(alone, lost).map((fact) =>
      isRun(fact.digits) ? fact : { ...fact, cut: allDigits & ~fact.digits },
    );
    if (!needsMore || !placed) conclude(needsMore ? "That alone means" : "So", alone, alike);
    for (let count = 0; count <= mostApart && lost.some(Boolean); count++) {
      const first = lost.findIndex(Boolean);
      const wanted = lost.map((mask, at) => (at === first || count === mostApart ? mask : 0));
      const masks = loosened(known, alone, (some) => narrow(some).every((left, at) => (left & wanted[at]) === 0));
      const grounds = sayFacts(position, factsOf(masks, alone));
      const opening = `${sentences.length > 0 ? "Also" : "Here"} ${grounds}${/[,;]/.test(grounds) ? ". So" : ", so"}`;
      conclude(grounds ? opening : "Then", narrow(masks));
    }
    if (placed && !isPlaced) sentences.push(`That leaves only ${symbolOf(placed.digit)} for ${squareName(placed)}.`);
    return sentences.join(" ");
  };
  const [apart, together] = [say(MOST_APART), say(0)];
  const whole = apart.length <= LONGEST_APART * together.length ? apart : together;
  const losers = [...squares.keys()].filter((at) => allLost[at]);
  if (!position.isBrief || losers.length < 2 || (whole.match(/r\d+c\d/g) ?? []).length <= MOST_NAMES) return whole;
  // The square with the fewest digits left is the nearest to being filled.
  const countLeft = (at: number): number => countBits(held[at] & ~allLost[at]);
  const [nearest, ...others] = losers.sort((one, other) => countLeft(one) - countLeft(other));
  const itsLoss = allLost.map((mask, at) => (at === nearest ? mask : 0));
  const rest = others.length > 1 ? `${others.length} more squares lose` : "one more square loses";
  return `${say(0, itsLoss)} In the same way, ${rest} digits.`;
}
