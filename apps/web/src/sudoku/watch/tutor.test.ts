import { Backtracker, squareName } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { listingOf, questionOf } from "./tutor.js";

const WIKIPEDIA = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

test("the quiz's one right answer is the next step, whose line is then lit", () => {
  const search = new Backtracker(WIKIPEDIA);
  while (search.position < 100) {
    const { answers } = questionOf(search);
    const step = search.forward();
    const label = `${step.action === "guess" ? "Push" : "Pop"} ${squareName(step)}=${step.digit}`;
    expect(answers).toHaveLength(3);
    expect(answers.filter(({ fault }) => !fault)).toEqual([{ label }]);
    const { lines, current } = listingOf(search, "first");
    expect(lines[current - 1].toLowerCase()).toContain(label.split(" ")[0].toLowerCase());
  }
});

test("a wrong answer is told why", () => {
  const { answers } = questionOf(new Backtracker(WIKIPEDIA));
  expect(answers[1]).toEqual({
    label: "Push r1c3=2",
    fault: "The lowest untried candidate goes first, and 2 is not that.",
  });
});
