// Checks of what callers pass beside the maze.
import { checkChoice, checkOptionsAfterPuzzle, nameValue } from "@puzzlestack/stack/puzzle";
import type { Edit } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import type { GridEdit } from "../model/grid-edit.js";
import { checkSquare, DIRECTIONS, type Direction, type Square } from "../model/maze.js";

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new MazeError("bad-option", `${name} must be ${wanted}, not ${nameValue(value)}.`);
}

/** The options, each of those in `types` being of its type or left out. */
export function optionsOf<Options extends object>(
  given: Options | undefined,
  types: { readonly [Name in keyof Options]?: "boolean" | "function" | "string" } = {},
): Options {
  const options = checkOptionsAfterPuzzle(given, MazeError);
  for (const name in types) {
    if (options[name] !== undefined && typeof options[name] !== types[name])
      refuse(name, `a ${types[name]}`, options[name]);
  }
  return options;
}

/** Refuses options that belong to another call, or have another name here: passed over, they would give a wrong answer. */
export function refuseStrays(options: object, advice: Readonly<Record<string, string>>): void {
  const stray = Object.entries(options).find(([name, value]) => value && Object.hasOwn(advice, name))?.[0];
  if (stray) throw new MazeError("bad-option", `${stray} is not an option here. ${advice[stray]}`);
}

/** Checks what edits on every grid have, and gives a block's walls. */
function wallsIn(change: Edit | GridEdit, wanted: string): readonly unknown[] {
  if (typeof change !== "object" || change === null) refuse("an edit", "an object with a kind and a square", change);
  checkSquare("edit's square", change.square);
  if (change.kind !== "block" || change.walls === undefined) return [];
  return Array.isArray(change.walls) ? change.walls : refuse("walls", `an array of ${wanted}`, change.walls);
}

export function checkEdit(change: Edit): Edit {
  for (const side of wallsIn(change, "sides")) checkChoice("a side", side as Direction, DIRECTIONS, MazeError);
  return change;
}

export function checkGridEdit(change: GridEdit): GridEdit {
  for (const wall of wallsIn(change, "neighbours")) checkSquare("walled neighbour", wall as Square);
  checkChoice("the edit's kind", change.kind, ["wall", "block", "start", "finish"], MazeError);
  if (change.kind === "wall") checkSquare("wall's neighbour", change.neighbour);
  return change;
}

export const checkMost = (most: number): number =>
  typeof most === "number" && most >= 0 ? most : refuse("most", "a number from 0", most);
