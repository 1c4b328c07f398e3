// What the setter's tools find after each change. They have a worker of their own, which the next change ends.
import { computed, signal, useSignalEffect } from "@preact/signals";
import {
  type Board,
  type Candidate,
  type Candidates,
  type DecidingGivens,
  type HintsEnd,
  type SpareClues,
  type Square,
  squareName,
  symbolOf,
} from "@puzzlestack/sudoku";
import { format } from "@puzzlestack/sudoku/play";
import type { JSX } from "preact";
import { capitalised, plural, sayList } from "../../shared/ui/words.js";
import { Background } from "../../shared/workers/background.js";
import type { OnProgress } from "../../shared/workers/progress.js";
import { select } from "../play/input.js";
import { type SetterView, setterView } from "../settings.js";
import type { Api } from "../worker.js";
import { draft, sketch, writeInDraft } from "./draft.js";
import { sayClue, sideOf } from "./sketch.js";

interface Found {
  /** The candidates so far, and their count in words. */
  readonly sofar?: Parameters<OnProgress>[0];
  readonly solutions?: Candidates;
  readonly deciding?: DecidingGivens;
  readonly hints?: HintsEnd;
  readonly spare?: SpareClues;
  readonly failure?: string;
}

const worker = new Background<Api>("sudoku-worker");
export const found = signal<Found>({});
/** The board, unless it has a fault. It is the same object when its verdict comes. */
const soundBoard = computed(() => (draft.value?.obstacle && !draft.value.rating ? undefined : draft.value?.board));

async function examine(puzzle: string, view: SetterView, add: (more: Found) => void): Promise<void> {
  const solutions = await worker.call(
    (api) => api.candidates(puzzle),
    (sofar) => add({ sofar }),
  );
  add({ solutions });
  if (solutions.count === 0) return;
  if (view === "hints") add({ hints: await worker.call((api) => api.hintsEnd(puzzle)) });
  else if (solutions.count > 1) add({ deciding: await worker.call((api) => api.decidingGivens(puzzle, solutions)) });
  else if (view === "spare") add({ spare: await worker.call((api) => api.spareClues(puzzle)) });
}

function useFindings(): void {
  useSignalEffect(() => {
    const [board, view] = [soundBoard.value, setterView.value];
    if (!board || view === "off") return undefined;
    let [isCurrent, isBusy] = [true, true];
    const add = (more: Found): void => {
      if (isCurrent) found.value = { ...found.peek(), ...more };
    };
    void examine(format(board), view, add)
      .catch((error: Error) => add({ failure: capitalised(error.message) }))
      .then(() => {
        isBusy = false;
      });
    return () => {
      isCurrent = false;
      found.value = {};
      if (isBusy) worker.stop();
    };
  });
}

const isAt = (one: Square, other: Square): boolean => one.row === other.row && one.column === other.column;
const say = (name: string, digits: readonly number[]): string[] =>
  digits.length > 0 ? [`${name} ${digits.map(symbolOf).join(" ")}`] : [];

/** The small digits that the editor shows in a square, and the same in words. */
export function digitsAt(square: Square): { notes: { digit: number; role: string | undefined }[]; label: string } {
  const { sofar, solutions, deciding, hints, spare } = found.value;
  const [{ values, limits }, side] = [sketch.value, sideOf(sketch.value)];
  const index = square.row * side + square.column;
  const shown = (name: string, digits: readonly number[], role?: string, kind = "", some: readonly number[] = []) => ({
    notes: digits.map((digit) => ({ digit, role: some.includes(digit) ? role : undefined })),
    label: [...say(name, digits), ...say(kind, some)].join(", "),
  });
  if (values[index] > 0) return { notes: [], label: spare?.givens.some((at) => isAt(at, square)) ? "spare" : "" };
  const possible = (solutions ?? sofar)?.candidates?.[index];
  const hinted = hints?.values[index];
  if (hinted) return { notes: [{ digit: hinted, role: "settled" }], label: `hints give ${symbolOf(hinted)}` };
  if (hints) {
    const left = hints.candidates[index];
    const impossible = left.filter((digit) => !possible?.includes(digit));
    return shown("hints leave", left, "impossible", "in no solution", impossible);
  }
  if (possible && setterView.value === "candidates") {
    const unique = deciding?.givens.filter((at) => isAt(at, square)).map(({ digit }) => digit);
    if (solutions && possible.length === 1)
      return { notes: [{ digit: possible[0], role: "settled" }], label: `always ${symbolOf(possible[0])}` };
    return shown("candidates", possible, "key", "one solution with", unique);
  }
  const allowed = Array.from({ length: side }, (_, at) => at + 1).filter(
    (digit) => (limits?.[index] ?? 0) & (1 << (digit - 1)),
  );
  return shown("limited to", allowed.length < side ? allowed : []);
}

function sayHints({ values, status }: HintsEnd, board: Board): string {
  const [empty, left] = [board.values, values].map((digits) => digits.filter((digit) => digit === 0).length);
  if (left === 0) return "Hints solve it all.";
  const cause = status === "unique" ? "" : " Struck digits are in no solution.";
  return `Hints fill ${empty - left} of ${plural(empty, "square")}, and stop here.${cause}`;
}

const MOST_NAMED = 3;

function saySpare({ givens, clues, exact }: SpareClues): string {
  const names = [...givens.map((square) => `the given at ${squareName(square)}`), ...clues.map(sayClue)];
  const counts = [
    givens.length > 0 && plural(givens.length, "given"),
    clues.length > 0 && plural(clues.length, "clue"),
  ];
  const listed = sayList(names.length <= MOST_NAMED ? names : counts.filter((count) => count !== false));
  if (names.length === 0) return exact ? "No clue is spare." : "No spare clue was found, but some took too long.";
  return `Spare${names.length > 1 ? ", each alone" : ""}: ${listed}.${exact ? "" : " There may be more."}`;
}

function sayFound(board: Board, view: SetterView): string {
  const { sofar, solutions, deciding, hints, spare, failure } = found.value;
  if (failure) return failure;
  if (!solutions) return sofar?.count ? `Searching… ${sofar.count}` : "Searching…";
  const count = `${solutions.exact ? "" : "Over "}${plural(solutions.count, "solution")}.`;
  if (solutions.count === 0) return "No solution.";
  if (view === "hints") return hints ? `${count} ${sayHints(hints, board)}` : `${count} Following the hints…`;
  if (solutions.count === 1) return view !== "spare" ? count : spare ? saySpare(spare) : "Looking for spare clues…";
  if (view === "spare") return `${count} Spare clues show when there is one.`;
  if (!deciding) return count;
  if (deciding.givens.length > 0) return `${count} Any ringed digit makes it unique.`;
  return deciding.exact ? `${count} No single given makes it unique.` : count;
}

/** The button goes, so the square takes the focus. */
function addGiven({ row, column, digit }: Candidate): void {
  writeInDraft({ row, column }, digit);
  select({ row, column });
}

export function Findings(): JSX.Element | null {
  useFindings();
  const [board, view] = [soundBoard.value, setterView.value];
  if (!board || view === "off") return null;
  const given = found.value.deciding?.givens.at(0);
  return (
    <div class="findings">
      <p aria-live="polite" aria-busy={!found.value.solutions && !found.value.failure}>
        {sayFound(board, view)}
      </p>
      {given && (
        <button type="button" class="button" onClick={() => addGiven(given)}>
          Add {symbolOf(given.digit)} at {squareName(given)}
        </button>
      )}
    </div>
  );
}
