// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cells take the focus
import { Board, type Candidate, type Square } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised, sayPlace } from "../../shared/ui/words.js";
import { Links } from "../board/links.js";
import type { SquareLook } from "../board/look.js";
import { Rulers } from "../board/rulers.js";
import { isSame, type Round, selected } from "./state.js";
import { VERDICTS } from "./verdict.js";

const LINES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const EMPTY = new Board(new Array<number>(81).fill(0));
/** Links read a look only to make room for clues, and there are none. */
const UNCAGED = EMPTY.values.map(() => ({ clues: undefined }) as SquareLook);

const shownStep = ({ isExample, exercise, judgement }: Round): Round["exercise"]["steps"][number] | undefined =>
  isExample ? exercise.steps[0] : judgement?.step;

function noteLook(round: Round, note: Candidate): { digit: number; role?: string; verdict?: string; label: string } {
  const step = shownStep(round);
  const isNote = (other: Candidate): boolean => isSame(other, note);
  const judged = round.judgement?.marks.find(isNote);
  const kind = (judged ?? round.marks.find(isNote))?.kind;
  const role = [
    kind && (kind === "placement" ? "place" : "remove"),
    step?.placements.some(isNote) && "place",
    step?.eliminations.some(isNote) && "remove",
    step?.candidates.some(isNote) && "key",
  ].find((name) => typeof name === "string");
  const facts = [role, judged && VERDICTS[judged.verdict]].filter(Boolean).join(": ");
  return { digit: note.digit, role, verdict: judged?.verdict, label: `${note.digit}${facts && ` (${facts})`}` };
}

function Cell({ round, square }: { round: Round; square: Square }): JSX.Element {
  const { board, candidates } = round.exercise;
  const index = square.row * 9 + square.column;
  const [digit, isGiven, step] = [board.values[index], board.givens?.values[index], shownStep(round)];
  const notes = candidates[index].map((each) => noteLook(round, { ...square, digit: each }));
  const isHere = ({ row, column }: Square): boolean => row === square.row && column === square.column;
  const isCurrent = isHere(selected.value ?? { row: 0, column: 0 });
  const styles = {
    ...EMPTY.bordersOf(square),
    given: isGiven,
    unit: step?.units.some((unit) => EMPTY.squaresOf(unit).some(isHere)),
    spot: step?.squares.some(isHere),
  };
  const content = digit
    ? `${digit}${isGiven ? ", given" : ""}`
    : `candidates ${notes.map(({ label }) => label).join(" ")}`;
  const select = (): void => {
    if (!selected.value || !isCurrent) selected.value = square;
  };
  return (
    <div
      role="gridcell"
      class={["square", ...Object.entries(styles).flatMap(([name, isOn]) => (isOn ? name : []))].join(" ")}
      aria-label={`${capitalised(sayPlace(square))}, ${content}`}
      aria-selected={isCurrent && selected.value !== undefined}
      tabIndex={isCurrent ? 0 : -1}
      onFocus={select}
      onPointerDown={select}
    >
      {digit ||
        notes.map((note) => (
          <i
            key={note.digit}
            class={note.role}
            data-verdict={note.verdict}
            style={{ gridArea: `${Math.ceil(note.digit / 3)} / ${((note.digit - 1) % 3) + 1}` }}
          >
            {note.digit}
          </i>
        ))}
    </div>
  );
}

export function PracticeBoard({ round }: { round: Round }): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => grid.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus(), [selected.value]);
  return (
    <div class="sudoku-board">
      <div role="grid" aria-label="Practice" ref={grid}>
        {LINES.map((row) => (
          <div role="row" key={row}>
            {LINES.map((column) => (
              <Cell key={column} round={round} square={{ row, column }} />
            ))}
          </div>
        ))}
      </div>
      <Rulers size={9} />
      <Links board={EMPTY} looks={UNCAGED} links={shownStep(round)?.links ?? []} />
    </div>
  );
}
