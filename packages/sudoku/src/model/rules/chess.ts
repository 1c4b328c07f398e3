import { type GridRule, pairsApart, SIZES_ABOVE_FOUR } from "./rule.js";

function anti(
  piece: string,
  iss: string,
  steps: readonly (readonly [number, number])[],
  sizes?: readonly number[],
): GridRule {
  const demand = `squares a ${piece}'s move apart hold different digits`;
  const [name, title] = [`anti-${piece}`, `Anti-${piece}`];
  return {
    name,
    title,
    statement: `${title}: ${demand}.`,
    words: { anywhere: `anti.?${piece}|${piece}'?s?.move`, besideSudoku: piece },
    iss,
    fPuzzles: { switch: `anti${piece}` },
    generated: { name, title, sizes },
    conditions: (size) =>
      pairsApart(size, steps).map((squares) => ({
        kind: "distinct",
        squares,
        label: `the anti-${piece} rule`,
        demand,
      })),
  };
}

export const antiKnight = anti("knight", "AntiKnight", [
  [1, 2],
  [1, -2],
  [2, 1],
  [2, -1],
]);

// A king's other moves stay in a row or column.
export const antiKing = anti(
  "king",
  "AntiKing",
  [
    [1, 1],
    [1, -1],
  ],
  SIZES_ABOVE_FOUR,
);
