import { type Board, format, Game, type Move, reachableGoals, type Square } from "@puzzlestack/fifteen";
import * as v from "valibot";
import { Background } from "../shared/background.js";
import { setting } from "../shared/saves/setting.js";
import { Table } from "../shared/table.js";
import { plural, sayPlace } from "../shared/words.js";
import { previewFifteen } from "./preview.js";
import type { Api } from "./worker.js";

export const SIDES = [3, 4, 5, 6, 7, 8, 9, 10];
export const rows = setting("fifteen.rows", v.picklist(SIDES), 4);
export const columns = setting("fifteen.columns", v.picklist(SIDES), 4);

/** Two workers, so that a new deal never waits behind a search. */
export const dealer = new Background<Api>("fifteen-worker");
export const solver = new Background<Api>("fifteen-worker");

const sizeOf = (board: Board): string => `${board.rows}×${board.columns}`;

export const table = new Table<Game>({
  kind: "fifteen",
  example: "1 2 3\n4 0 6\n7 5 8",
  revive: Game.fromJSON,
  preview: previewFifteen,
  share: (game) => format(game.puzzle),
  async deal(seed) {
    const board = await dealer.call((api) =>
      api.generate(seed ? { seed } : { rows: rows.value, columns: columns.value }),
    );
    return { game: new Game(board), title: sizeOf(board), category: sizeOf(board) };
  },
  async open(text, index) {
    const opened = await dealer.call((api) => api.open(String(text), index));
    if ("fault" in opened) return opened;
    if (reachableGoals(opened.found).length === 0) {
      return {
        count: opened.count,
        fault: { message: "no sliding can put this board in order. Swap any two tiles, and it can be solved." },
      };
    }
    return { ...opened, found: { game: new Game(opened.found), title: `Your ${sizeOf(opened.found)}` } };
  },
  cancel: () => solver.stop(),
});

export const placeOf = ({ tiles, columns }: Board, tile: number): Square => ({
  row: Math.floor(tiles.indexOf(tile) / columns),
  column: tiles.indexOf(tile) % columns,
});

export function slideTiles(move: Move | Square): void {
  const before = table.game.board;
  table.play(
    (game) => game.move(move),
    ({ board, moveCount }) =>
      `Slid ${before.tiles[board.tiles.indexOf(0)]}. The blank is at ${sayPlace(placeOf(board, 0))}. ${plural(moveCount, "move")}.`,
  );
}
