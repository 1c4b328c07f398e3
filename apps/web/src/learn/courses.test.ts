import { readFileSync } from "node:fs";
import { PRACTICE_TECHNIQUES } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { newDevice, openTab, settle } from "../../test/tab.ts";

async function open() {
  const tab = await openTab();
  return Object.assign(tab, await import("./courses.ts"), await import("../shared/storage/lessons.ts"));
}

test("each lesson has a name of its own, which an address takes as it is", async () => {
  const { COURSES, lessonsOf } = await open();
  const names = COURSES.flatMap(lessonsOf).map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !/^[a-z\d-]+$/.test(name))).toEqual([]);
});

test("sudoku's course has the rules, and then each technique in the order of the ratings", async () => {
  const { COURSES, lessonsOf, lessonName, findLesson } = await open();
  const names = lessonsOf(COURSES[0]).map(({ name }) => name);
  expect(names).toEqual(["rules", ...PRACTICE_TECHNIQUES.map(lessonName).toSpliced(2, 0, "candidates")]);
  expect(findLesson("hidden-single").following.name).toBe("candidates");
  expect(findLesson(names.at(-1)).following).toBeUndefined();
  expect(findLesson("innies")).toBeUndefined();
});

test("the next lesson is the first that is not done, after a reload too", async () => {
  const tab = await open();
  for (const name of ["rules", "hidden-single"]) tab.markDone(name);
  await settle(tab);
  tab.close();
  const again = await open();
  expect(again.nextIn(again.COURSES[0]).name).toBe("last-square");
});

test("two tabs and an import add up their lessons, with no copies", async () => {
  const [one, other] = [await open(), await open()];
  other.isDeaf = true;
  for (const name of ["rules", "pointing"]) one.markDone(name);
  await settle(one);
  for (const name of ["rules", "x-wing-2"]) other.markDone(name);
  await settle(one, other);
  const backup = one.backUp();
  newDevice();
  const third = await open();
  third.restoreBackup(backup);
  third.restoreBackup(readFileSync(new URL("../../e2e/fixtures/lessons-v1.json", import.meta.url), "utf8"));
  expect(third.keysUnder("lesson.").sort()).toEqual(
    ["pointing", "rules", "x-wing", "x-wing-2"].map((name) => `lesson.${name}`),
  );
});
