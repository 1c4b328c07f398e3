import { formatGoal, parse, parseGoal } from "@puzzlestack/fifteen";
import { expect, test } from "vitest";
import { openTab } from "../../test/tab.ts";

const SPIRAL = "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7";
/** It reaches the usual goal too. */
const NEAR_SPIRAL = "1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7";
/** Of the named goals, it reaches only blank first. */
const SWAPPED = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
/** It reaches the spiral, and no named goal. */
const TEXTBOOK = "2 8 3/1 6 4/7 0 5";
const EASY = "1 2 3/4 5 6/0 7 8";
const OWN = "8 7 6/5 4 3/2 1 0";

/** `setting` is a kind of goal, or the player's own. */
async function aim(setting, text, brought) {
  await openTab();
  const [{ goalFor }, { goalKind, keepOwnGoal }] = [await import("./open-goal.ts"), await import("./goal-setting.ts")];
  if (setting === OWN) keepOwnGoal(parse(OWN));
  goalKind.value = setting === OWN ? "own" : setting;
  const { goal, notes, fault } = goalFor({ board: parse(text), stated: parseGoal(text), ...brought });
  return fault ?? [formatGoal(goal), ...notes];
}

const NOT_USUAL = "This board cannot reach the usual goal, so it has the goal with the blank first.";

test.each([
  ["own", NEAR_SPIRAL, {}, [SPIRAL]],
  [OWN, EASY, {}, [OWN]],
  [OWN, NEAR_SPIRAL, {}, [SPIRAL]],
  ["blank-first", EASY, {}, ["blank-first"]],
  ["blank-last", NEAR_SPIRAL, {}, ["blank-last"]],
  ["blank-last", TEXTBOOK, { picked: "spiral" }, ["1 2 3/8 0 4/7 6 5"]],
  ["own", NEAR_SPIRAL, { picked: "blank-last" }, ["blank-last"]],
  ["own", NEAR_SPIRAL, { isLink: true }, ["blank-last"]],
  ["blank-first", EASY, { isLink: true }, ["blank-last"]],
  ["own", EASY, { isLink: true, picked: "blank-first" }, ["blank-last", "It keeps the goal of its link."]],
  [OWN, `goal: blank-first\n${EASY}`, {}, ["blank-first"]],
  [OWN, `goal: blank-first\n${EASY}`, { picked: "blank-last" }, ["blank-first", "It keeps the goal of its text."]],
  ["blank-last", `goal: blank-first\n${SWAPPED}`, {}, ["blank-first"]],
  ["blank-last", SWAPPED, {}, ["blank-first", NOT_USUAL]],
  ["either", SWAPPED, {}, ["blank-first", NOT_USUAL]],
  ["own", SWAPPED, { isLink: true }, ["blank-first", NOT_USUAL]],
  ["own", EASY, {}, ["blank-last", "This board cannot reach the spiral, so it has the usual goal."]],
])("with the setting %s, %j brought as %j has %j", async (setting, text, brought, expected) => {
  expect(await aim(setting, text, brought)).toEqual(expected);
});

test.each([
  [TEXTBOOK, {}, /to the usual goal.*It can reach the spiral/],
  [SWAPPED, { picked: "blank-last" }, /to the usual goal.*It can reach the goal with the blank first/],
  [`goal: blank-last\n${SWAPPED}`, {}, /in the order of its goal\. Swap any two/],
  ["2 1 3 4 5/6 7 8 9 10/11 12 13 14 0", {}, /Swap any two.*add a line/],
])("%j brought as %j is refused, with what would open it", async (text, brought, advice) => {
  expect(await aim("blank-last", text, brought)).toMatch(advice);
});
