import { type GridRule, pairsApart } from "./rule.js";

function anti(piece: string, steps: readonly (readonly [number, number])[]): GridRule {
  const demand = `squares a ${piece}'s move apart hold different digits`;
  return {
    name: `anti-${piece}`,
    statement: `Anti-${piece}: ${demand}.`,
    conditions: (size) =>
      pairsApart(size, steps).map((squares) => ({
        kind: "distinct",
        squares,
        label: `the anti-${piece} rule`,
        demand,
      })),
  };
}

export const antiKnight = anti("knight", [
  [1, 2],
  [1, -2],
  [2, 1],
  [2, -1],
]);

// A king's other moves stay in a row or column.
export const antiKing = anti("king", [
  [1, 1],
  [1, -1],
]);
