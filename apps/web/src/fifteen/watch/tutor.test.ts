import { ALGORITHMS, format, SearchReplay } from "@puzzlestack/fifteen";
import { expect, test } from "vitest";
import { Search } from "./search.js";
import { contenders, LETTERS, listingOf, questionOf } from "./tutor.js";

const searchOf = (algorithm, board = "4 1 3/7 2 6/0 5 8") =>
  new Search(new SearchReplay(board, { algorithm, goal: "blank-last" }));

test.each(ALGORITHMS)("%s's quiz has what happens next as its one right answer", (algorithm) => {
  const search = searchOf(algorithm);
  while (!search.isDone && search.position < 80) {
    const { answers, position } = questionOf(search, algorithm);
    const [shown, before] = [contenders(search), search.waitingCount];
    const { action, taken } = search.forward();
    const letter = LETTERS[shown.findIndex(({ board }) => format(board) === format(taken.board))];
    const pushed = search.waitingCount - before;
    const truth = action === "push" ? `Push ${pushed || "none"}` : before === 0 ? "Push the start" : `Pop ${letter}`;
    expect(answers.filter(({ fault }) => !fault).map(({ label }) => label.replace(/ positions?/, ""))).toEqual([truth]);
    expect([answers.length > 1, position]).toEqual([true, search.position]);
  }
});

test("iterative deepening lights its pops, its pushes and each new round, and the same going back", () => {
  const search = searchOf("iddfs", "1 2/0 3");
  const lit = () => listingOf(search, "iddfs").current;
  const lines = [lit()];
  while (search.forward()) lines.push(lit());
  expect(lines.join("")).toMatch(/^12343(23)?2$/);
  expect(search.report.moves).toBe(1);
  while (search.back()) expect(lit()).toBe(lines[search.position]);
});
