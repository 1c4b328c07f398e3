import { permutation } from "@puzzlestack/stack/puzzle";
import { clueOn, type Layer, spotBetween } from "./layer.js";

const COVER = 0.5;

export const oddEven: Layer = {
  name: "odd-even",
  lay({ size, solution, random, share, taken }) {
    const marked = permutation(solution.length, random)
      .filter((square) => !taken.has(spotBetween(size, square)))
      .slice(0, Math.ceil(COVER * share * solution.length))
      .sort((one, other) => one - other);
    for (const square of marked) taken.add(spotBetween(size, square));
    return ["even", "odd"].flatMap((kind, remainder) => {
      const squares = marked.filter((square) => solution[square] % 2 === remainder);
      return squares.length > 0 ? clueOn(size, kind, squares) : [];
    });
  },
};
