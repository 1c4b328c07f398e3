// Every rule of the package leaves its ink on the board, in each mode and theme.
import { STYLES } from "@puzzlestack/stack/puzzle";
import { Board, clueFault, drawRules, format } from "@puzzlestack/sudoku";
import { CLUE_RULES, GRID_RULES } from "../../../packages/sudoku/src/model/rules/list.js";
import { distance, inkOf, photograph, setTheme, THEMES } from "./pixels.js";
import { expect, test } from "./site.js";

/** The least differences of colour: for a thin line or a clue, and for a region's line or a digit. */
const [FAINT, STRONG] = [15, 100];
const GIVEN = 2;

const range = (length) => Array.from({ length }, (_, at) => at);
const squaresOf = (size) => range(size * size).map((at) => ({ row: Math.floor(at / size), column: at % size }));

/** Its only digit is in the last square. */
function boardOf(size, variant) {
  const values = range(size * size).fill(0);
  return new Board(values.with(-1, GIVEN), undefined, undefined, variant && { rules: [], clues: [], ...variant });
}

/** Steps down and across from a clue's first square: lines of three, two and one, a block, a diagonal, a whole row. */
const LAYOUTS = [
  ...[3, 2, 1].map((length) => range(length).map((step) => [0, step])),
  range(4).map((step) => [step >> 1, step & 1]),
  range(3).map((step) => [step, -step]),
  range(9).map((step) => [0, step]),
];

/** What a kind may need besides squares and numbers: groups, a table of pairs, or a machine's. */
const EXTRAS = [{}, { groups: [1, 1, 1] }, { table: range(9).map((at) => [at + 1]) }, { table: [Array(10).fill(1)] }];

/** A sound clue of any kind, on some of the free squares. */
function clueAmong(free, kind) {
  for (const layout of LAYOUTS) {
    for (const { row, column } of free) {
      const squares = layout.map(([down, across]) =>
        free.find((square) => square.row === row + down && square.column === column + across),
      );
      if (squares.includes(undefined)) continue;
      const clue = [[12], [4], []]
        .flatMap((numbers) => EXTRAS.map((more) => ({ kind, squares, numbers, ...more })))
        .find((each) => !clueFault(each, 9));
      if (clue) return clue;
    }
  }
  return undefined;
}

/** One clue of each kind, and no two on one square, on as few boards as will hold them. */
function boardsOfClues(kinds) {
  if (kinds.length === 0) return [];
  let free = squaresOf(9).slice(0, -1);
  const clues = [];
  for (const kind of kinds) {
    const clue = clueAmong(free, kind);
    if (clue) clues.push(clue);
    free = free.filter((square) => !clue?.squares.includes(square));
  }
  if (clues.length === 0) throw new Error(`LAYOUTS has none that suits ${kinds.join(", ")}.`);
  const placed = clues.map(({ kind }) => kind);
  return [["clues", boardOf(9, { clues })], ...boardsOfClues(kinds.filter((kind) => !placed.includes(kind)))];
}

const boardOfRules = (rules) => [
  rules.map(({ name }) => name).join(" + "),
  boardOf(rules.some(({ fault }) => fault?.(4)) ? 9 : 4, { rules: rules.map(({ name }) => name) }),
];

const BOARDS = [
  ["classic", boardOf(6)],
  ["jigsaw", boardOf(4, { regions: [0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3] })],
  ...[...GRID_RULES.values()].filter(({ draw }) => draw).map((rule) => boardOfRules([rule])),
  // Rules with no mark of their own cannot hide one another, so they share a board.
  boardOfRules([...GRID_RULES.values()].filter(({ draw }) => !draw)),
  ...boardsOfClues([...CLUE_RULES.keys()]),
];

async function colourAll(site, { size }) {
  await site.press("Control+a", "Control+Shift+Digit9", "Escape");
  await expect(site.page.getByRole("gridcell", { name: /grey/i })).toHaveCount(size * size);
}

async function start(site, ...actions) {
  await site.click("More", ...actions);
  await site.button("Done").waitFor();
}

/** A square's shading is sampled along its rim, which is just where the frame of the square in hand lies. */
async function watchBacktracking(site) {
  await start(site, "Settings", "Watch backtracking");
  await site.page.locator(".square[aria-current=true]").evaluateAll((squares) => {
    for (const square of squares) square.style.outline = "none";
  });
}

/** `enter` is done on each board. Grey is the colour most like the clues. */
const MODES = {
  plain: {},
  expert: { isExpert: true },
  "coloured expert": { isExpert: true, enter: colourAll },
  "walk-through": { enter: (site) => start(site, "Study", "Walk through") },
  backtracking: { enter: watchBacktracking },
};

/** Paper only clears the room for other ink. */
const isPaper = ({ role }) => STYLES[role].fill === STYLES.paper.fill && !STYLES[role].stroke;

/** The grid's lines cover a little of a clue, and the frame of a chosen square a few of those lines. */
const isMostly = (items, holds) => items.filter(holds).length > 0.8 * items.length;

/** The roles of the shapes that change too few of their pixels when the clues are hidden. */
function lostClues(inks, shown, bare) {
  const isSeen = (point, reach) => {
    const without = bare.near(point, reach, 2);
    return shown.near(point, reach, 2).some((colour, at) => distance(colour, without[at]) >= FAINT);
  };
  return inks.filter(({ points, reach }) => !isMostly(points, (point) => isSeen(point, reach))).map(({ role }) => role);
}

/** A square's commonest colour, which no digit or note sways. */
function groundOf({ row, column }, picture) {
  const colours = range(49).map((at) =>
    picture.at({ x: column + ((at % 7) + 1) / 8, y: row + (Math.floor(at / 7) + 1) / 8 }),
  );
  const countOf = (colour) => colours.filter((other) => distance(colour, other) === 0).length;
  return colours.reduce((best, colour) => (countOf(colour) > countOf(best) ? colour : best));
}

/** Lines must stand out from the square beside them, and strongly only where they bound a region. */
function lostLines(board, picture) {
  const [thin, thick] = [[], []];
  for (const square of squaresOf(board.size)) {
    const [{ row: y, column: x }, ground] = [square, groundOf(square, picture)];
    for (const [side, middle] of Object.entries({ top: { x: x + 0.5, y }, left: { x, y: y + 0.5 } })) {
      const ink = Math.max(...picture.near(middle, 0, 2).map((colour) => distance(colour, ground)));
      (board.bordersOf(square)[side] ? thick : thin).push(ink);
    }
  }
  return [
    isMostly(thin, (ink) => ink >= FAINT && ink < STRONG) ? [] : "thin lines",
    isMostly(thick, (ink) => ink >= STRONG) ? [] : "region lines",
  ].flat();
}

function lostDigit({ size }, picture) {
  const ground = groundOf({ row: size - 1, column: size - 1 }, picture);
  const colours = picture.near({ x: size - 0.5, y: size - 0.5 }, 0.25);
  return colours.some((colour) => distance(colour, ground) >= STRONG) ? [] : ["the given"];
}

const showClues = (page, visibility) =>
  page.locator(".clues").evaluateAll((layers, visibility) => {
    for (const layer of layers) layer.style.visibility = visibility;
  }, visibility);

test.use({ viewport: { width: 560, height: 800 } });

for (const [mode, { isExpert, enter }] of Object.entries(MODES)) {
  test(`every rule is drawn on the ${mode} board`, async ({ site, page }) => {
    await site.visit("sudoku", "1".padEnd(16, "."));
    if (isExpert) {
      await site.flip("Expert board");
      await site.button("Corner").waitFor();
    }
    const lost = [];
    for (const [name, board] of BOARDS) {
      await site.visit("sudoku", format(board));
      await page.locator(".notice", { hasText: "Opened" }).getByLabel("Dismiss").click();
      await enter?.(site, board);
      await page.evaluate(() => document.activeElement.blur());
      const shapes = drawRules(board).shapes.filter((shape) => !isPaper(shape));
      const inks = await Promise.all(shapes.map((shape) => inkOf(page, shape)));
      for (const theme of THEMES) {
        await setTheme(page, theme);
        const { x, y, width: scale } = await page.locator(".square").first().boundingBox();
        const shown = await photograph(page, { x, y, scale });
        let bare = shown;
        if (inks.length > 0) {
          await showClues(page, "hidden");
          bare = await photograph(page, { x, y, scale });
          await showClues(page, "");
        }
        const parts = new Set([...lostClues(inks, shown, bare), ...lostLines(board, bare), ...lostDigit(board, shown)]);
        if (parts.size > 0) lost.push(`${name}, ${theme}: ${[...parts].join(", ")}`);
      }
    }
    expect(lost).toEqual([]);
  });
}
