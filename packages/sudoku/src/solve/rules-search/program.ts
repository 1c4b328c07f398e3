// Writes a grid's units and constraints as the records that layout.ts describes.
import { type Condition, narrowed } from "../../model/constraint.js";
import { type Grid, sees } from "../../model/grid.js";
import { groupsOf } from "./equation.js";
import { CUSTOM, FIXED_STATE, MASKS, PAIR, SAME, SET, SUM, UNIT } from "./layout.js";

/** A condition, or two halves of `squares` that hold the same digits. */
export type Demand = Condition | { readonly kind: "same"; readonly squares: readonly number[] };

export interface Program {
  readonly words: Int32Array;
  readonly records: number;
  readonly cages: number;
  /** Where in memory the words must stand. */
  readonly address: number;
  readonly customs: readonly Extract<Condition, { kind: "custom" }>[];
}

function pairRecord(grid: Grid, first: number, second: number, partners: readonly number[]): number[] {
  const differ = sees(grid, first, second);
  const allowed = partners.map((mask, bit) => mask & (first === second ? 1 << bit : differ ? ~(1 << bit) : -1));
  return [PAIR, 2, 0, 0, first, second].concat(allowed);
}

export function compile(grid: Grid, implied: readonly Demand[]): Program {
  // Kinds are numbered from the cheapest, and the kernel runs the records in their order.
  const byKind: number[][][] = Array.from({ length: CUSTOM + 1 }, () => []);
  const add = (record: number[]): number => byKind[record[0]].push(record);
  const customs: Program["customs"][number][] = [];
  for (const { squares } of grid.units) add([UNIT, grid.size, 0, 0].concat(squares));
  for (const demand of [...grid.constraints, ...implied]) {
    const { squares } = demand;
    const { length } = squares;
    switch (demand.kind) {
      case "unit":
      case "distinct":
        // The table of peers keeps the digits apart.
        if (length === grid.size) add([UNIT, length, 0, 0].concat(squares));
        break;
      case "digits":
        for (const square of squares) add(pairRecord(grid, square, square, Array(grid.size).fill(demand.digits)));
        break;
      case "pair":
        add(pairRecord(grid, squares[0], squares[1], demand.partners));
        break;
      case "set":
        add([SET, length, demand.sets.length, demand.total === undefined ? 0 : 1].concat(squares, demand.sets));
        break;
      case "same":
        add([SAME, length, length / 2, 0].concat(squares));
        break;
      case "sum": {
        const minus = groupsOf(grid, squares.slice(0, demand.negatives));
        const plus = groupsOf(grid, squares.slice(demand.negatives));
        const sizes = [...minus.map((group) => -group.length), ...plus.map((group) => group.length)];
        add([SUM, length, demand.total, sizes.length].concat(...minus, ...plus, sizes));
        break;
      }
      case "weighted":
      case "machine":
      case "custom":
        customs.push({ kind: "custom", squares, narrowed: (masks) => narrowed(demand, masks) });
        add([CUSTOM, length, customs.length - 1, 0].concat(squares));
    }
  }
  const records = ([] as number[][]).concat(...byKind);
  const address = MASKS + FIXED_STATE + 4 * records.length + 16;
  const words = new Int32Array(records.reduce((sum, record) => sum + 1 + record.length, 0));
  let next = records.length;
  records.forEach((record, index) => {
    words[index] = address + 4 * next;
    words.set(record, next);
    next += record.length;
  });
  return { words, records: records.length, cages: byKind[SET].length, address, customs };
}
