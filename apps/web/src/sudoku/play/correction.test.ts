import { Game, hint } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { correctionOf } from "./correction.js";

const REST = "7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/** Its right digit is 4. */
const SQUARE = { row: 0, column: 2 };

test.each([
  { opened: ".", written: [1], strict: false, label: "Erase it", left: 0, canRedo: false },
  { opened: ".", written: [1], strict: true, label: "Undo to there", left: 0, canRedo: true },
  { opened: ".", written: [4, 1], strict: true, label: "Undo to there", left: 4, canRedo: true },
  { opened: "+4", written: [1], strict: true, label: "Undo to there", left: 4, canRedo: true },
  { opened: "+2", written: [1], strict: true, label: "Undo to there", left: 2, canRedo: true },
  { opened: "+1", written: [], strict: true, label: "Erase it", left: 0, canRedo: false },
])(
  "opened with $opened, then $written, strict $strict: $label",
  ({ opened, written, strict, label, left, canRedo }) => {
    const game = new Game(`:0000:x:53${opened}.${REST}:::`);
    for (const digit of written) game.move({ kind: "enter", ...SQUARE, digit });
    const later = { row: 1, column: 1 };
    game.move({ kind: "enter", ...later, digit: 7 });
    game.strict = strict;
    const correction = correctionOf(game, hint(game));
    expect(correction.label).toBe(label);
    expect(correction.act(game)).toEqual({ status: "moved" });
    for (const each of [game, Game.fromJSON(game.toJSON())]) {
      expect([each.board.at(SQUARE), each.board.at(later)]).toEqual([left, canRedo ? 0 : 7]);
      expect(each).toMatchObject({ strict, canRedo });
    }
  },
);
