import { computed, signal } from "@preact/signals";
import { type Board, Game, type Move, reachableGoals, type Square, tileSquares } from "@puzzlestack/fifteen";
import * as v from "valibot";
import { Session } from "../shared/session/session.js";
import { keepPicture } from "../shared/storage/pictures.js";
import { setting } from "../shared/storage/setting.js";
import { sheet } from "../shared/ui/sheet.js";
import { plural, sayPlace } from "../shared/ui/words.js";
import { Background } from "../shared/workers/background.js";
import { reviveGame, shareGame, usualGoal } from "./goal.js";
import { readPhoto } from "./photo.js";
import { pictureForNewGame, portable, rememberChoice, sharedPicture } from "./picture-names.js";
import { previewFifteen } from "./preview.js";
import type { Api } from "./worker.js";

export const SIDES = [3, 4, 5, 6, 7, 8, 9, 10];
export const rows = setting("fifteen.rows", v.picklist(SIDES), 4);
export const columns = setting("fifteen.columns", v.picklist(SIDES), 4);

/** Two workers, so that a new deal never waits behind a search. */
export const dealer = new Background<Api>("fifteen-worker");
export const solver = new Background<Api>("fifteen-worker");
export const solverStops = signal(0);

const sizeOf = (board: Board): string => `${board.rows}×${board.columns}`;

export const session = new Session<Game>({
  kind: "fifteen",
  example: "1 2 3\n4 0 6\n7 5 8",
  revive: reviveGame,
  preview: previewFifteen,
  usualPicture: () => portable(sharedPicture()),
  share: shareGame,
  async deal(_, seed) {
    const board = await dealer.call((api) =>
      api.generate(seed ? { seed } : { rows: rows.value, columns: columns.value }),
    );
    const game = new Game(board, { goal: usualGoal(board) });
    return { game, title: sizeOf(board), category: sizeOf(board), picture: pictureForNewGame() };
  },
  async open(text, index) {
    const opened = await dealer.call((api) => api.open(String(text), index));
    if ("fault" in opened) return opened;
    const { board, goal } = opened.found;
    if (reachableGoals(board, goal).length === 0) {
      const order = goal ? `the ${goal} order` : "order";
      return {
        count: opened.count,
        fault: { message: `no sliding can put this board in ${order}. Swap any two tiles, and it can be solved.` },
      };
    }
    const game = new Game(board, { goal: goal ?? usualGoal(board) });
    return { ...opened, found: { game, title: `Your ${sizeOf(board)}`, picture: pictureForNewGame() } };
  },
  takeFile(file) {
    const isImage = file.type.startsWith("image/");
    if (isImage) void takePhoto(file);
    return isImage;
  },
  cancel() {
    solver.stop();
    solverStops.value++;
  },
});

export const pictureName = computed(
  () => (session.hasGame ? session.record.facts.picture : undefined) ?? sharedPicture(),
);

/** For this game, and those that begin after it. */
export function choosePicture(name: string): void {
  rememberChoice(name, pictureName.value);
  if (session.hasGame) session.setPicture(portable(name));
}

export async function takePhoto(file: File): Promise<void> {
  const photo = await readPhoto(file);
  sheet.value = undefined;
  if (photo) choosePicture(keepPicture(photo));
  else session.messages.refuse(`${file.name} is not a picture that this browser reads. Try a JPEG, PNG or WebP.`);
}

/** `at` is the time stamp of the key or pointer event, by which the clock starts and stops. */
export function slideTiles(move: Move | Square, at: number): void {
  const before = session.game.board;
  session.play(
    (game) => {
      const result = game.move(move);
      if (result.status === "moved") session.record.stopwatch.run(!game.isWon, at);
      return result;
    },
    ({ board, moveCount }) =>
      `Slid ${before.tiles[board.tiles.indexOf(0)]}. The blank is at ${sayPlace(tileSquares(board)[0])}. ${plural(moveCount, "move")}.`,
  );
}
