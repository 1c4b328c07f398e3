// All that a person may do, as fast-check's commands. A command first goes to where it can be done.
import { SAMPLES } from "@puzzlestack/sudoku";
import fc from "fast-check";
import { outlined, screenshot } from "../../../packages/sudoku/test/pictures.js";
import { ALMOST_FIFTEEN, SNAKE } from "../e2e/site.js";
import { markControl, readExport } from "./in-page.js";
import { workIn } from "./work.js";

const PUZZLES = {
  maze: [SNAKE, "#######\n#S....#\n#.....#\n#.....#\n#....F#\n#######"],
  fifteen: [ALMOST_FIFTEEN, "1 2 3/4 0 6/7 5 8", "1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7"],
  sudoku: [SAMPLES[0], "1...\n...2\n..3.\n4..."],
};
const KINDS = Object.keys(PUZZLES);
const WATCHES = { maze: ["race", "astar", "wilson"], fifteen: ["dfs", "idastar"], sudoku: ["first", "fewest"] };
const LESSONS = [
  "rules",
  "candidates",
  "hidden-single",
  "x-wing",
  "fifteen-row",
  "fifteen-last-rows",
  "fifteen-unsolvable",
  "stack-or-queue",
];
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const KEYS = [
  ...ARROWS.flatMap((arrow) => [arrow, `Shift+${arrow}`]),
  ..."1 2 4 Shift+Digit3 Control+2 Backspace Escape Enter Space h n s f b x v q c Control+z Control+y".split(" "),
];
const EDITS = { edits: true };

const oneOf = (list, pick) => list[pick % list.length];
/** A further choice from the same number. */
const next = (pick) => Math.imul(pick ^ (pick >>> 13), 0x2c1b3c6d) >>> 1;
const picks = (pick, count) => (count > 0 ? [next(pick), ...picks(next(pick), count - 1)] : []);

function click(device, name) {
  const { page, view } = device.tab;
  const within = page.locator(view.hasSheet ? "dialog" : "main");
  const button =
    name === "Choose a game"
      ? device.tab.site.title
      : within.getByRole("button", { name, exact: true, disabled: false });
  return device.act(`press ${name}`, () => button.last().click(), EDITS);
}

async function closeSheet(device) {
  if (device.tab.view.hasSheet) await click(device, "Close");
}

async function visit(device, place, query = "") {
  await closeSheet(device);
  if (device.tab.view.place === place && !query) return;
  await device.act(`go to ${place}${query.slice(0, 40)}`, ({ page }) =>
    page.evaluate((address) => location.assign(address), `#/${place}${query}`),
  );
}

const kindOf = ({ tab }, pick) => (KINDS.includes(tab.view.place) ? tab.view.place : oneOf(KINDS, pick));

/** Goes to a game, and out of whatever stands in its place. */
async function visitGame(device, kind) {
  await visit(device, kind);
  if (device.tab.view.sketch) await click(device, "Leave");
  if (!device.tab.view.game) await visit(device, kind, "?daily");
}

async function fromGame(device, kind, ...names) {
  await visitGame(device, kind);
  for (const name of names) await click(device, name);
}

const fromMore = (device, kind, ...names) => fromGame(device, kind, "More", ...names);

async function pressKey(device, key) {
  const { page } = device.tab;
  // In a field or on a button a key does what the other commands do, but the model would not know what it was.
  await page.evaluate(
    () => document.activeElement?.matches("input, textarea, select, button, a") && document.activeElement.blur(),
  );
  // The browser itself undoes the last typing, even in a field that has lost the focus.
  if (/^Control\+[zy]$/.test(key)) device.work.giveUp(({ text }) => device.tab.view.fields.includes(text));
  await device.act(`key ${key}`, () => page.keyboard.press(key), EDITS);
}

/** A text that is typed in a field which holds work is like no other, so that it can be looked for. */
async function type(device, field, name, pick) {
  const isWork = ["Or its text", "Seed"].includes(name) || (name === "Title" && (await isOfBook(field)));
  const isNumber = (await field.getAttribute("type")) === "number";
  const mark = String(700_000_000 + (pick % 1_000_000));
  const text = isWork
    ? name === "Seed"
      ? mark
      : `Mine ${mark}`
    : oneOf(isNumber ? ["", "0", "2", "7"] : ["", "HI", "é 3"], pick);
  const old = await field.inputValue();
  device.work.giveUp((piece) => piece.text === old);
  if (isWork) device.work.add({ text });
  await device.act(`type "${text}" in ${name}`, () => field.fill(text), EDITS);
}

const isOfBook = (field) => field.evaluate((input) => input.closest("[aria-label='The book']") !== null);

/** Some controls are there to give work up. */
async function noteIntent(device, name) {
  const { page, view } = device.tab;
  if (name === "Other puzzles") device.work.giveUp(({ text }) => /^\d+$/.test(text) && view.fields.includes(text));
  if (!name.startsWith("Delete")) return;
  const save = await page.evaluate(readExport, { names: ["Export"], within: ".games li:has([data-picked])" });
  if (save) device.giveUpGame(JSON.parse(save));
  else if (await page.locator(".drafts [data-picked]").count())
    device.work.giveUp((piece) => !piece.moves && !piece.key);
}

/** Uses any control on view, so that a new one is tried with no change here. */
async function useControl(device, pick, within = "body") {
  const { page } = device.tab;
  const control = await page.evaluate(markControl, { pick, within });
  if (!control) return;
  const { name, point, options } = control;
  const element = page.locator("[data-picked]");
  if (options.length > 0) {
    const value = oneOf(options, next(pick));
    return device.act(`set ${name} to ${value}`, () => element.selectOption(value), EDITS);
  }
  if (/^(text|number)/.test(control.type)) return type(device, element, name, next(pick));
  await noteIntent(device, name);
  await device.act(`press ${name}`, () => page.mouse.click(...point), {
    edits: true,
    touchesAll: /^Delete/.test(name),
  });
}

async function drag(device, pick, isTap) {
  const { page, site } = device.tab;
  const board = page.locator(".stage :is(canvas, .tray, [role=grid])").first();
  if (!(await board.isVisible())) return;
  const [x, y, ...to] = picks(pick, 4).map((each) => (5 + (each % 90)) / 100);
  await device.act(
    isTap ? `tap the board at ${[x, y]}` : `drag on the board from ${[x, y]} to ${to}`,
    () => site.drag(board, [x, y], isTap ? [x, y] : to),
    EDITS,
  );
}

async function writeDigit(device, pick) {
  const { page } = device.tab;
  const empty = page.getByRole("gridcell", { name: /empty/ });
  const [count, size] = [await empty.count(), Math.sqrt(await page.getByRole("gridcell").count())];
  if (count === 0) return;
  const digit = String(1 + (next(pick) % Math.min(size, 9)));
  const write = async () => {
    await empty.nth(pick % count).focus();
    await page.keyboard.press(digit);
  };
  await device.act(`write ${digit} in empty square ${pick % count}`, write, EDITS);
}

async function move(device, pick) {
  const kind = kindOf(device, pick);
  await visit(device, kind);
  for (const each of picks(pick, kind === "maze" ? 4 : 2))
    await (kind === "sudoku" ? writeDigit(device, each) : pressKey(device, oneOf(ARROWS, each)));
}

async function useControls(device, pick, count, within) {
  for (const each of picks(pick, count)) await useControl(device, each, within);
}

async function pressTool(device, pick, name) {
  await visit(device, kindOf(device, pick));
  if (await device.tab.site.button(name).and(device.tab.page.locator(":not([aria-disabled=true])")).count())
    await click(device, name);
}

async function importFile(device, pick) {
  if (device.files.length === 0) await exportEverything(device, pick).then(() => move(device, pick));
  const { text, kind, pieces } = oneOf(device.files, pick);
  await fromMore(device, kind ?? kindOf(device, pick), "Saved games", "Open or import");
  device.work.add(...pieces);
  const choose = async ({ site, page }) => {
    await site.field("A file").setInputFiles({ name: "file.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  };
  await device.act(`import file ${pick % device.files.length}`, choose, { touchesAll: true });
}

async function exportEverything(device, pick) {
  await visitGame(device, kindOf(device, pick));
  await device.act(`export everything as file ${device.files.length}`, () => device.exportEverything());
}

async function otherTab(device) {
  if (device.tabs.length === 1) return device.act("open a second tab", ({ page }) => device.openTab(page.url()));
  await device.act("switch tabs", () => device.tabs.reverse()[0].page.bringToFront());
}

async function sketch(device, pick) {
  await visit(device, "sudoku");
  if (!device.tab.view.sketch) await fromGame(device, "sudoku", "Choose a game", "Enter your own");
  await writeDigit(device, pick);
}

async function paint(device, pick) {
  await visitGame(device, "maze");
  await click(device, "Watch");
  for (const [name, value] of Object.entries({ Solver: "dijkstra", Paint: String(2 + (pick % 8)) }))
    await device.act(`set ${name} to ${value}`, ({ site }) => site.field(name).selectOption(value));
  await drag(device, pick, false);
}

async function plan(device, pick) {
  await visit(device, "book");
  const name = oneOf(["Title", "Seed"], pick);
  const field = device.tab.site.field(name).first();
  if (await field.isVisible()) await type(device, field, name, next(pick));
}

async function scan(device, pick) {
  await visit(device, "scan", "?new");
  const buffer = Buffer.from(outlined(screenshot({ givens: SAMPLES[0] })));
  const file = { name: "shot.svg", mimeType: "image/svg+xml", buffer };
  await device.act("scan a screenshot", async ({ site, page }) => {
    await site.field("Choose a picture").setInputFiles(file);
    await page.getByRole("grid", { name: "The reading" }).waitFor();
  });
  await writeDigit(device, pick);
  await useControls(device, pick, 3, "main");
}

/** Two tabs begin from one state, and each goes its own way. */
async function partWays(device, pick) {
  const work = oneOf([move, move, sketch, paint, plan], pick);
  await work(device, next(pick));
  const { place } = device.tab.view;
  for (const each of picks(next(pick), 2)) {
    await otherTab(device);
    await visit(device, place);
    await work(device, each);
  }
}

async function reloadBoth(device) {
  if (device.tabs.length === 1) await otherTab(device);
  await device.act("reload both tabs", () => device.reload(device.tabs));
}

function fill(device, pick) {
  const storages = oneOf(["database", "database+local"], pick);
  return device.act(`fill the storage (${storages})`, () => device.fill(storages));
}

const free = (device) => device.act("free the storage", () => device.fill("none"));

/** Each command's weight, what it does with a random number, and when it can be done. */
const COMMANDS = {
  control: [12, (device, pick) => useControls(device, pick, 2)],
  scan: [2, scan],
  panel: [6, (device, pick) => useControls(device, pick, 3, ".panel")],
  key: [5, (device, pick) => pressKey(device, oneOf(KEYS, pick))],
  pointer: [5, (device, pick) => closeSheet(device).then(() => drag(device, pick, pick % 2 === 0))],
  move: [12, move],
  undo: [3, (device, pick) => pressTool(device, pick, "Undo")],
  redo: [1, (device, pick) => pressTool(device, pick, "Redo")],
  hint: [3, (device, pick) => pressTool(device, pick, "Hint")],
  visit: [
    3,
    (device, pick) => visit(device, oneOf([...KINDS, "artwork", "book", "daily", "make", "learn", "home"], pick)),
  ],
  lesson: [
    2,
    async (device, pick) => {
      await visit(device, "learn", `?lesson=${oneOf(LESSONS, pick)}`);
      await useControls(device, pick, 4, "main");
    },
  ],
  link: [
    3,
    (device, pick) => {
      const kind = oneOf(KINDS, pick);
      return visit(device, kind, `?puzzle=${encodeURIComponent(oneOf(PUZZLES[kind], next(pick)))}`);
    },
  ],
  watchLink: [
    2,
    async (device, pick) => {
      const kind = oneOf(KINDS, pick);
      await visit(device, kind, `?watch=${oneOf(WATCHES[kind], next(pick))}&step=${pick % 40}`);
      await useControls(device, pick, 3, ".panel");
    },
  ],
  choose: [
    3,
    async (device, pick) => {
      await fromGame(device, kindOf(device, pick), "Choose a game");
      await useControls(device, pick, 3, "dialog");
      const start = device.tab.page.locator("dialog").getByRole("button", { name: "Start", exact: true });
      if (await start.isVisible()) await click(device, "Start");
    },
  ],
  more: [
    6,
    async (device, pick) => {
      await visitGame(device, kindOf(device, pick));
      await click(device, "More");
      await useControls(device, pick, 2);
    },
  ],
  settings: [
    2,
    (device, pick) => fromMore(device, kindOf(device, pick), "Settings").then(() => useControls(device, pick, 2)),
  ],
  startOver: [1, (device, pick) => fromMore(device, kindOf(device, pick), "Start over")],
  copy: [1, (device) => fromMore(device, "sudoku", "Copy board")],
  savedGames: [
    2,
    (device, pick) => fromMore(device, kindOf(device, pick), "Saved games").then(() => useControls(device, pick, 2)),
  ],
  edit: [
    1,
    async (device, pick) => {
      await visitGame(device, "maze");
      await click(device, "Edit");
      await drag(device, pick, true);
    },
  ],
  sketch: [2, sketch],
  paint: [1, paint],
  plan: [2, plan],
  partWays: [3, partWays],
  partWaysUnsaved: [
    2,
    async (device, pick) => {
      await fill(device, next(pick));
      await partWays(device, pick);
      if (pick % 3 === 0) await reloadBoth(device);
      await free(device);
    },
  ],
  otherTab: [5, otherTab],
  closeTab: [
    1,
    (device) => device.act("close the tab", () => device.tabs.shift().page.close()),
    (device) => device.tabs.length > 1 && !device.isFull,
  ],
  reload: [3, (device) => device.act("reload", (tab) => device.reload([tab]))],
  reloadBoth: [2, reloadBoth],
  exportGame: [
    1,
    async (device, pick) => {
      const kind = kindOf(device, pick);
      await visitGame(device, kind);
      await device.act(`export the game as file ${device.files.length}`, async (tab) => {
        const text = await tab.export("More", "Saved games", "Export game");
        device.files.push({ text, kind, pieces: [workIn(JSON.parse(text))] });
      });
    },
  ],
  exportEverything: [2, exportEverything],
  import: [3, importFile],
  newDevice: [
    1,
    async (device, pick) => {
      await exportEverything(device, pick);
      await device.act("erase the browser's storage", () => device.erase());
      await oneOf([move, sketch, plan], pick)(device, next(pick));
      await importFile(device, device.files.length - 1);
    },
    (device) => !device.isFull,
  ],
  fill: [2, fill, (device) => !device.isFull],
  free: [8, free, (device) => device.isFull],
};

export const commands = fc.oneof(
  ...Object.entries(COMMANDS).map(([name, [weight, run, check = () => true]]) => ({
    weight,
    arbitrary: fc.noShrink(fc.nat()).map((pick) => ({
      check,
      run: (device) => run(device, pick).then(() => device.checkReload()),
      toString: () => name,
    })),
  })),
);
