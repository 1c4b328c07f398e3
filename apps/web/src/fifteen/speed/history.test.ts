import { Game } from "@puzzlestack/fifteen";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { newDevice, openTab, settle } from "../../../test/tab.ts";

/** Left and left again win it. */
const BOARD = "1 2 3/4 5 6/0 7 8";
const DNF = Number.POSITIVE_INFINITY;

let now = 0;
beforeEach(() => {
  now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(Date, "now").mockImplementation(() => Date.UTC(2026, 0, 1) + now);
  vi.stubGlobal("requestAnimationFrame", () => 0);
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
afterEach(() => vi.restoreAllMocks());

async function openPage(kept) {
  const tab = await openTab(kept);
  const page = { tab };
  for (const name of ["../session", "./logging", "./solves", "./figures", "./replay"])
    Object.assign(page, await import(/* @vite-ignore */ `${name}.ts`));
  Object.assign(page, await import("./history.tsx"));
  const { GameRecord } = await import("../../shared/session/game-record.ts");
  const { resumeCurrent } = await import("../../shared/session/starting.ts");
  const { session } = page;
  session.clock.setInView(true);
  resumeCurrent(session);
  return Object.assign(page, {
    deal(facts = {}, board = BOARD) {
      const game = new Game(board, { goal: "blank-last" });
      session.switchTo(new GameRecord(session.rules, { game, title: "3×3", category: "3×3", ...facts }));
    },
    /** Each move comes so long after the one before. */
    play(moves, gap = 1000) {
      for (const move of moves) {
        now += gap;
        page.slideTiles(move, now);
      }
    },
    solveIn(time) {
      page.deal();
      page.play("LL", time);
    },
    undo: () => session.change((game) => game.undo()),
    time: () => session.record.stopwatch.elapsed,
    said: () => session.messages.current.value?.text,
    history() {
      page.readSolves();
      return page.pastSolves.value;
    },
    times: () => page.timesOf(page.history()),
    async reload() {
      session.clock.setInView(false);
      await settle(tab);
      return openPage(tab.close());
    },
  });
}

describe("the history", () => {
  test("a left solve is a DNF, one with help does not count, and the CSV has them all", async () => {
    const { session, deal, play, solveIn, times, history, toCsv } = await openPage();
    solveIn(12_345);
    deal();
    play("L");
    deal();
    deal();
    play("L");
    session.markAssisted();
    solveIn(65_432);
    deal();
    play("L");
    expect(times()).toEqual([12_345, DNF, 65_432]);
    expect(toCsv(history()).split("\r\n")).toEqual([
      "started,size,goal,status,seconds,moves,moves_per_second,scramble,solution",
      `2026-01-01T00:00:12.345Z,3x3,blank-last,solved,12.345,2,0.16,${BOARD},L2`,
      `2026-01-01T00:00:25.690Z,3x3,blank-last,DNF,,,,${BOARD},`,
      `2026-01-01T00:00:26.690Z,3x3,blank-last,assisted,,,,${BOARD},`,
      `2026-01-01T00:01:32.122Z,3x3,blank-last,solved,65.432,2,0.03,${BOARD},L2`,
      "",
    ]);
  });

  test("a left game gets its time when it is won, and a second try or a typed game does not", async () => {
    const { session, deal, play, times } = await openPage();
    deal();
    play("L");
    const left = session.record;
    deal();
    play("LD");
    session.startOver();
    play("LL");
    deal({ category: undefined });
    play("LL");
    expect(times()).toEqual([DNF, DNF]);
    session.switchTo(left);
    play("L", 700);
    expect(times()).toEqual([700, DNF]);
  });

  test("two tabs share it, a deletion lasts, and a backup carries all but a solve that is a formula", async () => {
    const [one, other] = [await openPage(), await openPage()];
    other.solveIn(2000);
    one.solveIn(3000);
    await settle(one.tab, other.tab);
    expect([one.times(), other.times()]).toEqual([
      [2000, 3000],
      [2000, 3000],
    ]);
    const [kept, deleted] = one.history();
    one.keepSolve(deleted.key, undefined);
    one.keepSolve(`${kept.key}x`, { ...kept, scramble: "=1+1" });
    await settle(one.tab, other.tab);
    expect(other.times()).toEqual([2000]);
    const backup = other.tab.backUp();
    newDevice();
    const fresh = await openPage();
    fresh.tab.restoreBackup(backup);
    fresh.deal();
    expect(fresh.times()).toEqual([2000]);
  });

  test("a deal that goes on in two tabs is one solve, with the time of its first win", async () => {
    const one = await openPage();
    one.deal();
    one.play("L");
    await settle(one.tab);
    const other = await openPage();
    one.play("D");
    await settle(one.tab, other.tab);
    other.play("L");
    await settle(one.tab, other.tab);
    one.play("UL");
    await settle(one.tab, other.tab);
    expect(other.session.record.key).not.toBe(one.session.record.key);
    expect([one.times(), other.times()]).toEqual([[2000], [2000]]);
  });

  test("help in one tab stays in the history while another tab shows the same game", async () => {
    const one = await openPage();
    one.deal();
    one.play("L");
    await settle(one.tab);
    const other = await openPage();
    one.session.markAssisted();
    await settle(one.tab, other.tab);
    const revision = other.tab.storageRevision.value;
    await settle(one.tab, other.tab);
    other.readSolves();
    expect([other.solves.value, other.tab.storageRevision.value]).toMatchObject([[{ assisted: true }], revision]);
  });

  test("an average takes the latest solves of one size and goal, and bears one DNF in five", async () => {
    const { session, deal, play, solveIn, history, currentAverages } = await openPage();
    const leave = () => {
      deal();
      play("L");
      deal();
    };
    const averages = () => currentAverages(history(), "3×3, blank last");
    for (const time of [1000, 12_000, 9000, 10_000]) solveIn(time);
    deal({}, "1 2 3/0 4 5");
    play("LL");
    deal();
    session.markAssisted();
    play("LL");
    expect(averages()).toEqual([undefined, undefined, undefined]);
    solveIn(14_000);
    leave();
    expect(averages()).toEqual([12_000, undefined, undefined]);
    leave();
    expect(averages()[0]).toBe(DNF);
  });

  test("times are written to the millisecond", async () => {
    const { sayTime } = await openPage();
    const times = [undefined, DNF, 48, 9870, 29_258.7, 59_999.6, 64_050];
    expect(times.map(sayTime)).toEqual(["–", "DNF", "0.048", "9.870", "29.259", "1:00.000", "1:04.050"]);
  });
});

describe("after a win is undone", () => {
  test("the clock stays at the history's time, through a reload and a second win", async () => {
    const first = await openPage();
    first.solveIn(4048);
    first.undo();
    now += 5000;
    const { session, play, undo, time, times, said } = await first.reload();
    play("L");
    expect([time(), said()]).toEqual([4048, "Well done! Solved in 2 moves and 0:04."]);
    undo();
    session.markAssisted();
    play("DUL");
    expect([time(), times()]).toEqual([4048, [4048]]);
    expect(said()).toBe("Solved again, in 4 moves. Your first solve stands: 2 moves and 0:04.");
  });

  test("Start over times a second try, and the history keeps the first", async () => {
    const { session, solveIn, undo, play, time, times } = await openPage();
    solveIn(4048);
    undo();
    session.startOver();
    play("LL");
    expect([time(), times()]).toEqual([1000, [4048]]);
  });
});

describe("a replay", () => {
  test("ends with the solve's own time, stores nothing, and stops the game's clock", async () => {
    const page = await openPage();
    page.solveIn(4048);
    page.deal({}, "1 2 3/0 5 6/4 7 8");
    page.play("UL");
    const games = page.tab.keysUnder("game.");
    page.replaySolve(page.history()[0]);
    now += 5000;
    page.stepReplay(9);
    expect(page.said()).toBe("Solved in 2 moves and 4.048 seconds.");
    page.stepReplay(-1);
    expect([page.said(), page.made.value]).toEqual([undefined, 1]);
    page.endReplay();
    page.play("L");
    expect([page.tab.keysUnder("game."), page.times()]).toEqual([games, [4048, 2000]]);
  });

  test.each([
    ["L", "These moves stop short of the goal.", false],
    ["l d u l", "The goal is reached in 4 moves.", true],
  ])("of the pasted %j says %j, and is help only if it wins", async (text, end, assisted) => {
    const { session, deal, replayText, stepReplay, said } = await openPage();
    deal();
    expect(replayText(text)).toBeUndefined();
    stepReplay(9);
    expect([said(), session.record.facts.assisted, session.game.moveCount]).toEqual([end, assisted, 0]);
  });

  test.each([
    ["L\nD X", { line: 2, column: 3 }],
    ["L U", { message: expect.stringContaining("move 2, U after L, cannot be made") }],
    ["L3", { message: expect.stringContaining("solved already") }],
    ["", { message: expect.stringContaining("no moves") }],
  ])("of %j is refused by place", async (text, fault) => {
    const { deal, replayText, replay } = await openPage();
    deal();
    expect(replayText(text)).toMatchObject(fault);
    expect(replay.value).toBeUndefined();
  });

  test("of a damaged solve is refused", async () => {
    const { solveIn, history, replaySolve, said } = await openPage();
    solveIn(1000);
    replaySolve({ ...history()[0], scramble: "1 1/1 1" });
    expect(said()).toBe("This solve is damaged, and cannot be replayed.");
  });
});
