// Opens what a player brings: a file, pasted text or a link, holding puzzles or a saved game.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { signal } from "@preact/signals";
import type { Fault } from "./fault.js";
import { type Kind, NAMES } from "./kinds.js";
import type { Playable } from "./rules.js";
import { looksLikeBackup, restoreBackup } from "./saves/backup.js";
import { looksLikeSave, readSave } from "./saves/format.js";
import { keepPicture } from "./saves/pictures.js";
import { Seat } from "./seat.js";
import { revive, seatOnce } from "./starting.js";
import type { Table } from "./table.js";
import { notify } from "./ui/notices.js";
import { sheet, show } from "./ui/sheet.js";
import { plural } from "./words.js";

const MOST_BYTES = 20_000_000;
const TOO_LARGE = {
  message: `this is over the page's limit of ${MOST_BYTES / 1e6} MB. The command line opens larger files.`,
};

/** The last text that could not be opened, and why. */
export const refused = signal<{ readonly text: string; readonly fault: Fault } | undefined>(undefined);

/** The last text that held several puzzles, and which of them was asked for. */
export const collection = signal<
  { readonly kind: Kind; readonly text: string; readonly count: number; readonly index: number } | undefined
>(undefined);

function refuse(text: string, fault: Fault): void {
  refused.value = { text, fault };
  sheet.value = "open";
}

function importSave<G extends Playable>(table: Table<G>, text: string): void {
  const reading = readSave(text);
  const { kind = table.rules.kind, photo } = reading.save ?? {};
  const seat = kind === table.rules.kind ? revive(table.rules, reading) : `it belongs on the ${NAMES[kind]} page.`;
  if (typeof seat === "string") refuse(text, { message: `this saved game cannot be opened: ${seat}` });
  else {
    if (photo) seat.facts.picture = keepPicture(photo);
    sheet.value = undefined;
    table.sit(seatOnce(table.rules, seat), "Imported the game.");
  }
}

function importBackup(text: string): void {
  const games = restoreBackup(text);
  if (!games) refuse("", { message: "this backup is damaged, or comes from a newer version of Puzzlestack." });
  else {
    sheet.value = undefined;
    const known = games.known > 0 ? `, beside ${games.known.toLocaleString("en")} here already` : "";
    notify("game", `Imported ${plural(games.added, "game")}${known}.`, { "Saved games": show("games") });
  }
}

/** `bytes` are there for a puzzle that can be a picture. `index` picks one puzzle of several. */
export async function openText<G extends Playable>(
  table: Table<G>,
  text: string,
  bytes?: Uint8Array,
  index = 0,
): Promise<void> {
  if (looksLikeBackup(text)) return importBackup(text);
  if (text.length > MOST_BYTES) return refuse("", TOO_LARGE);
  if (looksLikeSave(text)) return importSave(table, text);
  return table.ask(
    "Opening",
    () => table.rules.open(bytes ?? text, index),
    (opened) => {
      const { count = 1 } = opened;
      if (count > 1) collection.value = { kind: table.rules.kind, text, count, index };
      if ("fault" in opened) return refuse(text, opened.fault);
      const { found, notes } = opened;
      const notice = [
        count > 1 ? `Opened puzzle ${index + 1} of ${count.toLocaleString("en")}.` : table.hasGame && "Opened.",
        ...[...new Set(notes)].slice(0, 3),
      ];
      sheet.value = undefined;
      table.sit(
        seatOnce(table.rules, new Seat(table.rules, found)),
        notice.filter(Boolean).join(" "),
        index + 1 < count ? { Next: () => openText(table, text, bytes, index + 1), Pick: show("open") } : {},
      );
    },
    true,
  );
}

export async function openFile<G extends Playable>(table: Table<G>, file: File): Promise<void> {
  if (table.rules.takeFile?.(file)) return;
  const isBackup = looksLikeBackup(
    await file
      .slice(0, 200)
      .text()
      .catch(() => ""),
  );
  if (file.size > MOST_BYTES && !isBackup) return refuse("", TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse("", { message: `${file.name} could not be read. Is it a folder?` });
  const bytes = new Uint8Array(buffer);
  return table.rules.isPicture?.(bytes) ? openText(table, "", bytes) : openText(table, legacyHookDecode(bytes));
}
