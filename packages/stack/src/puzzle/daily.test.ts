import { expect, test } from "vitest";
import { dailySeed, isDay } from "./daily.js";
import { PuzzleError } from "./error.js";

const seedOf = (fields) => dailySeed({ day: "2027-01-01", level: "medium", ...fields }, PuzzleError);

test("a daily's seed never changes, and a series has its own", () => {
  const dailies = [{}, { series: " " }, { level: "easy" }, { series: " The Gazette " }];
  expect(dailies.map(seedOf)).toEqual([20270101, 20270101, "2027-01-01 easy", "2027-01-01 medium The Gazette"]);
});

test("only a day of the calendar is one", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "0999-01-01", "2027-01-01T10:00", ""];
  expect(texts.filter(isDay)).toEqual(["2028-02-29"]);
});

test.each([
  [{ day: "soon" }, /day must be a date/],
  [{ level: "expert" }, /level must be one of easy, medium, hard/],
  [{ series: 7 }, /series must be a string/],
])("%j is refused", (fields, message) => expect(() => seedOf(fields)).toThrow(message));
