import { Game, isBinary, toText } from "@puzzlestack/maze";
import { Session } from "../shared/session/session.js";
import { deal } from "./dealing.js";
import { open } from "./opening.js";
import { ownTitle } from "./titles.js";
import { stopWorkers, worker } from "./workers.js";

export { worker };

export const session = new Session<Game>({
  kind: "maze",
  example: "#######\n#S..#.#\n###.#.#\n#....F#\n#######",
  revive: Game.fromPreviewedJSON,
  preview: (game) => game.toPreview(),
  editedTitle: (game) => (game.isChanged ? ownTitle(game.board) : undefined),
  hasEdits: (game) => game.hasEdits,
  share: (game) => toText(game.board),
  isPicture: isBinary,
  deal,
  open,
  cancel: stopWorkers,
});

export const MODES = ["walk", "watch", "edit"] as const;
/** Walking, unless it is set. */
export const mode = session.until<(typeof MODES)[number]>("game");
