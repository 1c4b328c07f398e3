import { judge, PRACTICE_TECHNIQUES, practice, solve } from "@puzzlestack/sudoku";
import { describe, expect, test } from "vitest";
import { openTab } from "../../../test/tab.ts";
import { IDEAS } from "./ideas.js";
import { sayHelp, sayNeeded, usesOf } from "./review.js";

async function open() {
  await openTab();
  const files = [import("./basics.ts"), import("./practice.ts"), import("../../shared/storage/lessons.ts")];
  return Object.assign({}, ...(await Promise.all(files)));
}

test("each technique that is offered has its idea in words", () => {
  expect(PRACTICE_TECHNIQUES.filter((name) => !IDEAS[name])).toEqual([]);
});

describe("the first lessons", () => {
  test("each of the rules' tasks asks for digits of its board's one solution", async () => {
    for (const { board, answers } of (await open()).RULES) {
      const { status, solution } = solve(board);
      expect(status).toBe("unique");
      for (const { row, column, digit } of answers) expect(Number(solution[row * board.size + column])).toBe(digit);
    }
  });

  test("the candidates are as many as their tasks say", async () => {
    const { CANDIDATES } = await open();
    expect(CANDIDATES.map(({ answers }) => answers.map(({ digit }) => digit).join(""))).toEqual(["68", "19", "568"]);
  });

  test("a clash and a guess are explained, and not written", async () => {
    const { Tasks, RULES } = await open();
    const tasks = new Tasks("rules", RULES);
    tasks.goTo(4);
    const said = (square, digit) => {
      tasks.selected.value = square;
      tasks.press(digit);
      return tasks.refusal.value?.text;
    };
    expect(said({ row: 0, column: 0 }, 1)).toMatch(/empty square/);
    expect(said({ row: 2, column: 3 }, 2)).toBe("This column has its 2 already.");
    expect(said({ row: 2, column: 1 }, 2)).toMatch(/guess/);
    expect(tasks.found).toEqual([]);
    expect(said({ row: 2, column: 1 }, 3)).toBeUndefined();
    expect(said({ row: 2, column: 3 }, 3)).toBe("This row has its 3 already.");
  });

  test.each(["RULES", "CANDIDATES"])("%s is done at its last answer, and no sooner", async (name) => {
    const parts = await open();
    const tasks = new parts.Tasks("it", parts[name]);
    for (const [index, { answers }] of tasks.all.entries()) {
      tasks.goTo(index);
      for (const { digit, ...square } of answers) {
        expect(parts.isDone("it")).toBe(false);
        tasks.selected.value = square;
        tasks.press(digit);
      }
      expect(tasks.isSolved).toBe(true);
    }
    expect(parts.isDone("it")).toBe(true);
  });
});

describe("a technique's practice", () => {
  async function begin(technique) {
    const { Practice, isDone } = await open();
    let seed = 0;
    const lesson = new Practice(technique, {
      practice: async () => structuredClone(practice({ technique, seed: ++seed })),
      judge: async (exercise, answer) => judge(exercise, answer),
    });
    await lesson.showExercise();
    const mark = ({ digit, ...square }) => {
      lesson.selected.value = square;
      return lesson.press(digit);
    };
    return { lesson, isDone, mark, step: () => lesson.round.value.exercise.steps[0] };
  }

  test("keeps the exercise and its marks through a look at the lesson", async () => {
    const { lesson, mark, step } = await begin("X-Wing");
    await mark(step().eliminations[0]);
    const round = lesson.round.value;
    await lesson.dealExample();
    expect([lesson.isMarking, round.marks.length]).toEqual([false, 1]);
    await lesson.showExercise();
    expect(lesson.round.value).toBe(round);
  });

  test("is done by a right answer, and not by being shown one", async () => {
    const { lesson, isDone, mark, step } = await begin("X-Wing");
    await lesson.check();
    expect(isDone("x-wing")).toBe(false);
    await lesson.showExercise();
    for (const each of step().eliminations) await mark(each);
    await lesson.check();
    expect(isDone("x-wing")).toBe(true);
  });

  test("without candidates, explains a clash and judges a digit at once", async () => {
    const { lesson, isDone, mark, step } = await begin("last square");
    const [placement] = step().placements;
    await mark({ ...placement, digit: (placement.digit % 9) + 1 });
    expect(lesson.remark.value).toMatch(/has its \d already/);
    await mark(placement);
    expect(isDone("last-square")).toBe(true);
  });
});

describe("the review of a win", () => {
  const hint = (technique, row) => ({ means: "hint", technique, square: { row, column: 0 } });

  test("lists what took a hint first, and then the hardest", () => {
    const uses = usesOf(
      ["hidden single", "X-Wing", "hidden single", "innies"],
      [hint("hidden single", 0), hint("W-Wing", 1)],
    );
    expect(uses.map(({ technique, steps, hints, hasLesson }) => [technique, steps, hints.length, hasLesson])).toEqual([
      ["W-Wing", 0, 1, true],
      ["hidden single", 2, 1, true],
      ["innies", 1, 0, false],
      ["X-Wing", 1, 0, true],
    ]);
  });

  test("says it in a line", () => {
    expect(sayNeeded(["last square", "pointing", "pointing"])).toBe("It needed pointing and last square.");
    expect(sayNeeded(["last square", "pointing", "X-Wing", "BUG"])).toBe("It needed BUG, X-Wing and 2 more.");
    expect(sayHelp([hint("pointing", 0), hint("pointing", 1), { means: "walk-through" }], true)).toBe(
      "Help: 2 hints on pointing; the walk-through.",
    );
  });

  test("does not deny help of which there is no record", () => {
    expect([sayHelp([], false), sayHelp([], true)]).toEqual(["You took no help.", ""]);
  });
});
