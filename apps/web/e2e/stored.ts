// The browser's storage, as tests set it up and look into it.
import { readFileSync } from "node:fs";

export const fixture = (kind) => readFileSync(new URL(`fixtures/${kind}-v1.json`, import.meta.url), "utf8");

/** Puts entries where the first release kept them, and opens the site. */
export async function leaveFromRelease(page, entries) {
  await page.goto("licences.txt");
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(`puzzlestack.${key}`, text);
  }, entries);
  await page.goto("");
  await page.getByRole("heading", { level: 1 }).waitFor();
}

export const localGames = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")));

/** The games in the database, as pairs of key and text. */
export const storedGames = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("puzzlestack"));
    const store = database.transaction("entries").objectStore("entries");
    const [keys, texts] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return keys.map((key, index) => [key, texts[index]]).filter(([key]) => key.startsWith("game."));
  });

/** Makes the storages refuse every write, across reloads, until the function that it returns is called. */
export async function fillStorage(page, { isLocalFull = true } = {}) {
  await page.addInitScript((alsoLocal) => {
    const refuse = (owner, name, applies) => {
      const real = owner[name];
      owner[name] = function (...values) {
        if (window.name !== "freed" && applies(this)) throw new DOMException("", "QuotaExceededError");
        return real.apply(this, values);
      };
    };
    refuse(IDBObjectStore.prototype, "put", () => true);
    refuse(Storage.prototype, "setItem", (area) => alsoLocal && area === localStorage);
  }, isLocalFull);
  return () =>
    page.evaluate(() => {
      window.name = "freed";
    });
}
