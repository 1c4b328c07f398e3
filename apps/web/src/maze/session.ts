import { effect, untracked } from "@preact/signals";
import { Game, isBinary, pictureFormat, toText } from "@puzzlestack/maze";
import { Session } from "../shared/session/session.js";
import { Watch } from "../shared/watch/watch.js";
import { open } from "./files/opening.js";
import { migrateCosts } from "./migrate-costs.js";
import { deal } from "./new-game/order.js";
import { ownTitle } from "./new-game/titles.js";
import { stopWorkers, worker } from "./workers.js";

export { worker };

export const session = new Session<Game>({
  kind: "maze",
  example: "#######\n#S..#.#\n###.#.#\n#....F#\n#######",
  revive: (saved, preview) => Game.fromPreviewedJSON(saved as never, preview),
  preview: (game) => game.toPreview(),
  editedTitle: (game) => (game.isChanged ? ownTitle(game.board) : undefined),
  hasEdits: (game) => game.hasEdits,
  share: (game) => toText(game.board),
  isPicture: (bytes) => pictureFormat(bytes) !== undefined || isBinary(bytes),
  deal,
  open,
  cancel: stopWorkers,
});

migrateCosts(session);

export const isEditing = session.until<true>("game");
export const watch = new Watch(session, "game");

let wasPaused = false;
// Editing is not playing. An edit puts the walker at the start, and the clock waits there for a step.
effect(() => {
  const isPaused =
    session.hasGame && (isEditing.value === true || (session.game.canUndo && session.game.moveCount === 0));
  if (isPaused || wasPaused) untracked(() => session.setPaused(isPaused));
  wasPaused = isPaused;
});
