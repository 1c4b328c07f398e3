// A state machine along a line, and the same machine unrolled for a line of one length.
import { bitOf } from "./digits.js";
import { SudokuError } from "./error.js";

/** Reads the digits of a line in turn. Equal states must be `===`, so they are numbers or strings. */
export interface Machine<State extends number | string = number | string> {
  readonly start: State;
  /** The state after the digit at a place counted from 0: none if it cannot stand there, or several to choose from. */
  next(state: State, digit: number, place: number): State | readonly State[] | undefined;
  /** Whether the line may end in a state. Unless given, it may end in any. */
  accepts?(state: State): boolean;
}

/**
 * For each square of a line, its transitions, three numbers each: the state before, the state after, and a mask of
 * digits. Each layer numbers its states from 0 and lists them in order. There is one first state and one last.
 */
export type Layers = readonly (readonly number[])[];

/** The most states that a machine may be in at one square. */
export const MOST_STATES = 20_000;

/** Follows every digit from every state that can be reached. A transition's third number is here a single digit's bit. */
function explore(machine: Machine, length: number, size: number): { layers: number[][]; ends: (number | string)[] } {
  const layers: number[][] = [];
  let states = [machine.start];
  for (let place = 0; place < length; place++) {
    const [layer, numbers] = [[] as number[], new Map<number | string, number>()];
    const add = (from: number, state: number | string, digit: number): void => {
      let to = numbers.get(state);
      if (to === undefined) {
        to = numbers.size;
        numbers.set(state, to);
      }
      layer.push(from, to, bitOf(digit));
    };
    for (let from = 0; from < states.length; from++) {
      for (let digit = 1; digit <= size; digit++) {
        const after = machine.next(states[from], digit, place);
        if (typeof after === "object") for (const state of after) add(from, state, digit);
        else if (after !== undefined) add(from, after, digit);
      }
      if (numbers.size > MOST_STATES)
        throw new SudokuError("too-large", `a rule along a line has over ${MOST_STATES} states at one square.`);
    }
    layers.push(layer);
    states = [...numbers.keys()];
  }
  return { layers, ends: states };
}

const DEAD = -1;

/** Unrolls a machine. Working back from the end, it drops the states that lead nowhere and merges those that go on alike. */
export function unroll(machine: Machine, length: number, size: number): Layers {
  const { layers, ends } = explore(machine, length, size);
  let merged: number[] = ends.map((state) => ((machine.accepts?.(state) ?? true) ? 0 : DEAD));
  for (let place = length - 1; place >= 0; place--) {
    const [whole, kept, before] = [layers[place], [] as number[], [] as number[]];
    const known = new Map<string, number>();
    for (let at = 0; at < whole.length; ) {
      const from = whole[at];
      const ways: number[] = [];
      for (; whole[at] === from; at += 3) {
        const to = merged[whole[at + 1]] ?? DEAD;
        if (to === DEAD) continue;
        let way = 0;
        while (way < ways.length && ways[way] !== to) way += 2;
        ways[way] = to;
        ways[way + 1] |= whole[at + 2];
      }
      if (ways.length === 0) continue;
      const key = String.fromCharCode(...ways);
      before[from] = known.get(key) ?? known.size;
      if (before[from] < known.size) continue;
      known.set(key, before[from]);
      for (let way = 0; way < ways.length; way += 2) kept.push(before[from], ways[way], ways[way + 1]);
    }
    layers[place] = kept;
    merged = before;
  }
  return layers;
}

/** Leaves each square the digits that lie on some way through the layers. */
export function withinLayers(masks: readonly number[], layers: Layers): number[] {
  const reached = [[true]];
  layers.forEach((layer, place) => {
    const after: boolean[] = [];
    for (let at = 0; at < layer.length; at += 3)
      if (reached[place][layer[at]] && layer[at + 2] & masks[place]) after[layer[at + 1]] = true;
    reached.push(after);
  });
  const left = masks.map(() => 0);
  let wanted = reached[layers.length];
  for (let place = layers.length - 1; place >= 0; place--) {
    const [layer, before] = [layers[place], [] as boolean[]];
    for (let at = 0; at < layer.length; at += 3) {
      const digits = layer[at + 2] & masks[place];
      if (!digits || !reached[place][layer[at]] || !wanted[layer[at + 1]]) continue;
      left[place] |= digits;
      before[layer[at]] = true;
    }
    wanted = before;
  }
  return left;
}
