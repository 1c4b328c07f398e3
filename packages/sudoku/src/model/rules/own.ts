// A programmer's own rule. Its code runs here, once, and leaves a clue that is plain data.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../error.js";
import type { Square } from "../grid.js";
import type { Clue } from "../variant.js";
import { clueFault } from "../variant-faults.js";
import { range } from "./rule.js";
import { MOST_ROWS } from "./tables.js";

/** Where a rule of one's own applies, and what players are told. */
export interface OwnRule {
  readonly squares: readonly Square[];
  /** The side of the grid. 9 unless given. */
  readonly size?: number;
  /** The rule in a few words, for hints and for the statement beside the board. */
  readonly name?: string;
}

/** A test on two digits of a line. */
export interface PairRule extends OwnRule {
  /** `first` is the earlier on the line. */
  allows(first: number, second: number): boolean;
  /** Whether any two squares of the line must pass, and not only neighbours. */
  readonly isForAll?: boolean;
}

/** A state machine that reads a line's digits in turn. Two states are the same if their JSON is. */
export interface MachineRule<State> extends OwnRule {
  readonly start: State;
  /** The state after a digit, or `undefined` if the digit cannot stand there. It must not change `state`. */
  next(state: State, digit: number): State | undefined;
  /** Whether the line may end in a state. Unless given, it may end in any. */
  accepts?(state: State): boolean;
}

function refuse(fault: string): never {
  throw new SudokuError("bad-option", fault);
}

function clueOf(kind: string, rule: OwnRule, tabulate: (digits: readonly number[]) => number[][]): Clue {
  const { squares, size = 9, name } = rule;
  if (!Number.isInteger(size) || size < 4 || size > 16)
    refuse(`the size is a whole number from 4 to 16, not ${nameValue(size)}.`);
  if (!Array.isArray(squares)) refuse(`a rule's squares are an array, not ${nameValue(squares)}.`);
  const clue = { kind, squares, numbers: [], table: tabulate(range(size).map((at) => at + 1)), ...(name && { name }) };
  const fault = clueFault(clue, size);
  return fault ? refuse(fault) : clue;
}

/** The clue of a line whose pairs pass a test. */
export function pairClue(rule: PairRule): Clue {
  if (typeof rule?.allows !== "function") refuse("a rule on pairs needs the function allows(first, second).");
  return clueOf(rule.isForAll ? "all-pairs" : "pairs", rule, (digits) =>
    digits.map((first) => digits.filter((second) => rule.allows(first, second))),
  );
}

/** JSON writes every Set and Map alike, and NaN and the infinities too, which would merge states that differ. */
function keyOf(state: unknown): string {
  return JSON.stringify(state, (_, value: unknown) =>
    value instanceof Set || value instanceof Map
      ? [...value]
      : typeof value === "number" && !Number.isFinite(value)
        ? `${value}`
        : value,
  );
}

/** The clue of a line that a state machine accepts. The line may lead it to at most 4,096 states. */
export function machineClue<State>(rule: MachineRule<State>): Clue {
  if (typeof rule?.next !== "function") refuse("a state machine needs the function next(state, digit).");
  return clueOf("machine", rule, (digits) => {
    const reached = [{ state: rule.start, steps: 0 }];
    const numbers = new Map([[keyOf(rule.start), 1]]);
    const numberOf = (state: State | undefined, steps: number): number => {
      if (state === undefined) return 0;
      const key = keyOf(state);
      const number = numbers.get(key) ?? reached.push({ state, steps });
      if (number > MOST_ROWS)
        refuse(`a machine has at most ${MOST_ROWS} states. Keep less in a state, or refuse sooner.`);
      numbers.set(key, number);
      return number;
    };
    const table: number[][] = [];
    // The search is breadth first and ends with the line, so a running total needs no limit of its own.
    for (const { state, steps } of reached) {
      const ways = digits.map((digit) =>
        steps < rule.squares.length ? numberOf(rule.next(state, digit), steps + 1) : 0,
      );
      table.push([(rule.accepts?.(state) ?? true) ? 1 : 0, ...ways]);
    }
    return table;
  });
}
