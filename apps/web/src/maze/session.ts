import { effect, untracked } from "@preact/signals";
import { Game, isBinary, pictureFormat, toText } from "@puzzlestack/maze";
import type { Deal } from "../shared/session/rules.js";
import { Session } from "../shared/session/session.js";
import { Watch } from "../shared/watch/watch.js";
import type { Opened } from "../shared/workers/fault.js";
import { costOf, sayCost } from "./board/geometry.js";
import { open } from "./files/opening.js";
import { migrateCosts, pointToCosts } from "./migrate-costs.js";
import { deal } from "./new-game/order.js";
import { forPlay, namedOptions } from "./new-game/settings.js";
import { ownTitle } from "./new-game/titles.js";
import { stopWorkers, worker } from "./workers.js";

export { worker };

export const session: Session<Game> = new Session<Game>({
  kind: "maze",
  example: "#######\n#S..#.#\n###.#.#\n#....F#\n#######",
  revive: (saved, preview) => Game.fromPreviewedJSON(saved as never, preview),
  preview: (game) => game.toPreview(),
  editedTitle: (game) => (game.isChanged ? ownTitle(game.board) : undefined),
  hasEdits: (game) => game.hasEdits,
  sayScore({ board, trail }) {
    const cost = trail.slice(1).reduce((sum, square) => sum + costOf(board, square), 0);
    return board.costs && `Your way costs ${sayCost(cost)}.`;
  },
  share: (game) => toText(game.board),
  isPicture: (bytes) => pictureFormat(bytes) !== undefined || isBinary(bytes),
  options: namedOptions(forPlay),
  deal,
  open: async (source): Promise<Opened<Deal<Game>>> => pointToCosts(session, await open(source)),
  cancel: stopWorkers,
});

migrateCosts(session);

export const isEditing = session.until<true>("game");
export const watch = new Watch(session, "game");

let wasAside = false;
// Editing is not playing. An edit puts the walker at the start, and the clock waits there for a step.
effect(() => {
  const isAside =
    session.hasGame && (isEditing.value === true || (session.game.canUndo && session.game.moveCount === 0));
  if (isAside || wasAside) untracked(() => session.setAside(isAside));
  wasAside = isAside;
});
