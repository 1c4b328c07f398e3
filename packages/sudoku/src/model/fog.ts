// Play in fog: what a player's digits have cleared, and the puzzle as far as it can be seen.
import { Board } from "./board.js";
import { symbolOf } from "./digits.js";
import { indexOf, type Square, squareAt, squaresAround } from "./grid.js";
import { CLUE_RULES, GRID_RULES } from "./rules/list.js";
import type { Clue, Variant } from "./variant.js";

/** What a player sees. */
export interface Sight {
  readonly fogged: readonly Square[];
  /** The givens that are clear, with the clues that are known whole. */
  readonly puzzle: Board;
  /** The same with the player's digits. */
  readonly board: Board;
}

/** As much of a clue as binds the digits whatever the fog hides. */
function knownPart(clue: Clue, isClear: (square: Square) => boolean): Clue[] {
  const { shape, standsAlone } = CLUE_RULES.get(clue.kind) ?? {};
  if (shape === "lane" || shape === "side" || shape === "diagonal") return [clue];
  const squares = clue.squares.filter(isClear);
  // The fog may hide more marks of its kind, which would change what these say.
  if (shape === "square") return standsAlone && squares.length > 0 ? [{ ...clue, squares }] : [];
  return squares.length === clue.squares.length ? [clue] : [];
}

/** The fog of one game. The player's digits are kept apart from the givens, so that one can be written over a hidden given. */
export class Fog {
  readonly #puzzle: Board;
  readonly #variant: Variant;
  /** The rules that hold whatever the clues are. */
  readonly #bare: Variant;
  readonly #sights = new WeakMap<Board, Sight>();
  #last: Sight | undefined;

  private constructor(puzzle: Board, variant: Variant) {
    this.#puzzle = puzzle;
    this.#variant = variant;
    const rules = variant.rules.filter((name) => !GRID_RULES.get(name)?.isNegative);
    this.#bare = { regions: variant.regions, rules, clues: [] };
  }

  /** Nothing for a puzzle without fog, or without the whole solution that tells which digits are right. */
  static of(puzzle: Board): Fog | undefined {
    const { variant } = puzzle;
    return variant?.fog && /^[^.]+$/.test(variant.solution ?? "") ? new Fog(puzzle, variant) : undefined;
  }

  /** The player's digits in a position, on a board with no givens and no clues. */
  entriesIn({ values }: Board): Board {
    const entries = values.map((digit, at) => (this.#puzzle.values[at] ? 0 : digit));
    return new Board(entries, this.#puzzle.marks, undefined, this.#bare);
  }

  see(entries: Board): Sight {
    this.#last = this.#sights.get(entries) ?? this.#sightOf(entries);
    this.#sights.set(entries, this.#last);
    return this.#last;
  }

  #sightOf(entries: Board): Sight {
    const { grid, size, values, marks } = this.#puzzle;
    const { fog = [], solution = "", clues } = this.#variant;
    const lit = entries.values.flatMap((digit, at) =>
      symbolOf(digit) === solution[at] ? squaresAround(squareAt(grid, at), size) : [],
    );
    const clear = new Set([...fog, ...lit].map((square) => indexOf(grid, square)));
    const fogged = values.flatMap((_, at) => (clear.has(at) ? [] : squareAt(grid, at)));
    const seen = (): Board => {
      if (fogged.length === 0) return this.#puzzle;
      const known = clues.flatMap((clue) => knownPart(clue, (square) => clear.has(indexOf(grid, square))));
      const givens = values.map((digit, at) => (clear.has(at) ? digit : 0));
      return new Board(givens, marks, undefined, { ...this.#bare, clues: known });
    };
    // The same objects are kept while the fog stays, so that what follows from the rules is worked out once.
    const last = this.#last;
    const kept = last && JSON.stringify(last.fogged) === JSON.stringify(fogged) ? last : { fogged, puzzle: seen() };
    const digits = entries.values.map((digit, at) => kept.puzzle.values[at] || digit);
    return { ...kept, board: new Board(digits, marks, undefined, kept.puzzle.variant) };
  }
}
