// The functions that run inside a page. Each is sent there as text, so none may use anything around it.

/** Takes the chance out of a page or a worker. */
export function seedRandom(seed) {
  let state = seed;
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** Runs before the site does. `offset` moves the calendar, and the cookie `full` names the storages that have no room. */
export function prepare(offset) {
  const { now } = Date;
  window.Date = class extends Date {
    constructor(...values) {
      super(...(values.length > 0 ? values : [Date.now()]));
    }
    static now() {
      return now() + offset;
    }
  };
  // A notice that passed by itself would make the controls on view depend on the machine's speed.
  const later = setTimeout;
  window.setTimeout = (act, delay, ...values) => (delay >= 10_000 ? 0 : later(act, delay, ...values));

  const refuse = (owner, name, storageOf) => {
    const real = owner[name];
    owner[name] = function (...values) {
      if (document.cookie.includes(storageOf(this))) throw new DOMException("", "QuotaExceededError");
      return real.apply(this, values);
    };
  };
  refuse(IDBObjectStore.prototype, "put", () => "database");
  refuse(IDBObjectStore.prototype, "add", () => "database");
  refuse(Storage.prototype, "setItem", (area) => (area === localStorage ? "local" : "session"));

  window.openWrites = 0;
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...values) {
    const transaction = begin.apply(this, values);
    if (transaction.mode === "readwrite") {
      window.openWrites++;
      for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => window.openWrites--);
    }
    return transaction;
  };
}

/** What is on view, once the page has drawn what it was last told. */
export async function look() {
  // Code that is loaded on demand has arrived some time before it has run.
  const scripts = performance.getEntriesByType("resource").filter(({ name }) => /(?<!worker)\.js$/.test(name));
  await Promise.all(scripts.map(({ name }) => import(name)));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => document.querySelector(selector)?.textContent;
  const label = (element) => element.getAttribute("aria-label");
  const place = /^#\/(\w+)/.exec(location.hash)?.[1] ?? "home";
  const title = text(".chip");
  const isOff = (name) => all(".tool").some((tool) => tool.textContent === name && tool.ariaDisabled === "true");
  const squares = all(".stage [role=gridcell]").map((cell) => label(cell).match(/column \d+, (\w+)/i)?.[1]);
  const tiles = all(".stage .tile").map((tile) => tile.getAttribute("aria-description"));
  return {
    place,
    isReady:
      // A lesson keeps its address, where a game takes its query out once it has opened.
      (all("main.lesson").length > 0 || (all(`main.${place}`).length > 0 && !location.hash.includes("?"))) &&
      window.openWrites === 0 &&
      all(".viewfinder[data-busy=true], .scan-word [data-tone]:empty").length === 0 &&
      !(title === "Choose a game" && all(".tip").length > 0) &&
      !(title === "Entering a puzzle" && all(".editor-choices").length === 0),
    isBusy: all(".busy").length > 0,
    isSolving: place === "fifteen" && all(".moves").length > 0 && all(".panel [aria-label=Pause]").length > 0,
    isUnsaved: all(".save-mark").length > 0,
    hasSheet: all("dialog[open]").length > 0,
    title,
    // A pause hides the game.
    game: text(".frame:not(:has(.paused)) [role=timer]") && {
      // The level of a puzzle that was opened comes when it is known.
      title: title.replace(/^(Your puzzle) · .*/, "$1"),
      moves: text(".moves"),
      canUndo: !isOff("Undo"),
      canRedo: !isOff("Redo"),
      board: [...squares, ...tiles].join(" "),
    },
    sketch:
      title === "Entering a puzzle"
        ? squares.map((digit) => (digit === "empty" ? 0 : Number.parseInt(digit, 17)))
        : undefined,
    fields: all(".book-form input:is([type=text], [type=number]), dialog textarea").map((field) => field.value),
  };
}

/** Presses buttons by name, the last of which saves a file, and returns the file's text in place of saving it. */
export async function readExport({ names, within = "body" }) {
  const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
  let file: Blob | undefined;
  URL.createObjectURL = (blob) => {
    file = blob;
    return "";
  };
  HTMLAnchorElement.prototype.click = () => {};
  for (const name of names) {
    [...document.querySelectorAll(`${within} button`)].find((button) => button.textContent === name)?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  URL.createObjectURL = createObjectURL;
  HTMLAnchorElement.prototype.click = click;
  return file?.text();
}

/** Marks one of the controls that a person could use now. Its name decides, so one more control seldom changes the choice. */
export function markControl({ pick, within }) {
  document.querySelector("[data-picked]")?.removeAttribute("data-picked");
  const root = document.querySelector("dialog[open]") ?? document.querySelector(within) ?? document.body;
  const nameOf = (control) =>
    (control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent).trim();
  const rank = (name) =>
    [...name].reduce((hash, letter) => Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x2c1b3c6d), pick);
  const ranked = [...root.querySelectorAll("button, select, summary, a[href^='#'], input:not([type=file]), textarea")]
    .filter((control) => !(control.disabled || control.readOnly || control.ariaDisabled === "true"))
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map((control, index, controls) => {
      const twins = controls.slice(0, index).filter((other) => nameOf(other) === nameOf(control));
      return { control, rank: rank(`${twins.length} ${nameOf(control)}`) };
    })
    .sort((one, other) => one.rank - other.rank);
  for (const { control } of ranked) {
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    if (!control.contains(document.elementFromPoint(...point))) continue;
    control.setAttribute("data-picked", "");
    const options = [...(control.options ?? [])].filter(({ disabled }) => !disabled).map(({ value }) => value);
    return { name: nameOf(control), type: control.type, point, options };
  }
  return undefined;
}

/** All that a reload of this tab would find. */
export async function readStorage() {
  const answer = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answer(indexedDB.open("puzzlestack"));
  const store = database.transaction("entries").objectStore("entries");
  const [keys, texts] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  database.close();
  return {
    database: keys.map((key, index) => [key, texts[index]]),
    local: Object.entries(localStorage).sort(),
    session: Object.entries(sessionStorage).sort(),
  };
}

/** Puts what `readStorage` read in the place of all that is stored. The site must have made its database. */
export async function writeStorage({ database: entries, local, session }) {
  for (const [area, pairs] of [
    [localStorage, local],
    [sessionStorage, session],
  ]) {
    area.clear();
    for (const [key, text] of pairs) area.setItem(key, text);
  }
  const request = indexedDB.open("puzzlestack");
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const transaction = request.result.transaction("entries", "readwrite");
  transaction.objectStore("entries").clear();
  for (const [key, text] of entries) transaction.objectStore("entries").put(text, key);
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  request.result.close();
}
