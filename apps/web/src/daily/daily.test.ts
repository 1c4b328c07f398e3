import { readFileSync } from "node:fs";
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { newDevice, openTab, settle } from "../../test/tab.ts";
import { askedDaily, dailyOf, dailyTitle } from "../shared/daily/daily.ts";

const fixture = (name) => readFileSync(new URL(`../../e2e/fixtures/${name}.json`, import.meta.url), "utf8");
const PINNED = { medium: JSON.parse(fixture("dailies")), ...JSON.parse(fixture("daily-levels")) };

test.each(Object.entries({ maze, fifteen, sudoku }))(
  "the daily %s of a date and level never changes",
  (kind, { Game, generate, dailyOptions }) => {
    for (const level of ["easy", "medium", "hard"])
      for (const day of Object.keys(PINNED.medium[kind]))
        expect(new Game(generate(dailyOptions({ day, level }))).toJSON().puzzle).toBe(PINNED[level][kind][day]);
  },
);

test("a title names a daily, or none", () => {
  for (const level of ["easy", "medium", "hard"])
    expect(dailyOf(dailyTitle({ day: "2028-02-29", level }))).toEqual({ day: "2028-02-29", level });
  expect(dailyOf("Daily 2026-12-29")).toEqual({ day: "2026-12-29", level: "medium" });
  expect(["Daily 2027-02-29", "Daily 2026-12-29 · Odd", "4×4"].flatMap((title) => dailyOf(title) ?? [])).toEqual([]);
});

test("an address with an unknown level is told so", () => {
  expect(askedDaily(new URLSearchParams("daily&level=expert"))).toContain('"expert". A daily is easy, medium or hard.');
});

test("an address may name a series, whose title is never that of our own daily", () => {
  const asked = (query) => askedDaily(new URLSearchParams(query));
  expect(asked("daily=today&series=+")).toStrictEqual(asked("daily"));
  expect(asked("daily=2026-12-29&series=+A+b")).toEqual({ day: "2026-12-29", level: "medium", series: "A b" });
  for (const series of ["Daily", "Daily 2026-12-29"])
    expect(dailyOf(dailyTitle({ day: "2026-12-29", level: "easy", series }))).toBeUndefined();
});

describe("a won daily", () => {
  const DAILY = { day: "2026-12-29", level: "medium" };
  const setTime = (time) => vi.setSystemTime(new Date(time));
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["Date", "performance"] });
    setTime("2026-12-29T23:59");
  });
  afterEach(() => vi.useRealTimers());

  async function openPage(kept) {
    const tab = await openTab(kept);
    const modules = {};
    for (const path of [
      "../shared/session/session.ts",
      "../shared/session/starting.ts",
      "../shared/storage/wins.ts",
      "../shared/storage/bests.ts",
      "../shared/daily/result.tsx",
    ])
      Object.assign(modules, await import(path));
    const session = new modules.Session({
      kind: "fifteen",
      revive: (saved) => fifteen.Game.fromJSON(saved),
      preview: ({ board }) => ({ columns: 3, cells: [...board.tiles] }),
      deal: async () => ({
        game: new fifteen.Game("1 2 3/4 5 6/0 7 8", { goal: "blank-last" }),
        title: "3×3",
        category: "3×3",
      }),
      cancel() {},
    });
    session.clock.setInView(true);
    const play = (moves) => {
      for (const move of moves) {
        vi.advanceTimersByTime(65_000);
        session.play((game) => game.move(move), String);
      }
    };
    return {
      ...modules,
      tab,
      session,
      play,
      open: (daily = DAILY) => modules.dailyGame(session, daily),
      wins: () => modules.pastWins("fifteen"),
      shared: () => modules.resultText("fifteen", DAILY, modules.dailyWin("fifteen", DAILY), "https://example.org/"),
      async prune() {
        for (let count = 0; count < 9; count++) await modules.newGame(session);
        expect(tab.savedGames("fifteen").filter(({ save }) => save.title.startsWith("Daily"))).toEqual([]);
      },
    };
  }

  test("is apart from the same day's in a series, whichever is won first", async () => {
    const { open, play, wins, session } = await openPage();
    for (const series of ["Gazette", undefined, "Herald"]) {
      await open({ ...DAILY, series });
      expect([session.game.moveCount, session.record.facts.scored]).toEqual([0, false]);
      play("LL");
    }
    expect(wins().map(({ daily }) => daily)).toEqual([undefined, DAILY, undefined]);
    await open({ ...DAILY, series: "Gazette" });
    expect([session.record.title, session.game.isWon]).toEqual(["Gazette · 2026-12-29", true]);
  });

  test("outlasts its game, and playing it again changes neither its result nor a best", async () => {
    const { open, play, prune, wins, bests, session, shared } = await openPage();
    await open();
    session.markAssisted();
    play("LL");
    await prune();
    await open();
    play("LL");
    expect(wins()).toMatchObject([{ on: "2026-12-30", daily: DAILY, assisted: true }]);
    expect(bests("fifteen")).toMatchObject([{ assisted: true, wins: 1 }]);
    expect(shared().split("\n")).toEqual([
      "Puzzlestack daily fifteen, 2026-12-29, medium",
      "Solved in 1:05 and 2 moves, with help",
      "https://example.org/#/fifteen?daily=2026-12-29&level=medium",
    ]);
  });

  test.each([
    ["on a second try", (session) => session.startOver(), "Solved without help"],
    ["by the solver", (session) => session.markAssisted(true), "Solved with help"],
  ])("%s is shared with no time", async (_, act, line) => {
    const { open, play, session, shared } = await openPage();
    await open();
    play("LR");
    act(session);
    play("LL");
    expect(shared().split("\n")[1]).toBe(line);
  });

  test("is apart from that day's other levels", async () => {
    const { open, play, session, wins } = await openPage();
    await open();
    play("LL");
    await open({ ...DAILY, level: "hard" });
    expect([session.record.title, session.game.isWon]).toEqual(["Daily 2026-12-29 · Hard", false]);
    play("LL");
    expect(wins().map(({ daily }) => daily.level)).toEqual(["medium", "hard"]);
  });

  test("that only a saved game tells of counts for the day of its deal, before that game is pruned", async () => {
    const { tab, prune, wins } = await openPage();
    const save = { ...JSON.parse(fixture("fifteen-v1")), title: "Daily 2026-12-29", isWon: true, disposable: true };
    const key = tab.newKey("fifteen");
    setTime("2027-01-09T12:00");
    tab.write(key, JSON.stringify({ ...save, updated: Date.now() - 1 }));
    await prune();
    expect(wins()).toMatchObject([{ on: "2026-12-29", daily: DAILY }]);
  });

  test("that only fifteen's history tells of is found by its board", async () => {
    const { tab, wins } = await openPage();
    const { keepSolvedDailies } = await import("../fifteen/speed/won-dailies.ts");
    const solve = (id, day, scramble, result) => {
      const started = Date.parse(`${day}T12:00`);
      const entry = { version: 1, started, size: "4x4", goal: "blank-last", scramble, assisted: false, result };
      tab.write(`solve.fifteen.${id}`, JSON.stringify(entry));
    };
    const [boards, result] = [PINNED.medium.fifteen, { elapsed: 9000, solution: "LL" }];
    solve("won", "2026-12-31", boards["2026-12-31"], result);
    solve("unfinished", "2027-01-01", boards["2027-01-01"]);
    solve("other", "2027-01-01", boards["2028-02-29"], result);
    await keepSolvedDailies(async (options) => fifteen.generate(options));
    expect(wins()).toMatchObject([{ on: "2026-12-31", daily: { day: "2026-12-31", level: "medium" } }]);
  });

  test("counts once when two tabs win it, and goes with a backup", async () => {
    const [one, other] = [await openPage(), await openPage()];
    one.tab.isDeaf = other.tab.isDeaf = true;
    for (const [page, moves] of [
      [one, "LL"],
      [other, "LRLL"],
    ]) {
      await page.open();
      page.play(moves);
    }
    await settle(one.tab, other.tab);
    const backup = (await openPage()).tab.backUp();
    newDevice();
    const { tab, wins } = await openPage();
    for (const text of [backup, backup]) tab.restoreBackup(text);
    expect(tab.keysUnder("win.")).toHaveLength(2);
    expect(wins()).toMatchObject([{ daily: DAILY, result: { moves: 2 } }]);
  });

  test("is read as version 1 wrote it, and a damaged one is passed over", async () => {
    const { tab, wins, shared } = await openPage();
    tab.restoreBackup(fixture("wins-v1"));
    tab.write("win.fifteen.damaged", '{"version":1}');
    expect(wins().map(({ result }) => result?.elapsed)).toEqual([undefined, 83_250, 61_000]);
    expect(shared()).toContain("Solved in 1:23 and 112 moves, without help");
  });
});
