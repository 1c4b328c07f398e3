import { reachableGoals } from "@puzzlestack/fifteen";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parityOf, swapped } from "./parity.js";

test("the count is even just on the boards that can be solved, and any swap turns it", () => {
  const orders = fc.shuffledSubarray([...Array(16).keys()], { minLength: 16 });
  fc.assert(
    fc.property(orders, (tiles) => {
      const board = { rows: 4, columns: 4, tiles };
      const [one, other] = tiles.filter((tile) => tile > 7);
      expect(parityOf(board).isEven).toBe(reachableGoals(board, "blank-last").length > 0);
      expect(parityOf(swapped(board, one, other)).isEven).toBe(!parityOf(board).isEven);
    }),
    { seed: 26 },
  );
});
