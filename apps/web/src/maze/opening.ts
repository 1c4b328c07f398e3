import type { Deal } from "../shared/session/rules.js";
import type { Opened } from "../shared/workers/fault.js";
import { gameOf, type MazeGame } from "./games.js";
import { readsColumnsFirst, wallCharacters } from "./settings.js";
import { ownTitle } from "./titles.js";
import { pictureWorker, worker } from "./workers.js";

export async function open(source: string | Uint8Array): Promise<Opened<Deal<MazeGame>>> {
  const options = { columnsFirst: readsColumnsFirst.value, wall: wallCharacters.value.trim() || undefined };
  const opened = await (typeof source === "string"
    ? worker.call((api) => api.open(source, options))
    : pictureWorker.call((api) => api.open(source)));
  return "fault" in opened
    ? opened
    : { ...opened, found: { game: gameOf(opened.found), title: ownTitle(opened.found) } };
}
