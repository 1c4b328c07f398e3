import { expect, test } from "vitest";
import { format, parse, parseGoal } from "../index.js";

const BOARD = "1 2 3/4 0 6/7 5 8";

test.each(["line", "grid"])("a board and its goal come back from a %s", (to) => {
  const text = format(parse(BOARD), { to, goal: "blank-first" });
  expect([format(parse(text)), parseGoal(text)]).toEqual([BOARD, "blank-first"]);
});

test.each([
  `\ufeffGoal = Blank last\r\n${BOARD}`,
  `${BOARD}\r"goal: blank-last",,`,
  `goal:\tblank-last # usual\n${BOARD}`,
])("%j names a goal", (text) => expect([format(parse(text)), parseGoal(text)]).toEqual([BOARD, "blank-last"]));

test("a text may name no goal, but not two", () => {
  expect(parseGoal(`# goal: blank-first\n${BOARD}`)).toBeUndefined();
  expect(() => parseGoal(`goal: blank-first\n${BOARD}\ngoal: blank-last`)).toThrow(
    expect.objectContaining({ code: "bad-text", line: 3 }),
  );
});
