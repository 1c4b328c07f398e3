// The size and the goal that new games get.
import { computed } from "@preact/signals";
import {
  type Board,
  format,
  GENERATE_OPTIONS,
  type GoalInput,
  parse,
  type Size,
  spiralBoard,
} from "@puzzlestack/fifteen";
import * as v from "valibot";
import { attempt } from "../shared/storage/attempt.js";
import { setting } from "../shared/storage/setting.js";
import { StoredOptions } from "../shared/ui/generate-options.js";
import { isSpiral } from "./goal-names.js";

export const SIDES = [3, 4, 5, 6, 7, 8, 9, 10];
export const rows = setting("fifteen.rows", v.picklist(SIDES), 4);
export const columns = setting("fifteen.columns", v.picklist(SIDES), 4);

export const GOAL_KINDS = ["blank-last", "blank-first", "either", "own"] as const;
export const goalKind = setting("fifteen.goal", v.picklist(GOAL_KINDS), "blank-last");
/** One for each size, so that a change of size loses none. */
const ownGoals = setting("fifteen.own-goals", v.record(v.string(), v.string()), {});

/** A deal that is known to be short would set a best that no other could match, so `moves` is not offered. */
export const otherOptions = new StoredOptions(GENERATE_OPTIONS, "fifteen", ["size", "goal", "moves"]);

const keyOf = (size: Size): string => `${size.rows}x${size.columns}`;

export const chosenSize = (): Size => ({ rows: rows.value, columns: columns.value });

export const chosenFields = (): { size: string } => ({ size: keyOf(chosenSize()) });

/** The spiral, until the player makes another. */
export function ownGoal(size: Size): Board {
  const kept = attempt(() => parse(ownGoals.value[keyOf(size)]));
  return kept && keyOf(kept) === keyOf(size) ? kept : spiralBoard(size);
}

/** Whether the player has made a goal other than the spiral, of any size. */
export const hasOwnGoal = computed(() =>
  Object.values(ownGoals.value).some((text) => attempt(() => !isSpiral(parse(text)))),
);

/** Chooses its size too. */
export function keepOwnGoal(goal: Board): void {
  ownGoals.value = { ...ownGoals.value, [keyOf(goal)]: format(goal) };
  [rows.value, columns.value] = [goal.rows, goal.columns];
}

export const chosenGoal = (size: Size): GoalInput => (goalKind.value === "own" ? ownGoal(size) : goalKind.value);
