import * as fifteen from "@puzzlestack/fifteen";
import type { SavedGame } from "@puzzlestack/stack";
import type { Exactly } from "./exactly.js";

export const unions: [
  Exactly<fifteen.Move, "U" | "D" | "L" | "R">,
  Exactly<fifteen.Goal, "blank-first" | "blank-last">,
  Exactly<fifteen.GoalChoice, "blank-first" | "blank-last" | "either">,
  Exactly<fifteen.ErrorCode, "bad-text" | "bad-tiles" | "bad-option" | "bad-save" | "too-large" | "stopped">,
  Exactly<fifteen.MoveResult["status"], "moved" | "illegal">,
] = [true, true, true, true, true];

function follow(progress: fifteen.Progress): number {
  switch (progress.stage) {
    case "tables":
      return progress.done / progress.total;
    case "search":
      return progress.lowerBound + progress.nodes;
  }
}

const square: fifteen.Square = { row: 0, column: 0 };
const size: fifteen.Size = { rows: 2, columns: 2 };
const byHand: fifteen.Board = { ...size, tiles: [1, 2, 3, 0] };
const building: fifteen.TableOptions = { large: false };
const tables: Uint8Array = fifteen.buildTables(size, { ...building, onProgress: follow });
const solving: fifteen.SolveOptions = {
  goal: "either",
  quick: true,
  tables,
  team: fifteen.createTeam(),
  onProgress: follow,
  shouldStop: () => false,
};
const making: fifteen.GenerateOptions = {
  ...size,
  goal: "blank-last",
  moves: fifteen.mostMoves(size),
  tables,
  seed: 1,
};
const reading: fifteen.ParseOptions = { onNote: (note) => note.length };
const writing: fifteen.FormatOptions = { to: "grid" };
const previous: fifteen.Hint = { board: byHand, move: "U", tile: 1, text: "", solution: "U", optimal: true };
const hinting: fifteen.HintOptions = { ...solving, previous };

export const seed: number | undefined = making.seed;
export const boards: fifteen.Board[] = [
  fifteen.parse(fifteen.format(byHand, writing), reading),
  fifteen.generate(),
  fifteen.generateMany(making).next().value,
  fifteen.goalBoard(size, "blank-first"),
  fifteen.slide(byHand, "UL"),
];
export const goals: fifteen.Goal[] = fifteen.reachableGoals(byHand, "either");
export const facts: boolean[] = [fifteen.needsTables(byHand, solving), fifteen.checkTables(tables, size)];
export const limits: number[] = [fifteen.LIMITS.side, fifteen.LIMITS.optimalSquares, fifteen.LIMITS.line];
export const hint: fifteen.Hint | undefined = fifteen.hint(byHand, hinting);
const reviewed: fifteen.ReviewedMove = { move: "U", tile: 1, distance: 1, isAway: false };
export const reviews: fifteen.Review[] = [
  fifteen.review(byHand, "U", { tables }),
  { distance: 1, exact: true, moves: [reviewed] },
];

function describe(outcome: fifteen.Outcome): string {
  switch (outcome.status) {
    case "solved":
      return fifteen.format(fifteen.goalBoard(size, outcome.goal)) + outcome.solution;
    case "unsolvable":
      return outcome.reason;
  }
}
export const outcomes = [
  describe(fifteen.solve(byHand, solving)),
  describe({ status: "solved", goal: "blank-last", moves: 0, optimal: true, solution: "", lowerBound: 0, nodes: 0 }),
];

function contentOf(entry: fifteen.Entry): fifteen.Board | fifteen.FifteenError {
  switch (entry.status) {
    case "read":
      return entry.board;
    case "invalid":
      return entry.error;
  }
}
export const entries = [...fifteen.parseAll("", reading)].map(contentOf);

export class Logged extends fifteen.Game {
  readonly log: (fifteen.Move | fifteen.Square)[] = [];
  override move(move: fifteen.Move | fifteen.Square): fifteen.MoveResult {
    this.log.push(move);
    return super.move(move);
  }
  override undo(): boolean {
    return this.canUndo && super.undo();
  }
  override redo(): boolean {
    return this.canRedo && super.redo();
  }
  override restart(): void {
    if (!this.isWon && this.moveCount > 0) super.restart();
  }
}
const game = new Logged(byHand, { goal: "either" });
export const results: fifteen.MoveResult[] = [game.move("U"), game.move(square)];
export const state: [fifteen.Board, fifteen.Board, readonly fifteen.Goal[], string] = [
  game.puzzle,
  game.board,
  game.goals,
  game.played,
];
const saved: SavedGame<string> & { goal: fifteen.GoalChoice } = game.toJSON();
export const revived: fifteen.Game = fifteen.Game.fromJSON(saved);

export const thrown: Error = new fifteen.FifteenError("bad-text", "", { line: 1, column: 1 });
export const caught = (
  error: unknown,
): ["FifteenError", fifteen.ErrorCode, number | undefined, number | undefined] | false =>
  error instanceof fifteen.FifteenError && [error.name, error.code, error.line, error.column];
