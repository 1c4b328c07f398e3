import { Game, isBinary, type Maze, toText } from "@puzzlestack/maze";
import { Session } from "../shared/session/session.js";
import { Background } from "../shared/workers/background.js";
import { generateOptions, readsColumnsFirst, wallCharacters } from "./settings.js";
import type { Api } from "./worker.js";

export const worker = new Background<Api>("maze-worker");

const sizeOf = ({ rows, columns }: Maze): string => `${rows}×${columns}`;
const ownTitle = (maze: Maze): string => `Your ${sizeOf(maze)}`;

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
  async open(source) {
    const opened = await worker.call((api) =>
      api.open(source, readsColumnsFirst.value, wallCharacters.value.trim() || undefined),
    );
    return "fault" in opened
      ? opened
      : { ...opened, found: { game: new Game(opened.found), title: ownTitle(opened.found) } };
  },
  cancel: () => worker.stop(),
});

export const MODES = ["walk", "watch", "edit"] as const;
/** Walking, unless it is set. */
export const mode = session.until<(typeof MODES)[number]>("game");
