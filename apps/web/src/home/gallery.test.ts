import { expect, test } from "vitest";
import { openTab } from "../../test/tab.ts";
import { GALLERY } from "../shared/ui/gallery.ts";

async function choosing(kind) {
  await openTab();
  const { chooseOptions } = await import("../shared/session/named-options.ts");
  const settings = await (kind === "maze" ? import("../maze/new-game/settings.ts") : import("../sudoku/settings.ts"));
  const options = settings.namedOptions(settings.forPlay);
  return { settings, choose: (query) => chooseOptions(options, [...new URLSearchParams(query)]) };
}

test.each(["sudoku", "maze"])("each picture of a %s can be chosen after any other", async (kind) => {
  const { choose } = await choosing(kind);
  for (const one of GALLERY[kind])
    for (const other of GALLERY[kind])
      expect([choose(one.options), choose(other.options)]).toEqual([undefined, undefined]);
});

test("an address chooses in any order, and leaves the other options as they were", async () => {
  const { settings, choose } = await choosing("sudoku");
  expect(choose("level=Hard")).toBeUndefined();
  expect(choose("size=9&rules=killer,thermo")).toBeUndefined();
  expect(settings.generateOptions()).toMatchObject({ rules: ["killer", "thermo"], size: 9, level: "hard" });
  expect(choose("level=easy&size=7&rules=jigsaw")).toBeUndefined();
  expect(settings.generateOptions()).toMatchObject({ rules: ["jigsaw"], size: 7 });
});

test.each([
  ["sudoku", "rules=kiler", "rules=kiler"],
  ["sudoku", "rules=killer,thermo,arrow", "rules=killer,thermo,arrow"],
  ["sudoku", "size=4&level=diabolical", "level=diabolical"],
  ["maze", "rows=13", "rows=13"],
  ["maze", "grid=circle&columns=10", "columns=10"],
  ["maze", "level=hard&rows=10", "rows=10"],
  ["maze", "grid=weave&algorithm=division", "algorithm=division"],
])("a %s with %s tells of %s", async (kind, query, unmet) => {
  expect((await choosing(kind)).choose(query)).toBe(unmet);
});

test("games under way are the played or brought ones, the latest first, and one for all copies", async () => {
  const tab = await openTab();
  const game = { puzzle: "", moves: ["L"], cursor: 1 };
  const untouched = { ...game, moves: [], cursor: 0 };
  const saves = {
    played: { disposable: true },
    dealt: { disposable: true, game: untouched },
    brought: { game: untouched },
    won: { isWon: true },
    first: { family: "a" },
    copy: { family: "a" },
    solved: { family: "b", isWon: true },
    left: { family: "b" },
  };
  const base = {
    format: "puzzlestack-save",
    version: 2,
    kind: "fifteen",
    game,
    elapsed: 0,
    assisted: false,
    scored: false,
    isWon: false,
  };
  Object.entries(saves).forEach(([title, own], updated) => {
    tab.write(
      `game.fifteen.${title}`,
      JSON.stringify({ ...base, title, updated, preview: { columns: 1, cells: [] }, ...own }),
    );
  });
  expect(tab.gamesUnderWay().map(({ save }) => save.title)).toEqual(["copy", "brought", "played"]);
});
