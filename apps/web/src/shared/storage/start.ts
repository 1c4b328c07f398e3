import { loadAll } from "./database.js";
import { readSave } from "./format.js";
import { otherTabs, setLeaving } from "./outbox.js";
import { read, remember, write } from "./storage.js";
import { findStrays, type Stray } from "./strays.js";

/** A database that has not answered by now does not hold up the page. */
const PATIENCE_MS = 5000;

/** A stray game replaces only an earlier state of itself. If the two have parted ways, both are kept. */
function adopt(stray: Stray): void {
  const { key, text, isStashed } = stray;
  const held = read(key);
  if (held === undefined || held === text || !key.startsWith("game.")) {
    write(key, text, stray);
    return;
  }
  const [found, kept] = [readSave(text).save, readSave(held).save];
  const isLater = found && kept && found.updated >= kept.updated;
  const isSameGame = found && JSON.stringify(found.game) === JSON.stringify(kept?.game);
  if (isSameGame || (isStashed && isLater)) write(key, isLater ? text : held, stray);
  else adopt({ ...stray, key: `${key}+`, isStashed: false });
}

async function mirrorDatabase(): Promise<void> {
  // If it cannot be read it cannot be written either, and the first save says so.
  for (const [key, text] of await loadAll().catch(() => [])) remember(key, text);
}

/** Reads the database, and moves into it whatever waits in web storage. */
export async function startStorage(): Promise<void> {
  otherTabs.addEventListener("message", ({ data: [key, text] }) => remember(key, text));
  addEventListener("pagehide", () => setLeaving(true));
  addEventListener("visibilitychange", () => setLeaving(document.hidden));
  addEventListener("pageshow", ({ persisted }) => persisted && mirrorDatabase());
  const ready = mirrorDatabase().then(() => findStrays().forEach(adopt));
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
