import { signal } from "@preact/signals";
import type { AnyMaze } from "@puzzlestack/maze";
import type { Deal } from "../shared/session/rules.js";
import { sheet } from "../shared/ui/sheet.js";
import type { Opened } from "../shared/workers/fault.js";
import { gameOf, type MazeGame } from "./games.js";
import { readsColumnsFirst, wallCharacters } from "./settings.js";
import { ownTitle } from "./titles.js";
import { pictureWorker, worker } from "./workers.js";

/** The last picture that was solved by pixels, with an SVG that shows the way. */
export const solvedPicture = signal<{ bytes: Uint8Array; svg: string; notes: readonly string[] } | undefined>(
  undefined,
);

const asDeal = (opened: Opened<AnyMaze>): Opened<Deal<MazeGame>> =>
  "fault" in opened ? opened : { ...opened, found: { game: gameOf(opened.found), title: ownTitle(opened.found) } };

async function openPicture(bytes: Uint8Array): Promise<Opened<AnyMaze>> {
  const { way, ...opened } = await pictureWorker.call((api) => api.open(bytes));
  if (!way || "fault" in opened) return opened;
  const onOpened = (): void => {
    solvedPicture.value = { bytes, svg: way, notes: opened.notes };
    sheet.value = "way";
  };
  return { ...opened, notes: [], onOpened };
}

export async function open(source: string | Uint8Array): Promise<Opened<Deal<MazeGame>>> {
  if (typeof source !== "string") return asDeal(await openPicture(source));
  const options = { columnsFirst: readsColumnsFirst.value, wall: wallCharacters.value.trim() || undefined };
  return asDeal(await worker.call((api) => api.open(source, options)));
}
