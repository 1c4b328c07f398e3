import { signal } from "@preact/signals";
import { GENERATORS, type GenerateOptions, type GeneratorName } from "@puzzlestack/maze";
import * as v from "valibot";
import { setting } from "../shared/saves/setting.js";

export const SIDES = [5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500];
export const BRAIDS = [0, 0.1, 0.25, 0.5, 0.75, 1];

export const rows = setting("maze.rows", v.picklist(SIDES), 15);
export const columns = setting("maze.columns", v.picklist(SIDES), 15);
export const generator = setting<GeneratorName>("maze.generator", v.picklist(GENERATORS), "backtracker");
export const braid = setting("maze.braid", v.picklist(BRAIDS), 0);
export const readsColumnsFirst = signal(false);

export const order = (): GenerateOptions => ({
  rows: rows.value,
  columns: columns.value,
  algorithm: generator.value,
  braid: braid.value,
});
