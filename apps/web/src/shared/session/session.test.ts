import { Game } from "@puzzlestack/fifteen";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { openTab, settle } from "../../../test/tab.ts";

/** Left and left again win it. */
const BOARD = "1 2 3/4 5 6/0 7 8";

let now = 0;
beforeEach(() => {
  now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
});
afterEach(() => vi.restoreAllMocks());

async function openPage(ownRules = {}, kept = undefined) {
  const tab = await openTab(kept);
  const [{ Session }, { GameRecord }, { resumeCurrent }, { bests }] = [
    await import("./session.ts"),
    await import("./game-record.ts"),
    await import("./starting.ts"),
    await import("../storage/bests.ts"),
  ];
  const rules = { kind: "fifteen", revive: (saved) => Game.fromJSON(saved), cancel: vi.fn(), ...ownRules };
  const session = new Session({ ...rules, preview: ({ board }) => ({ columns: 3, cells: [...board.tiles] }) });
  session.clock.setInView(true);
  resumeCurrent(session);
  return {
    session,
    deal(facts = {}, board = BOARD) {
      const game = new Game(board, { goal: "blank-last" });
      session.switchTo(new GameRecord(session.rules, { game, title: "3×3", category: "3×3", ...facts }));
    },
    /** Each move comes so long after the one before. */
    play(moves, gap = 1000) {
      for (const move of moves) {
        now += gap;
        session.play(
          (game) => game.move(move),
          () => `Slid ${move}.`,
        );
      }
    },
    undo: () => session.change((game) => game.undo()),
    time: () => session.record.stopwatch.elapsed,
    said: () => session.messages.current.value?.text,
    bests: () => bests("fifteen"),
    settle: () => settle(tab),
    async reload() {
      session.clock.setInView(false);
      await settle(tab);
      return openPage(ownRules, tab.close());
    },
  };
}

async function begin(ownRules) {
  const page = await openPage(ownRules);
  page.deal();
  return page;
}

describe("the clock", () => {
  test("runs from the first move to the win", async () => {
    const { play, time } = await begin();
    now += 9000;
    expect(time()).toBe(0);
    play("LDUL");
    now += 9000;
    expect(time()).toBe(3000);
  });

  test("runs on after an undo to the start, and begins again after Start over", async () => {
    const { session, play, undo, time } = await begin();
    play("L");
    now += 500;
    undo();
    now += 500;
    expect(time()).toBe(1000);
    session.startOver();
    now += 500;
    expect(time()).toBe(0);
  });

  test("is shared by a board's copies, so Start over on one leaves it and the chance of a best", async () => {
    const { session, play, time, bests } = await begin();
    play("LD");
    session.switchTo(session.record.branch(Game.fromJSON(session.game.toJSON())));
    session.startOver();
    expect([time(), session.record.facts.scored]).toEqual([1000, false]);
    play("LL");
    expect(bests()).toMatchObject([{ elapsed: 3000 }]);
  });

  test("stands while the page is hidden or the game paused, whichever ends last", async () => {
    const { session, play, time } = await begin();
    play("LD");
    session.clock.setInView(false);
    now += 9000;
    session.setAside(true);
    session.clock.setInView(true);
    now += 9000;
    session.setAside(false);
    now += 500;
    expect(time()).toBe(1500);
  });

  test("stands during the player's pause, which any move ends", async () => {
    const { session, play, time } = await begin();
    play("LD");
    const before = time();
    session.setPaused(true);
    now += 9000;
    expect([time(), session.isPaused]).toEqual([before, true]);
    session.change((game) => game.undo());
    now += 500;
    expect([time(), session.isPaused]).toEqual([before + 500, false]);
  });

  test("runs again when a link opens Watch during the player's pause", async () => {
    const { session, play, time } = await begin();
    const watch = new (await import("../watch/watch.ts")).Watch(session, "move");
    play("LD");
    const before = time();
    session.setPaused(true);
    await watch.open(async () => ({ begin() {} }));
    now += 500;
    expect([time(), watch.isOpen]).toEqual([before + 500, true]);
  });

  test("a pause ends with its game, whose clock runs again when it is taken back", async () => {
    const { session, deal, play, time } = await begin();
    play("LD");
    const { record } = session;
    session.setAside(true);
    deal();
    play("LD", 2000);
    expect(time()).toBe(2000);
    session.switchTo(record);
    now += 500;
    expect(time()).toBe(1500);
  });
});

describe("the game", () => {
  test("a refused move changes nothing, and is explained unless it is quiet", async () => {
    const { session, play, said, time } = await begin();
    const revision = session.revision.value;
    expect(session.play((game) => game.move("R"), String, { isQuiet: true })).toBe(false);
    expect(said()).toBeUndefined();
    play("RR");
    expect([said(), session.revision.value, time()]).toEqual(["No tile can slide right.", revision, 0]);
  });

  test("state lasts until the next move, or the next game", async () => {
    const { session, deal, play } = await begin();
    const [short, long] = [session.until("move"), session.until("game")];
    short.value = long.value = "kept";
    play("L");
    expect([short.value, long.value]).toEqual([undefined, "kept"]);
    deal();
    expect(long.value).toBeUndefined();
  });

  test("an answer that comes after a move is dropped", async () => {
    const { session, play } = await begin();
    const use = vi.fn();
    const late = session.work.run("Searching", async () => "late", use);
    play("L");
    await late;
    await session.work.run("Searching", async () => "in time", use);
    expect(use.mock.calls).toEqual([["in time"]]);
  });

  test("a reload keeps its moves, those undone, its time and its help", async () => {
    const page = await begin();
    page.play("LDU");
    page.undo();
    page.session.markAssisted();
    const { session, time } = await page.reload();
    expect(session.game.toJSON()).toMatchObject({ moves: ["L", "D", "U"], cursor: 2 });
    expect([time(), session.record.facts.assisted]).toEqual([2000, true]);
  });

  test("what help was taken is kept once, through a reload and from both of two tabs", async () => {
    const [hint, check] = [{ means: "hint", technique: "pointing", square: { row: 1, column: 2 } }, { means: "check" }];
    const page = await begin();
    page.play("L");
    await page.settle();
    const other = await openPage();
    for (const help of [hint, { ...hint }]) page.session.noteHelp(help);
    await page.settle();
    other.session.noteHelp(check);
    await other.settle();
    expect((await other.reload()).session.record.facts).toMatchObject({ assisted: true, help: [hint, check] });
  });
});

describe("scoring", () => {
  test("a best keeps the least time and the fewest moves, and only a faster win is praised", async () => {
    const { deal, play, said, bests } = await begin();
    play("LL", 5000);
    expect(said()).toBe("Well done! Solved in 2 moves and 0:05.");
    deal();
    play("LDUL");
    expect(said()).toBe("Well done! Solved in 4 moves and 0:03. That is your best time!");
    deal();
    play("LL", 3000);
    expect(said()).not.toContain("best");
    expect(bests()).toMatchObject([{ category: "3×3", assisted: false, elapsed: 3000, moves: 2, wins: 3 }]);
  });

  test("a game wins once, through an undo and a reload", async () => {
    const page = await begin();
    page.play("LL");
    page.undo();
    page.play("L");
    expect((await page.reload()).bests()).toMatchObject([{ elapsed: 1000, wins: 1 }]);
  });

  test("help keeps a win apart, unless it comes after the win", async () => {
    const { session, deal, play, said, bests } = await begin();
    play("LL", 5000);
    session.markAssisted();
    expect(session.record.facts.assisted).toBe(false);
    deal();
    session.markAssisted();
    play("LL");
    expect(said()).toBe("Well done! Solved in 2 moves and 0:01, with help.");
    expect(bests()).toMatchObject([
      { assisted: true, elapsed: 1000 },
      { assisted: false, elapsed: 5000 },
    ]);
  });

  test.each([
    ["a typed game", ({ deal }) => deal({ category: undefined })],
    ["a game that was given away", ({ session }) => session.markAssisted(true)],
    ["an edited puzzle", () => {}, { editedTitle: () => "Edited" }],
    [
      "a second try",
      ({ session, play, said }) => {
        play("LD");
        session.startOver();
        expect(said()).toBe("Back at the start. A second try sets no best time.");
      },
    ],
  ])("%s sets no best", async (_, prepare, ownRules) => {
    const page = await begin(ownRules);
    prepare(page);
    page.play("LL");
    expect(page.said()).toContain("Well done");
    expect(page.bests()).toEqual([]);
  });

  test("Start over before the first move costs nothing", async () => {
    const { session, play, said, bests } = await begin();
    session.startOver();
    expect(said()).toBe("Back at the start.");
    play("LL");
    expect(bests()).toHaveLength(1);
  });

  test("a puzzle that is solved as it stands is no win", async () => {
    const { deal, said, bests } = await openPage();
    deal({}, "1 2 3/4 5 6/7 8 0");
    expect([said(), bests()]).toEqual(["This puzzle is solved as it stands, with no move to make.", []]);
  });
});

test("a look from another tab does not stop the clock from being saved", async () => {
  const page = await openPage();
  page.deal();
  page.play("L");
  await page.settle();
  await (await openPage()).settle();
  now += 600_000;
  expect((await page.reload()).time()).toBe(600_000);
});

test.each([
  ["watch", 1, undefined],
  ["daily=soon&watch", 0, "no date"],
  ["game=gone&watch", 0, "not saved in this browser"],
  ["watch&edit", 1, 'both "watch" and "edit"'],
])("the address %s opens Watch %i times", async (text, times, words) => {
  const { session, deal } = await openPage({ options: {} });
  deal();
  vi.stubGlobal("history", { replaceState() {} });
  const [{ arrive }, { route }, { Notices }] = [
    await import("./use-session.ts"),
    await import("./route.ts"),
    await import("../ui/notices.tsx"),
  ];
  const [query, onWatch] = [new URLSearchParams(text), vi.fn()];
  route.value = { kind: "fifteen", query };
  await arrive(session, query, { onWatch, editors: { puzzle() {} } });
  expect(onWatch).toHaveBeenCalledTimes(times);
  const said = Notices().props.children.map(({ props }) => props.children[0].props.children);
  expect(said).toEqual(words ? [expect.stringContaining(words)] : []);
});
