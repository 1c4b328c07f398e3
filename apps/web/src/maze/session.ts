import { Game, isBinary, toText } from "@puzzlestack/maze";
import { Session } from "../shared/session/session.js";
import { open } from "./opening.js";
import { generateOptions } from "./settings.js";
import { ownTitle, sizeOf } from "./titles.js";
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
  async deal(onProgress, seed) {
    const options = seed ? { seed, rows: 20, algorithm: "wilson" as const } : generateOptions();
    const maze = await worker.call((api) => api.generate(options), onProgress);
    return { game: new Game(maze), title: sizeOf(maze), category: sizeOf(maze) };
  },
  open,
  cancel: stopWorkers,
});

export const MODES = ["walk", "watch", "edit"] as const;
/** Walking, unless it is set. */
export const mode = session.until<(typeof MODES)[number]>("game");
