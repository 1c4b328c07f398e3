import {
  type Board,
  Game,
  generateMany,
  type Hint,
  hint,
  type Square,
  SudokuError,
  squareName,
  survey,
  symbolOf,
  variantsOf,
} from "@puzzlestack/sudoku";
import { colours } from "../shared/colour.js";
import { isGiven, play as playViews, type Reply, type View } from "../shared/play.js";
import type { Room } from "../shared/screen.js";
import { frame, roomFor } from "./frame.js";
import { loadOptions, loadPuzzle } from "./load.js";
import type { PlayArguments } from "./options.js";
import { rulesOf, sidesOf, titleOf } from "./picture.js";
import { sayStep } from "./steps.js";

const FOG = "░";
const STEPS: Record<string, [number, number] | undefined> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const isAmong = (squares: readonly Square[], { row, column }: Square): boolean =>
  squares.some((each) => each.row === row && each.column === column);

class SudokuView implements View {
  readonly game: Game;
  readonly title: string;
  readonly keys: string;
  readonly needs: Room;
  #cursor: Square = { row: 0, column: 0 };
  #isNoting = false;
  #hint: { found: Hint; stage: number } | undefined;

  constructor(puzzle: Board, strict: boolean) {
    const { size } = puzzle;
    this.game = Object.assign(new Game(puzzle), { strict });
    this.title = titleOf(puzzle) ?? `Sudoku ${size}x${size}`;
    this.keys = `arrows move, 1-${symbolOf(size)} write, 0 erases, p notes${rulesOf(puzzle).length > 0 ? ", ? rules" : ""}`;
    const { columns, rows } = roomFor(puzzle);
    this.needs = { columns, rows: rows + 1 };
  }

  draw({ rows }: Room): string[] {
    const { board, seen, fogged } = this.game;
    const { size } = board;
    const [clashes, { dead }] = [board.clashes(), survey(board)];
    const cell = (square: Square): string => {
      const isClash = isAmong(clashes, square);
      const isFogged = isAmong(fogged, square);
      const symbol = isAmong(dead, square)
        ? colours.red("x")
        : (isClash ? colours.red : seen.at(square) ? colours.bold : board.at(square) ? colours.cyan : colours.dim)(
            isFogged && !board.at(square) ? FOG : symbolOf(board.at(square)),
          );
      const [left, right] = isFogged ? [FOG, FOG].map(colours.dim) : sidesOf(board, square);
      return isAmong([this.#cursor], square) ? `[${symbol}]` : `${left}${symbol}${isClash ? "!" : right}`;
    };
    const lines = frame(board, cell, rows - 1);
    const notes = this.game.notes(this.#cursor).map(symbolOf).join(" ");
    const { found, stage = 0 } = this.#hint ?? {};
    const reasonedFrom = found?.status === "step" && stage > 1 ? found.candidates : [];
    const candidates = reasonedFrom[this.#cursor.row * size + this.#cursor.column]?.map(symbolOf).join(" ");
    const digits = candidates ? `  candidates: ${candidates}` : notes && `  notes: ${notes}`;
    const status = `${squareName(this.#cursor)}${digits}${this.#isNoting ? "  (digits are notes)" : ""}`;
    return [...lines, [status, ...this.game.cluesAt(this.#cursor)].join(" · ")];
  }

  press(key: string): Reply | undefined {
    const { size } = this.game.board;
    const step = STEPS[key];
    if (step) {
      this.#cursor = {
        row: (this.#cursor.row + step[0] + size) % size,
        column: (this.#cursor.column + step[1] + size) % size,
      };
      return this.#hint && this.#sayHint(this.#hint.found, this.#hint.stage);
    }
    this.#hint = undefined;
    if (key === "?") return rulesOf(this.game.puzzle, this.game.seen).join("\n");
    if (key === "p") this.#isNoting = !this.#isNoting;
    if (!/^([\da-g.]|backspace|delete|space)$/.test(key)) return undefined;
    const digit = key.length > 1 ? 0 : Number.parseInt(key, 17) || 0;
    return this.game.move(
      this.#isNoting && digit
        ? { kind: "note", ...this.#cursor, digit }
        : { kind: "enter", ...this.#cursor, digit, tidy: true },
    );
  }

  /** Where to look, which technique, the step, and then the step is taken. */
  hint(): Reply {
    try {
      this.#hint ??= { found: hint(this.game), stage: 0 };
    } catch (error) {
      if (error instanceof SudokuError) return `There is no hint: ${error.message}`;
      throw error;
    }
    const { found, stage } = this.#hint;
    this.#hint = stage < 3 ? { found, stage: stage + 1 } : undefined;
    return found.status === "step" && stage === 3
      ? this.game.move({ kind: "step", ...found.step })
      : this.#sayHint(found, stage + 1);
  }

  #sayHint(found: Hint, stage: number): string {
    if (found.status !== "step") return found.text;
    const { where, technique } = found.step;
    return [
      `${where} (h for more)`,
      `${where} The technique is ${technique}. (h for more)`,
      `${sayStep(found.step)} (h takes the step)`,
    ][stage - 1];
  }
}

export async function play(args: PlayArguments): Promise<void> {
  const options = await loadOptions(args);
  const level = options.level ?? (options.rating || options.technique ? undefined : "easy");
  const viewOf = (puzzle: Board): View => new SudokuView(puzzle, args.strict === true);
  let given: Board | undefined;
  let puzzles: Iterator<Board, never> | undefined;
  const deal = async (): Promise<View> => {
    puzzles ??= generateMany({
      rules: given ? variantsOf(given) : [],
      ...options,
      level,
      size: given?.size ?? options.size,
    });
    return viewOf(puzzles.next().value);
  };
  const open = async (): Promise<View> => {
    given = await loadPuzzle(args.input);
    return viewOf(given);
  };
  await playViews(isGiven(args.input) ? open : deal, deal);
}
