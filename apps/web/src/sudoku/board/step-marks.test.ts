import { generate, hint, practice } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { PAINTS, roleInStep, sayMarks, spotsOf } from "./step-marks.js";

test("each candidate of a colouring is painted, and read out, in the colour that the text gives it", () => {
  const [step] = practice({ technique: "simple colouring", seed: 1 }).steps;
  for (const note of step.candidates) {
    const [, paint] = new RegExp(`r${note.row + 1}c${note.column + 1}.*? (${PAINTS.join("|")})`).exec(step.text);
    expect(roleInStep(step, note).split(" ")).toContain(paint);
    expect(sayMarks(step, note)).toContain(`${paint} ${note.digit}`);
  }
});

test("a hint's first stage points at all of a thermometer, but not at a hidden single's square", () => {
  const { step } = hint(generate({ rules: ["thermo"], level: "easy", seed: 3 }));
  expect(spotsOf(step, false)).toHaveLength(4);
  expect(spotsOf(hint(generate({ level: "easy", seed: 3 })).step, false)).toEqual([]);
});
