// Interactive Sudoku Solver's state machines, which come packed or as regular expressions. Both are only data.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { bitOf } from "../../../model/digits.js";
import { fail } from "../../../model/error.js";
import type { Square } from "../../../model/grid.js";
import { machineClue } from "../../../model/rules/own.js";
import { range } from "../../../model/rules/rule.js";
import type { Clue } from "../../../model/variant.js";
import { bitsOf } from "./iss-arguments.js";

const MOST_STEPS = 5_000_000;
const LONGEST_PATTERN = 1000;

/** Limits the work on one puzzle, since a short text can ask for very many states or copies. */
export class Budget {
  #left = MOST_STEPS;

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) fail("the puzzle's state machines and copies are too large in all.", "too-large");
  }
}

/** A way out of a state, on any of some symbols. With none, it is taken without reading a square. */
interface Transition {
  readonly symbols?: number;
  readonly to: number;
}

/** A machine that may be in several states at once. The symbol after the last digit is a break between segments. */
interface Nfa {
  readonly transitions: readonly (readonly Transition[])[];
  readonly starts: readonly number[];
  readonly accepting: ReadonlySet<number>;
}

const damaged = (): never => fail("its state machine is damaged or cut short. Copy the puzzle again.");

/*
 * The code is bytes in base 64, read from the high bit:
 *   form (2)  bits of a state - 1 (4)  symbols - 1 (4)  starts (state)  other accepting (state)  which starts accept
 *   form 0: bits of a count (4), and for each state a count of (symbol, target)
 *   form 1: for each state a mask of symbols, and a target for each
 * The starts are the first states, and the other accepting ones follow them.
 */
export function nfaOfCode(code: string, budget: Budget): Nfa {
  const bits = bitsOf(code, "high first");
  const end = bits.length - (bits.length % 8);
  let at = 0;
  const take = (width: number): number => {
    if (at + width > end) damaged();
    let value = 0;
    for (const stop = at + width; at < stop; at++) value = value * 2 + Number(bits[at]);
    return value;
  };
  budget.spend(end);
  const [form, stateBits, symbols] = [take(2), take(4) + 1, take(4) + 1];
  const [starts, others] = [take(stateBits), take(stateBits)];
  if (form > 1 || starts === 0) damaged();
  budget.spend(others);
  const accepting = new Set(range(others).map((other) => starts + other));
  for (let start = starts - 1; start >= 0; start--) if (take(1)) accepting.add(start);
  const [headBits, symbolBits] = [form === 0 ? take(4) : symbols, 32 - Math.clz32(symbols - 1)];
  const transitions: Transition[][] = [];
  while (headBits > 0 && end - at >= headBits) {
    const head = take(headBits);
    transitions.push(
      form === 0
        ? range(head).map(() => ({ symbols: 1 << take(symbolBits), to: take(stateBits) }))
        : range(symbols).flatMap((bit) => ((head >> bit) & 1 ? { symbols: 1 << bit, to: take(stateBits) } : [])),
    );
  }
  while (at < end) if (take(1)) damaged();
  return { transitions, starts: range(starts), accepting };
}

/** Adds the states of a part of a pattern, given the state that follows it, and returns its first. */
type Part = (next: number) => number;

const TOKEN = /\[[^\]]*\]|\{\d+(?:,\d*)?\}|./gs;
const SIGNS: Readonly<Record<string, string>> = { "*": "{0,}", "+": "{1,}", "?": "{0,1}" };

/** The digits of one square: a digit, a dot, or a class in brackets. */
function digitsOfToken(token: string, size: number): number {
  const all = bitOf(size + 1) - 1;
  const digitOf = (symbol: string): number => {
    const digit = Number.parseInt(symbol, 36);
    return digit >= 1 && digit <= size ? digit : fail(`its pattern has ${nameValue(symbol)} in place of a digit.`);
  };
  if (token === ".") return all;
  const [, not, members] = /^\[(\^?)([^^].*)\]$/s.exec(token) ?? [];
  if (!members) return bitOf(digitOf(token));
  let mask = 0;
  for (const [span, low, high = low] of members.matchAll(/(.)(?:-(.))?/gs)) {
    if (digitOf(high) < digitOf(low)) fail(`its pattern has ${nameValue(span)}, which runs backwards.`);
    mask |= bitOf(digitOf(high) + 1) - bitOf(digitOf(low));
  }
  return not ? all & ~mask : mask;
}

/** Groups, alternatives, classes and counts, by Thompson's construction. The whole line must match. */
export function nfaOfPattern(pattern: string, size: number, budget: Budget): Nfa {
  if (pattern.length > LONGEST_PATTERN) fail(`a pattern has at most ${LONGEST_PATTERN} characters.`, "too-large");
  const tokens = (pattern.match(TOKEN) ?? []).map((token) => SIGNS[token] ?? token).reverse();
  const transitions: Transition[][] = [[]];
  const add = (...ways: Transition[]): number => {
    budget.spend(100);
    return transitions.push(ways) - 1;
  };
  const skip = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;

  function repeated(part: Part, count: string): Part {
    const [least, most = least] = count.slice(1, -1).split(",");
    if (most && Number(most) < Number(least)) fail(`its pattern has ${nameValue(count)}, which runs backwards.`);
    return (next) => {
      let first = add({ to: next });
      if (!most) transitions[first].push({ to: part(first) });
      for (let copy = Number(least); copy < Number(most); copy++) first = add({ to: next }, { to: part(first) });
      for (let copy = 0; copy < Number(least); copy++) first = part(first);
      return first;
    };
  }

  function single(token: string): Part {
    if (token !== "(") {
      const symbols = digitsOfToken(token, size);
      return (to) => add({ symbols, to });
    }
    const group = alternatives();
    return skip(")") ? group : fail("its pattern has a bracket that is not closed.");
  }

  function sequence(): Part {
    const parts: Part[] = [];
    while (!/^[|)]$/.test(tokens.at(-1) ?? ")")) {
      const token = tokens.pop() ?? "";
      const before = /^\{\d/.test(token) ? parts.pop() : undefined;
      parts.push(before ? repeated(before, token) : single(token));
    }
    return (next) => parts.reduceRight((after, part) => part(after), next);
  }

  function alternatives(): Part {
    const options = [sequence()];
    while (skip("|")) options.push(sequence());
    return (next) => add(...options.map((option) => ({ to: option(next) })));
  }

  const whole = alternatives();
  if (tokens.length > 0) fail("its pattern has a bracket that is not opened.");
  return { starts: [whole(0)], transitions, accepting: new Set([0]) };
}

/** The clue of a machine along some segments, whose state is the set of those that the machine may be in. */
export function clueOfNfa(nfa: Nfa, segments: readonly Square[][], size: number, name: string, budget: Budget): Clue {
  const { transitions, starts, accepting } = nfa;
  const waysFrom = (state: number): readonly Transition[] => {
    budget.spend(1 + ((transitions[state]?.length ?? 0) >> 2));
    return transitions[state] ?? [];
  };
  const closed = (states: readonly number[]): number[] => {
    const all = new Set(states);
    for (const state of all) for (const { symbols, to } of waysFrom(state)) if (symbols === undefined) all.add(to);
    return [...all].sort((one, other) => one - other);
  };
  const after = (states: readonly number[], symbol: number): number[] =>
    closed(
      states.flatMap((state) => waysFrom(state).flatMap(({ symbols = 0, to }) => (symbols & bitOf(symbol) ? to : []))),
    );
  let length = 0;
  const breaks = segments.slice(0, -1).map((segment) => (length += segment.length));
  /** The place counts only as far as the last break, so that the states after it are shared. */
  const arrive = (at: number, states: number[]): { at: number; states: number[] } => {
    budget.spend(breaks.length);
    const passed = breaks.reduce((now, place) => (place === at ? after(now, size + 1) : now), states);
    return { at: Math.min(at, length), states: passed };
  };
  return machineClue({
    squares: segments.flat(),
    size,
    name,
    start: arrive(0, closed(starts)),
    next({ at, states }, digit) {
      const next = arrive(at + 1, after(states, digit));
      return next.states.length > 0 ? next : undefined;
    },
    accepts: ({ states }) => states.some((state) => accepting.has(state)),
  });
}
