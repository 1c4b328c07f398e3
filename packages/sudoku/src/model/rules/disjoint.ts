import { boxOf, hasBoxes, SIZES, squareName } from "../grid.js";
import { type GridRule, range } from "./rule.js";

export const disjoint: GridRule = {
  name: "disjoint",
  title: "Disjoint groups",
  statement: "Disjoint groups: no digit stands in the same place of two boxes.",
  fault: (size) => (hasBoxes(size) ? undefined : `the disjoint rule needs boxes, and a ${size}x${size} has none.`),
  conditions(size) {
    const { rows, columns } = boxOf(size);
    return range(size).map((place) => {
      const [row, column] = [Math.floor(place / columns), place % columns];
      return {
        kind: "unit",
        squares: range(size * size).filter((at) => Math.floor(at / size) % rows === row && at % columns === column),
        label: `the disjoint group of ${squareName({ row, column })}`,
        demand: "it holds every digit once",
      };
    });
  },
  words: { anywhere: "disjoint", besideSudoku: "dg" },
  iss: "DisjointSets",
  fPuzzles: { switch: "disjointgroups" },
  generated: { name: "disjoint", title: "Disjoint groups", sizes: SIZES },
};
