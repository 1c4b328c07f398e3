// One browser with its tabs, and the checks on what is done in them.
import { prepare, readStorage, seedRandom, writeStorage } from "./in-page.js";
import { eventually, Tab, unlessHung } from "./tab.js";
import { describe, holds, idOf, missingFrom, Work, workAmong, workIn } from "./work.js";

const NOON = new Date(2026, 5, 15, 12).getTime();
const SUBJECTS = ["maze", "fifteen", "sudoku", "sketch", "book"];
/** A page of the site's address on which nothing runs. */
const STILL_PAGE = "licences.txt";

const entriesIn = ({ database, local }) => [...database, ...local];

/** Two states, from a little before where they part. */
function contrast(found = "nothing", wanted = "nothing") {
  const from = Math.max(0, found.split("").findIndex((letter, at) => letter !== wanted[at]) - 60);
  return [found, wanted].map((state) => state.slice(from, from + 200)).join(" in place of ");
}

export class Device {
  work = new Work();
  tabs = [];
  /** What has been exported: `{ text, kind, pieces }`. */
  files = [];
  isFull = false;
  /** The actions so far, in words. */
  log = [];
  #errors = [];
  #contexts = [];
  #chances;
  #copy;
  #lastCopied;

  constructor(seed) {
    this.#chances = Math.imul(seed, 1000);
  }

  /** The tab in front. */
  get tab() {
    return this.tabs[0];
  }

  async start(browser) {
    const offset = NOON - Date.now();
    this.#contexts = [await browser.newContext(), await browser.newContext()];
    for (const context of this.#contexts) {
      await context.addInitScript(prepare, offset);
      context.on("weberror", (error) => this.#errors.push(error.error().stack ?? String(error.error())));
    }
    await this.#contexts[0].route(/worker\.js$/, async (route) => {
      const start = `(${seedRandom})(${this.#nextChance()});`;
      // The page may have stopped the worker by now.
      await route
        .fetch()
        .then(async (response) => route.fulfill({ response, body: start + (await response.text()) }))
        .catch(() => {});
    });
    this.#copy = new Tab(await this.#contexts[1].newPage());
    await this.#copy.page.goto("");
    await this.#copy.settle();
    await this.#copy.page.goto(STILL_PAGE);
    await this.openTab("");
  }

  async close() {
    for (const context of this.#contexts) await context.close();
  }

  async openTab(address) {
    this.tabs.unshift(new Tab(await this.#contexts[0].newPage()));
    await this.#load(this.tab, (page) => page.goto(address));
  }

  async reload(tabs) {
    const shown = tabs.map(({ state, subject, behind }) => (behind.has(subject) ? undefined : state));
    // Each seed is added before any tab starts, so that they start together.
    for (const tab of tabs) await this.#seed(tab);
    await Promise.all(tabs.map(({ page }) => page.reload()));
    for (const [at, tab] of tabs.entries()) {
      await this.#expectState(tab, shown[at]);
      tab.saves = {};
      tab.behind.clear();
      await this.#noteWork(tab);
    }
  }

  /** `storages` names those that refuse every write, in all tabs. */
  async fill(storages) {
    await this.#contexts[0].addCookies([{ name: "full", value: storages, url: this.tab.page.url() }]);
    this.isFull = storages !== "none";
  }

  /** Leaves the person with their exported files and an empty browser. */
  async erase() {
    await this.#closeAllButOne();
    await this.tab.page.evaluate(writeStorage, { database: [], local: [], session: [] });
    this.work = new Work();
    await this.#load(this.tab, (page) => page.goto(""));
  }

  /**
   * Does one thing in the tab in front, and checks all that must hold after it. An action that `edits` may change the work
   * that the tab shows. No action may change any other.
   */
  async act(words, action, { edits = false, touchesAll = false } = {}) {
    this.log.push(words);
    const check = async () => {
      const before = new Map(this.tabs.map((tab) => [tab, { view: tab.view, state: tab.state }]));
      await action(this.tab);
      const { tab } = this;
      await tab.settle();
      const { view, state } = before.get(tab) ?? tab;
      const hasChanged = tab.state !== state;
      if (hasChanged || !tab.saves[tab.view.place]) await this.#noteWork(tab, edits ? view : undefined);
      for (const other of this.tabs.slice(1))
        for (const subject of touchesAll ? SUBJECTS : hasChanged ? [tab.subject] : []) other.behind.add(subject);
      if (!this.isFull) await this.#checkStorage();
    };
    await unlessHung(check()).finally(() => {
      if (this.#errors.length > 0) throw new Error(`The page threw ${this.#errors[0]}`);
    });
  }

  /** The last check: a later visit exports all the work, and can open every game. */
  async comeBack() {
    await this.act("free the storage", () => this.fill("none"));
    await this.act("close every tab, come back and export everything", async () => {
      await this.#closeAllButOne();
      await this.#load(this.tab, (page) => page.goto("#/fifteen"));
      await this.exportEverything();
    });
    for (const kind of new Set(this.work.pieces.flatMap((piece) => piece.kind ?? []))) {
      const { page, site } = this.tab;
      await page.goto(`#/${kind}?daily`);
      await site.title.filter({ hasText: "Daily" }).waitFor();
      await site.click("More", "Saved games");
      await page.getByText("Playing now").waitFor();
      const refusals = await page.getByText("It cannot be opened").allTextContents();
      if (refusals.length > 0) throw new Error(`A saved ${kind} game is lost. ${refusals[0]}`);
    }
  }

  /** With storage full, a tab cannot know what another has not saved. */
  async exportEverything() {
    const isAlone = !this.isFull || this.tabs.length === 1;
    await eventually(async () => {
      const text = await this.tab.export("More", "Saved games", "Export everything");
      const missing = missingFrom(Object.entries(JSON.parse(text).entries), this.work.pieces);
      if (isAlone && missing.length > 0) return `The backup lacks ${missing.map(describe).join("; ")}.`;
      this.files.push({ text, pieces: this.work.pieces.filter((piece) => !missing.includes(piece)) });
    });
  }

  #nextChance() {
    return Math.imul(++this.#chances, 0x2c1b3c6d);
  }

  #seed({ page }) {
    return page.addInitScript(seedRandom, this.#nextChance());
  }

  async #load(tab, go) {
    await this.#seed(tab);
    await go(tab.page);
    await tab.settle();
  }

  async #closeAllButOne() {
    for (const { page } of this.tabs.splice(0)) await page.goto(STILL_PAGE).then(() => page.close());
    this.tabs = [new Tab(await this.#contexts[0].newPage())];
    await this.tab.page.goto(STILL_PAGE);
  }

  /** Adds what the tab shows to the model. It takes the place of what the tab showed in the `edited` view. */
  async #noteWork(tab, edited) {
    const { place, game, sketch, plan, hasSheet } = tab.view;
    const isEdit = edited?.place === place;
    if (sketch) {
      if (isEdit && edited.sketch && !edited.hasSheet)
        this.work.giveUp((piece) => idOf(piece) === idOf({ sketch: edited.sketch }));
      if (sketch.some(Boolean)) this.work.add({ sketch });
    }
    if (isEdit && ((sketch && edited.sketch) || plan)) tab.behind.delete(tab.subject);
    if (!game) return;
    const last = tab.saves[place];
    // A sheet stands in the way of More, and the game is read once that has closed.
    const save = hasSheet ? undefined : JSON.parse(await tab.export("More", "Saved games", "Export game"));
    if (isEdit && last && (save ?? last).game.puzzle === last.game.puzzle) {
      this.work.giveUp((piece) => idOf(piece) === idOf(workIn(last)));
      if (save && idOf(save.game) !== idOf(last.game)) tab.behind.delete(place);
    }
    tab.saves[place] = save;
    if (save) this.work.add(workIn(save));
  }

  giveUpGame(save) {
    this.work.giveUp((piece) => piece.moves && holds(save, piece));
  }

  async #checkStorage() {
    let entries = [];
    await eventually(async () => {
      for (const { page } of this.tabs)
        if (await page.locator(".save-mark").count()) return "It says Not saved, though there is room.";
      entries = entriesIn(await this.tab.page.evaluate(readStorage));
      const missing = missingFrom(entries, this.work.pieces);
      return missing.length > 0 && `Lost: ${missing.map(describe).join("; ")}.`;
    });
    this.work.giveUp((piece) => piece.moves);
    this.work.add(...workAmong(entries));
  }

  /**
   * A reload would close the hints and stale tabs in which faults hide, so it is made in a copy of the browser.
   * A copy cannot hold what is unsaved, so with storage full only real reloads are checked.
   */
  async checkReload() {
    const { state, subject, view, behind, page } = this.tab;
    if (!state || this.isFull || behind.has(subject) || state === this.#lastCopied) return;
    this.#lastCopied = state;
    const copy = this.#copy;
    await eventually(async () => {
      await copy.page.evaluate(writeStorage, await page.evaluate(readStorage));
      await copy.page.goto(`#/${view.place}`);
      await unlessHung(copy.settle());
      await copy.page.goto(STILL_PAGE);
      await this.tab.settle();
      return copy.state !== this.tab.state && `A reload would show ${contrast(copy.state, this.tab.state)}.`;
    });
  }

  #expectState(tab, state) {
    return eventually(async () => {
      await tab.settle();
      return state && tab.state !== state && `The reload shows ${contrast(tab.state, state)}.`;
    });
  }
}
