import { signal } from "@preact/signals";
import { Game, type Maze, pictureFormat } from "@puzzlestack/maze";
import type { Deal } from "../../shared/session/rules.js";
import { show } from "../../shared/ui/sheet.js";
import { decoder } from "../../shared/workers/decoder.js";
import type { Opened } from "../../shared/workers/fault.js";
import { readsColumnsFirst, wallCharacters } from "../new-game/settings.js";
import { ownTitle } from "../new-game/titles.js";
import { pictureWorker, worker } from "../workers.js";
import type { Ends, Seen } from "./picture-worker.js";

export interface LastPicture extends Seen {
  readonly bytes: Uint8Array;
  /** Those that the player has put on it. */
  readonly ends?: Ends;
  readonly notes: readonly string[];
  /** Why it was refused. */
  readonly fault?: string;
}

/** The last picture that was read, or that waits for its ends. */
export const lastPicture = signal<LastPicture | undefined>(undefined);

const asDeal = (opened: Opened<Maze>): Opened<Deal<Game>> =>
  "fault" in opened ? opened : { ...opened, found: { game: new Game(opened.found), title: ownTitle(opened.found) } };

async function openPicture(bytes: Uint8Array): Promise<Opened<Maze>> {
  const ends = lastPicture.peek()?.bytes === bytes ? lastPicture.peek()?.ends : undefined;
  const { opened, ...seen } = await pictureWorker.call((api) => api.openPicture(bytes, decoder, ends));
  const keep = (told: Pick<LastPicture, "notes" | "fault">, next?: "ends" | "way") => (): void => {
    lastPicture.value = { bytes, ends, ...seen, ...told };
    show(next)();
  };
  if ("fault" in opened)
    return seen.needsEnds || ends
      ? { ...opened, onRefused: keep({ notes: [], fault: opened.fault.message }, "ends") }
      : opened;
  const { notes } = opened;
  if (seen.way) return { ...opened, notes: [], onOpened: keep({ notes }, "way") };
  // A notice has room for a few notes, and the sheet has all.
  const first = notes.filter((note) => /no way|start|finish/.test(note));
  return {
    ...opened,
    notes: [...first, ...notes],
    actions: { "Move the ends": show("ends") },
    onOpened: keep({ notes }),
  };
}

export async function open(source: string | Uint8Array): Promise<Opened<Deal<Game>>> {
  // An SVG may come as text.
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  if (pictureFormat(bytes)) return asDeal(await openPicture(bytes));
  if (typeof source !== "string") return asDeal(await pictureWorker.call((api) => api.openBinary(source)));
  const options = { columnsFirst: readsColumnsFirst.value, wall: wallCharacters.value.trim() || undefined };
  return asDeal(await worker.call((api) => api.open(source, options)));
}
