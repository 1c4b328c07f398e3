import { type Signal, signal } from "@preact/signals";
import { GENERATORS, type GenerateOptions, type GeneratorName } from "@puzzlestack/maze";
import * as v from "valibot";
import { setting } from "../shared/storage/setting.js";

export const SIDES = [5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500];
export const BRAIDS = [0, 0.1, 0.25, 0.5, 0.75, 1];

export interface Recipe {
  readonly rows: Signal<number>;
  readonly columns: Signal<number>;
  readonly generator: Signal<GeneratorName>;
  readonly braid: Signal<number>;
}

const recipe = (name: string): Recipe => ({
  rows: setting(`${name}.rows`, v.picklist(SIDES), 15),
  columns: setting(`${name}.columns`, v.picklist(SIDES), 15),
  generator: setting<GeneratorName>(`${name}.generator`, v.picklist(GENERATORS), "backtracker"),
  braid: setting(`${name}.braid`, v.picklist(BRAIDS), 0),
});

export const forPlay = recipe("maze");
export const forPrint = recipe("maze.print");
export const readsColumnsFirst = signal(false);
export const wallCharacters = signal("");

export const generateOptions = ({ rows, columns, generator, braid } = forPlay): GenerateOptions => ({
  rows: rows.value,
  columns: columns.value,
  algorithm: generator.value,
  braid: braid.value,
});
