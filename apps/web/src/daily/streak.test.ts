import { addDays, dayOf } from "@puzzlestack/stack/puzzle";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { dayAfterKey, firstDayOf } from "./calendar.tsx";
import { streakOf } from "./streak.ts";

const TODAY = "2027-01-01";
/** The daily of so many days ago, won so many days after its own. */
const win = (ago, late = 0, level = "medium") => ({
  on: addDays(TODAY, late - ago),
  daily: { day: addDays(TODAY, -ago), level },
});

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["no win", [], [0, 0, "today"]],
  ["a win that is no daily", [{ on: TODAY }], [0, 0, "today"]],
  ["a run through today", [win(2), win(1), win(0)], [3, 3, undefined]],
  ["two wins of one day", [win(0), win(0, 0, "hard")], [1, 1, undefined]],
  ["a run that today can add to", [win(2), win(1)], [2, 2, "today"]],
  ["a run that yesterday's can still keep", [win(3), win(2)], [2, 2, "yesterday"]],
  ["the same, with today's won first", [win(3), win(2), win(0)], [3, 2, "yesterday"]],
  ["a game that ran past midnight", [win(2), win(1, 1)], [2, 2, "today"]],
  ["a run that has ended", [win(5), win(4), win(3)], [0, 3, "today"]],
  ["a gap that is filled late", [win(4), win(3), win(2, 2), win(1), win(0)], [2, 2, undefined]],
  ["a day won on its eve, from a friend's link", [win(0, -1)], [1, 1, undefined]],
  ["a day won long before it came", [win(0, -2)], [0, 0, "today"]],
  ["tomorrow's, which has not come", [win(0), win(-1, -1)], [1, 1, undefined]],
])("the streak of %s", (_, wins, [current, longest, wants]) => {
  expect(streakOf(wins, TODAY)).toEqual({ current, longest, wants });
});

test.each([
  ["America/New_York", "2027-03-14", "2027-03-13"],
  ["America/Santiago", "2027-09-05", "2027-09-04"],
  ["Europe/London", "2027-10-31", "2027-10-30"],
  ["Pacific/Kiritimati", "2028-03-01", "2028-02-29"],
  ["Pacific/Pago_Pago", "2027-01-01", "2026-12-31"],
])("in %s, all of %s is one day, and follows %s", (zone, day, before) => {
  vi.stubEnv("TZ", zone);
  expect(["00:00", "01:30", "23:59"].map((time) => dayOf(new Date(`${day}T${time}`)))).toEqual([day, day, day]);
  expect([addDays(day, -1), addDays(before, 1)]).toEqual([before, day]);
});

test("the first page of a calendar begins on a Monday, and always has today and yesterday", () => {
  fc.assert(
    fc.property(fc.nat(3000), (days) => {
      const today = addDays(TODAY, days);
      const first = firstDayOf(today, 0);
      expect(new Date(first).getUTCDay()).toBe(1);
      expect([first < addDays(today, -1), today <= addDays(first, 27)]).toEqual([true, true]);
      expect(firstDayOf(today, 1)).toBe(addDays(first, -28));
    }),
    { seed: 1 },
  );
});

test("keys move through the calendar, but never past today", () => {
  const keys = ["ArrowLeft", "ArrowUp", "ArrowDown", "PageUp", "Home", "End", "Tab"];
  expect(keys.map((key) => dayAfterKey("2026-12-30", key, TODAY))).toEqual([
    "2026-12-29",
    "2026-12-23",
    TODAY,
    "2026-12-02",
    "2026-12-28",
    TODAY,
    undefined,
  ]);
});
