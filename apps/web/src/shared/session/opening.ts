// Opens what a player brings: a file, pasted text or a link, holding puzzles or a saved game.

import { signal } from "@preact/signals";
import { looksLikeBackup, restoreBackup } from "../storage/backup.js";
import { looksLikeSave, readSave } from "../storage/format.js";
import { type Kind, NAMES } from "../storage/kinds.js";
import { bringForward } from "../storage/merge.js";
import { keepPicture } from "../storage/pictures.js";
import { notify } from "../ui/notices.js";
import { sheet, show } from "../ui/sheet.js";
import { plural } from "../ui/words.js";
import type { Fault } from "../workers/fault.js";
import { embed } from "./address.js";
import { GameRecord } from "./game-record.js";
import type { Playable } from "./rules.js";
import type { Session } from "./session.js";
import { resumeCurrent, reuseSaved, revive } from "./starting.js";

const MOST_BYTES = 20_000_000;
const TOO_LARGE = {
  message: `this is over the page's limit of ${MOST_BYTES / 1e6} MB. The command line opens larger files.`,
};
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what no text holds
const BINARY = /[\0-\x08\x0e-\x19]|^%PDF-/;
const NOT_TEXT = {
  message: "this file is not text. A picture of a maze opens on the Maze page, and one of a sudoku in Scan.",
};

type Actions = Record<string, () => void>;

/** The last text that could not be opened, and why. */
export const refused = signal<{ readonly text: string; readonly fault: Fault; readonly actions?: Actions } | undefined>(
  undefined,
);

/** The last text that held several puzzles, and which of them was asked for. */
export const collection = signal<
  { readonly kind: Kind; readonly text: string; readonly count: number; readonly index: number } | undefined
>(undefined);

function refuse(text: string, fault: Fault, actions?: Actions): void {
  if (embed)
    notify(
      "opening",
      `The puzzle in the address cannot be opened${fault.line ? `, at line ${fault.line}, column ${fault.column}` : ""}: ${fault.message}`,
    );
  else {
    refused.value = BINARY.test(text) ? { text: "", fault: NOT_TEXT } : { text, fault, actions };
    sheet.value = "open";
  }
}

function importSave<G extends Playable>(session: Session<G>, text: string): void {
  const reading = readSave(text);
  const { kind = session.rules.kind, photo } = reading.save ?? {};
  const record =
    kind === session.rules.kind ? revive(session.rules, reading) : `it belongs on the ${NAMES[kind]} page.`;
  if (typeof record === "string") refuse(text, { message: `this saved game cannot be opened: ${record}` });
  else {
    if (photo) record.amend({ picture: keepPicture(photo) });
    if (reading.save) bringForward(reading.save);
    sheet.value = undefined;
    session.switchTo(reuseSaved(session.rules, record), "Imported the game.");
  }
}

function importBackup<G extends Playable>(session: Session<G>, text: string): void {
  const counts = restoreBackup(text);
  if (!counts) refuse("", { message: "this backup is damaged, or comes from a newer version of Puzzlestack." });
  else {
    const { added, advanced, known, drafts } = counts;
    sheet.value = undefined;
    resumeCurrent(session);
    const parts = [
      `Imported ${plural(added, "game")}`,
      drafts > 0 && ` and ${plural(drafts, "draft")}`,
      known > 0 && `, beside ${known.toLocaleString("en")} here already`,
      advanced > 0 && `, and brought ${advanced.toLocaleString("en")} forward`,
    ];
    notify("game", `${parts.filter(Boolean).join("")}.`, { "Saved games": show("games") });
  }
}

/** `bytes` are there for a puzzle that can be a picture. `index` picks one puzzle of several. */
export async function openText<G extends Playable>(
  session: Session<G>,
  text: string,
  bytes?: Uint8Array,
  index = 0,
): Promise<void> {
  if (looksLikeBackup(text)) return importBackup(session, text);
  if (text.length > MOST_BYTES) return refuse("", TOO_LARGE);
  if (looksLikeSave(text)) return importSave(session, text);
  return session.work.run(
    "Opening",
    () => session.rules.open(bytes ?? text, index),
    (opened) => {
      const { count = 1 } = opened;
      if (count > 1) collection.value = { kind: session.rules.kind, text, count, index };
      if ("fault" in opened)
        return opened.onRefused && !embed ? opened.onRefused() : refuse(text, opened.fault, opened.actions);
      const { found, notes } = opened;
      const notice = [
        count > 1 ? `Opened puzzle ${index + 1} of ${count.toLocaleString("en")}.` : session.hasGame && "Opened.",
        ...[...new Set(notes)].slice(0, 3),
      ];
      sheet.value = undefined;
      session.switchTo(
        reuseSaved(session.rules, new GameRecord(session.rules, found)),
        notice.filter(Boolean).join(" "),
        index + 1 < count
          ? { Next: () => openText(session, text, bytes, index + 1), Pick: show("open") }
          : opened.actions,
      );
      if (!embed) opened.onOpened?.();
    },
    true,
  );
}

export async function openFile<G extends Playable>(session: Session<G>, file: File): Promise<void> {
  if (session.rules.takeFile?.(file)) return;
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
  if (session.rules.isPicture?.(bytes)) return openText(session, "", bytes);
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return openText(session, legacyHookDecode(bytes));
}
