// What one condition rules out alone, as the generator's quick reasoning sees it.
import { type Condition, narrowed } from "../../model/constraint.js";

/** The digits of a mask, without any flag above them. */
export const DIGITS = 0xffff;

function narrowPair(first: number, second: number, partners: readonly number[], left: number[]): void {
  left[0] = 0;
  left[1] = 0;
  for (let rest = first; rest !== 0; rest &= rest - 1) {
    const met = partners[31 - Math.clz32(rest & -rest)] & second;
    if (met !== 0) left[0] |= rest & -rest;
    left[1] |= met;
  }
}

function narrowSet(
  masks: readonly number[],
  squares: readonly number[],
  sets: readonly number[],
  left: number[],
): void {
  const { length } = squares;
  let once = 0;
  let twice = 0;
  let fixed = 0;
  for (let at = 0; at < length; at++) {
    const mask = masks[squares[at]] & DIGITS;
    if ((mask & (mask - 1)) === 0) fixed |= mask;
    twice |= once & mask;
    once |= mask;
    left[at] = 0;
  }
  for (let index = 0; index < sets.length; index++) {
    const set = sets[index];
    if ((set & ~once) | (fixed & ~set)) continue;
    let fitting = 0;
    while (fitting < length && masks[squares[fitting]] & set) fitting++;
    if (fitting < length) continue;
    for (let at = 0; at < length; at++) {
      const mask = masks[squares[at]] & set;
      left[at] |= mask & ~twice || mask & ~fixed || mask;
    }
  }
}

/** Writes into `left` the digits that each of the condition's squares keeps. */
export function narrow(condition: Condition, masks: readonly number[], left: number[]): void {
  const { squares } = condition;
  if (condition.kind === "set") narrowSet(masks, squares, condition.sets, left);
  else if (condition.kind === "pair")
    narrowPair(masks[squares[0]] & DIGITS, masks[squares[1]], condition.partners, left);
  else narrowOther(condition, masks, left);
}

function narrowOther(condition: Condition, masks: readonly number[], left: number[]): void {
  const own = condition.squares.map((square) => masks[square] & DIGITS);
  for (const [at, digits] of narrowed(condition, own).entries()) left[at] = digits;
}
