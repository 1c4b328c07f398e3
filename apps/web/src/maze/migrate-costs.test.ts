import { edit, Game, generate, parse, toText } from "@puzzlestack/maze";
import { describe, expect, test } from "vitest";
import { browser, loadTab, newDevice, settle } from "../../test/tab.js";

const ROOM = parse("#####\n#S..#\n#.#.#\n#..F#\n#####");
const at = (row, column) => ({ row, column });

/** As the release names a maze. */
function nameOf({ rows, columns, cells }) {
  const hash = cells.reduce((sum, ways) => Math.imul(sum ^ ways, 0x01000193), 0x811c9dc5);
  return `${rows}x${columns}.${hash >>> 0}`;
}

function saveOf(maze, moves = [], more = {}) {
  return JSON.stringify({
    ...{ format: "puzzlestack-save", version: 1, kind: "maze", title: "Mine", elapsed: 5, updated: 100 },
    ...{ assisted: false, scored: false, isWon: false, preview: { columns: 1, cells: [] }, disposable: true },
    game: { puzzle: toText(maze), moves, cursor: moves.length, ...more },
  });
}

const setting = (maze, costs) => ({ [`setting.maze.costs.${nameOf(maze)}`]: JSON.stringify(costs) });
const draft = (maze, value, updated = 50) => ({
  [`draft.costs.${nameOf(maze)}.${updated}`]: JSON.stringify({ version: 1, updated, value }),
});
const backupOf = (entries, version = 2) => JSON.stringify({ format: "puzzlestack-backup", version, entries });

/** Drafts were only ever in the database. The release kept all else in local storage. */
async function leave(entries) {
  const tab = await (await loadTab()).start();
  for (const [name, text] of Object.entries(entries)) {
    if (name.startsWith("draft.")) tab.write(name, text);
    else browser.local.setItem(`puzzlestack.${name}`, text);
  }
  await settle(tab);
  tab.kill();
}

async function loadPage() {
  const tab = await loadTab();
  const [{ Session }, { GameRecord }, { resumeCurrent }, { migrateCosts }] = [
    await import("../shared/session/session.ts"),
    await import("../shared/session/game-record.ts"),
    await import("../shared/session/starting.ts"),
    await import("./migrate-costs.ts"),
  ];
  const preview = () => ({ columns: 1, cells: [] });
  const session = new Session({ kind: "maze", revive: (saved) => Game.fromJSON(saved), preview, cancel() {} });
  return Object.assign(tab, {
    session,
    async arrive() {
      await tab.start();
      migrateCosts(session);
      resumeCurrent(session);
      return tab;
    },
    open: (maze) => session.switchTo(new GameRecord(session.rules, { game: new Game(maze), title: "Mine" })),
  });
}

async function rest(...tabs) {
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    await settle(...tabs);
  }
}

async function openPage() {
  const page = await (await loadPage()).arrive();
  await rest(page);
  return page;
}

const costsOf = ({ costs = [] }) => Object.fromEntries([...costs.entries()].filter(([, cost]) => cost > 1));

/** What the database holds, as a tab that migrates no costs finds it. */
async function stored() {
  const tab = await (await loadTab()).start();
  const games = tab.savedGames("maze").map(({ save }) => Game.fromJSON(save.game));
  return {
    games: games.map((game) => [game.moveCount, costsOf(game.board)]).sort(),
    drafts: tab.keysUnder("draft.").length,
  };
}

test("a name is the one that the release gave", () => {
  expect(nameOf(generate({ rows: 4, seed: 1 }))).toBe("4x4.2166521032");
  expect(nameOf(generate({ grid: "hex", rows: 4, seed: 1 }))).toBe("4x4.2651219310");
});

describe.each([
  ["the release's setting", (maze, costs) => setting(maze, costs)],
  ["a draft", draft],
])("%s", (_, keep) => {
  test("joins each game of its maze once, though two tabs start together", async () => {
    const hex = generate({ grid: "hex", rows: 5, seed: 1 });
    await leave({
      "game.maze.a": saveOf(ROOM, ["R", "R"]),
      "game.maze.b": saveOf(ROOM, ["D"]),
      "game.maze.c": saveOf(hex),
      "game.maze.d": saveOf(generate({ rows: 5, seed: 1 })),
      ...keep(ROOM, { 7: 9 }),
      ...keep(hex, { 3: 2 }),
    });
    const pages = [await loadPage(), await loadPage()];
    await Promise.all(pages.map((page) => page.arrive()));
    await rest(...pages);
    const games = [
      [0, {}],
      [0, { 3: 2 }],
      [1, { 7: 9 }],
      [2, { 7: 9 }],
    ];
    const found = await stored();
    expect(found.games).toHaveLength(4);
    expect(found).toEqual({ games: expect.arrayContaining(games), drafts: 0 });
    expect(Object.keys(browser.local)).toEqual([]);
  });

  test("waits for its maze, and joins the game that is then opened", async () => {
    await leave(keep(ROOM, { 7: 9 }));
    await openPage();
    const page = await openPage();
    expect(await stored()).toEqual({ games: [], drafts: 1 });
    page.open(ROOM);
    await rest(page);
    expect(costsOf(page.session.game.board)).toEqual({ 7: 9 });
    expect(await stored()).toEqual({ games: [[0, { 7: 9 }]], drafts: 0 });
  });

  test("comes from a backup, which a second import neither doubles nor paints again", async () => {
    const backup = backupOf({ "game.maze.a": saveOf(ROOM, ["R"]), ...keep(ROOM, { 7: 9, 8: 2 }) });
    const page = await openPage();
    page.restoreBackup(backup);
    await rest(page);
    const later = await openPage();
    later.session.change((game) => game.move({ kind: "cost", square: at(1, 3), cost: 1 }));
    later.restoreBackup(backup);
    await rest(later);
    expect(await stored()).toEqual({ games: [[1, { 7: 9 }]], drafts: 0 });
  });
});

test("the game keeps its walk and what can be redone, is no longer pruned, and Undo leaves the costs", async () => {
  await leave({ "game.maze.a": saveOf(ROOM, ["R", "R"], { cursor: 1 }), ...draft(ROOM, { 7: 9 }) });
  const { session } = await openPage();
  expect(session.game.toJSON()).toMatchObject({ moves: ["R", "R"], cursor: 1 });
  const { key, title, facts } = session.record;
  expect([key, title, facts.disposable]).toEqual(["game.maze.a", "Mine", undefined]);
  session.game.undo();
  expect(costsOf(session.game.board)).toEqual({ 7: 9 });
});

test("a cell that the player opened keeps its cost", async () => {
  await leave({
    "game.maze.a": saveOf(ROOM, [{ kind: "block", square: at(2, 2) }, "R"]),
    ...draft(ROOM, { 7: 9, 12: 4 }),
  });
  await openPage();
  expect(await stored()).toEqual({ games: [[1, { 7: 9, 12: 4 }]], drafts: 0 });
});

test("another painting of the maze becomes a game of its own, and newer costs are not painted over", async () => {
  const paintings = { ...draft(ROOM, { 7: 9 }, 60), ...draft(ROOM, { 8: 3 }) };
  await leave({ "game.maze.a": saveOf(ROOM, ["R"]), ...paintings });
  expect((await openPage()).session.record.key).toBe("game.maze.a");
  expect((await stored()).games).toEqual([
    [0, { 8: 3 }],
    [1, { 7: 9 }],
  ]);
  newDevice();
  await leave({
    "game.maze.a": saveOf(edit(ROOM, { kind: "cost", square: at(2, 1), cost: 2 }), ["R"]),
    ...draft(ROOM, { 8: 3 }),
  });
  await openPage();
  expect(await stored()).toEqual({
    games: [
      [0, { 8: 3 }],
      [1, { 11: 2 }],
    ],
    drafts: 0,
  });
});

test("a draft stays while its game cannot be written", async () => {
  await leave({ "game.maze.a": saveOf(ROOM, ["R"]), ...draft(ROOM, { 7: 9 }) });
  await stored();
  browser.isFull = true;
  (await openPage()).kill();
  browser.isFull = false;
  expect(await stored()).toEqual({ games: [[1, {}]], drafts: 1 });
  await openPage();
  expect(await stored()).toEqual({ games: [[1, { 7: 9 }]], drafts: 0 });
});

test("two drafts of one painting make no second game", async () => {
  await leave({ "game.maze.a": saveOf(ROOM, ["R"]), ...draft(ROOM, { 7: 9 }, 60), ...draft(ROOM, { 7: 9 }) });
  await openPage();
  expect(await stored()).toEqual({ games: [[1, { 7: 9 }]], drafts: 0 });
});

test("a damaged game does not keep the costs from a sound one of the same maze", async () => {
  const damaged = JSON.stringify({ ...JSON.parse(saveOf(ROOM, ["U"])), updated: 200 });
  await leave({ "game.maze.a": damaged, "game.maze.b": saveOf(ROOM, ["R"]), ...draft(ROOM, { 7: 9 }) });
  const page = await openPage();
  expect(page.read("game.maze.a")).toBe(damaged);
  expect(costsOf(Game.fromJSON(JSON.parse(page.read("game.maze.b")).game).board)).toEqual({ 7: 9 });
});

test.each([ROOM, generate({ grid: "hex", rows: 5, seed: 1 })])(
  "opening the bare maze again leads to its costs",
  async (maze) => {
    await leave({ "game.maze.a": saveOf(maze), ...setting(maze, { 7: 9 }) });
    const page = await openPage();
    const { pointToCosts } = await import("./migrate-costs.ts");
    const opening = (each) => pointToCosts(page.session, { found: { game: new Game(each) }, count: 1, notes: [] });
    page.open(maze);
    const { notes, actions } = opening(maze);
    expect(notes).toEqual(["A saved game has this maze with costs."]);
    actions["Open that one"]();
    expect(costsOf(page.session.game.board)).toEqual({ 7: 9 });
    expect(opening(generate({ rows: 5, seed: 2 })).notes).toEqual([]);
  },
);
