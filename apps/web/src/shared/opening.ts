// Opens what a player brings: a file, pasted text or a link, holding puzzles or a saved game.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { signal } from "@preact/signals";
import type { Fault } from "./fault.js";
import { type Kind, NAMES } from "./kinds.js";
import type { Playable } from "./rules.js";
import { looksLikeSave, readSave } from "./saves/format.js";
import { Seat } from "./seat.js";
import { revive } from "./starting.js";
import type { Table } from "./table.js";
import { sheet, show } from "./ui/sheet.js";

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
  const kind = reading.save?.kind ?? table.rules.kind;
  const seat = kind === table.rules.kind ? revive(table.rules, reading) : `it belongs on the ${NAMES[kind]} page.`;
  if (typeof seat === "string") refuse(text, { message: `this saved game cannot be opened: ${seat}` });
  else {
    sheet.value = undefined;
    table.sit(seat, "Imported the game.");
  }
}

/** `bytes` are there for a puzzle that can be a picture. `index` picks one puzzle of several. */
export async function openText<G extends Playable>(
  table: Table<G>,
  text: string,
  bytes?: Uint8Array,
  index = 0,
): Promise<void> {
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
        new Seat(table.rules, found),
        notice.filter(Boolean).join(" "),
        index + 1 < count ? { Next: () => openText(table, text, bytes, index + 1), Pick: show("open") } : {},
      );
    },
    true,
  );
}

export async function openFile<G extends Playable>(table: Table<G>, file: File): Promise<void> {
  if (table.rules.takeFile?.(file)) return;
  if (file.size > MOST_BYTES) return refuse("", TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse("", { message: `${file.name} could not be read. Is it a folder?` });
  const bytes = new Uint8Array(buffer);
  return table.rules.isPicture?.(bytes) ? openText(table, "", bytes) : openText(table, legacyHookDecode(bytes));
}
