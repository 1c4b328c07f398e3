// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cells take the focus
import { type Board as Digits, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../shared/ui/events.js";
import { Rulers } from "../../shared/ui/rulers.js";
import { EditorLayer } from "../editor.js";
import { expert } from "../expert.js";
import { stepView } from "../play/assist.js";
import { handleKey, select, selected, shownBoard } from "../play/input.js";
import { litDigit, writeHeld } from "../play/keypad.js";
import { boardStyle, ClueLayer } from "./clues.js";
import { Links } from "./links.js";
import { looks, type SquareLook } from "./look.js";
import { noteLayout, packsNotes } from "./note-layout.js";
import { shownStep } from "./small-digits.js";

function Cell({ look, board }: { look: SquareLook; board: Digits }): JSX.Element {
  const { square, digit, label, marks, notes, isSelected } = look;
  const Marks = expert.value?.Marks;
  const { top, left } = board.bordersOf(square);
  const { rows, columns, inset, placeOf } = noteLayout(board, look);
  const { row, column } = selected.value ?? { row: 0, column: 0 };
  const isCurrent = row === square.row && column === square.column;
  const edges = `${top ? " top" : ""}${left ? " left" : ""}`;
  return (
    <div
      role="gridcell"
      class={`square ${marks}${edges}`}
      style={{ "--note-rows": rows, "--note-columns": columns, "--note-top": inset.top, "--note-side": inset.side }}
      aria-label={label}
      aria-selected={isSelected}
      tabIndex={isCurrent ? 0 : -1}
      onFocus={() => select(square)}
      onPointerDown={Marks ? undefined : () => select(square)}
    >
      {digit > 0
        ? symbolOf(digit)
        : notes.map((note) => (
            <i
              key={note.digit}
              class={note.role}
              style={{ gridRow: `${placeOf(note.digit).row + 1}`, gridColumn: `${placeOf(note.digit).column + 1}` }}
            >
              {`${symbolOf(note.digit)} `}
            </i>
          ))}
      {Marks && <Marks look={look} />}
    </div>
  );
}

export function Board(): JSX.Element {
  const board = shownBoard();
  const { size } = board;
  const parts = expert.value;
  const shown = shownStep();
  const held = shown ? undefined : litDigit();
  const all = parts?.dressedLooks(held) ?? looks(selected.value, held);
  const StepLayer = stepView.parts.value?.StepLayer;
  const grid = useRef<HTMLDivElement>(null);
  useKeys((event) => !parts && handleKey(event));
  useLayoutEffect(() => {
    if (selected.value) grid.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [selected.value]);
  return (
    <div class="sudoku-board" data-packed={packsNotes(board)} style={boardStyle(size)}>
      <div
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable={parts && true}
        ref={grid}
        onClick={writeHeld}
        onKeyDown={({ key }) => key === "Enter" && writeHeld()}
        {...parts?.dragging}
      >
        {Array.from({ length: size }, (_, row) => (
          <div role="row" key={row}>
            {all.slice(row * size, (row + 1) * size).map((look) => (
              <Cell key={look.square.column} look={look} board={board} />
            ))}
          </div>
        ))}
      </div>
      <ClueLayer layer="under" />
      <ClueLayer layer="over" />
      {shown && <Rulers size={size} />}
      {shown?.isWhole && <Links board={board} looks={all} links={shown.step.links} />}
      {shown && StepLayer && <StepLayer board={board} step={shown.step} isWhole={shown.isWhole} />}
      <EditorLayer />
      {parts && <parts.Keys />}
    </div>
  );
}
