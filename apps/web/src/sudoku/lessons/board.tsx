// A lesson's board and digits, which share nothing with the game's.
// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cells take the focus
import type { Signal } from "@preact/signals";
import type { Board, Square, Step } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ARROWS, stepWithin, useWindowEvent } from "../../shared/ui/events.js";
import { Rulers } from "../../shared/ui/rulers.js";
import { capitalised, sayPlace } from "../../shared/ui/words.js";
import { Links } from "../board/links.js";
import { isAt } from "../board/step-marks.js";
import { StepLayer } from "../study/step-view.js";

export interface Note {
  readonly digit: number;
  readonly role?: string | undefined;
  readonly verdict?: string | undefined;
  /** The role and the verdict, in words. */
  readonly facts?: string;
}

export interface Look {
  readonly digit: number;
  /** The words that style it, and whether each applies. */
  readonly styles: Readonly<Record<string, boolean | undefined>>;
  readonly notes?: readonly Note[];
}

interface BoardProps {
  /** It gives the size and the boxes. */
  readonly board: Board;
  readonly lookOf: (square: Square) => Look;
  readonly selected: Signal<Square | undefined>;
  readonly step?: Step | undefined;
}

function Cell({ board, lookOf, selected, square }: BoardProps & { square: Square }): JSX.Element {
  const { digit, styles, notes = [] } = lookOf(square);
  const isCurrent = isAt(square, selected.value ?? { row: 0, column: 0 });
  const names = Object.entries({ ...board.bordersOf(square), ...styles }).flatMap(([name, isOn]) => (isOn ? name : []));
  const said = notes.map(({ digit, facts }) => (facts ? `${digit} (${facts})` : digit));
  const content = digit || (said.length > 0 ? `candidates ${said.join(" ")}` : "empty");
  const select = (): void => {
    if (!selected.value || !isCurrent) selected.value = square;
  };
  return (
    <div
      role="gridcell"
      class={["square", ...names].join(" ")}
      aria-label={`${capitalised(sayPlace(square))}, ${content}${styles.given ? ", given" : ""}`}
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
            {`${note.digit} `}
          </i>
        ))}
    </div>
  );
}

export function LessonBoard(props: BoardProps): JSX.Element {
  const { board, selected, step } = props;
  const links = step?.links ?? [];
  const lines = Array.from({ length: board.size }, (_, line) => line);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => grid.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus(), [selected.value]);
  return (
    <div class="practice-stage">
      <div class="sudoku-board" style={{ "--size": board.size }}>
        <div role="grid" aria-label="Lesson" ref={grid}>
          {lines.map((row) => (
            <div role="row" key={row}>
              {lines.map((column) => (
                <Cell key={column} {...props} square={{ row, column }} />
              ))}
            </div>
          ))}
        </div>
        <Rulers size={board.size} />
        {step && <StepLayer board={board} step={step} isWhole />}
        {links.length > 0 && (
          <Links board={board} looks={board.values.map(() => ({ notes: [], clues: undefined }))} links={links} />
        )}
      </div>
    </div>
  );
}

interface PadProps {
  readonly size: number;
  readonly press: (digit: number) => void;
  readonly isOff?: (digit: number) => boolean;
  readonly isPressed?: (digit: number) => boolean;
}

export function LessonPad({ size, press, isOff, isPressed }: PadProps): JSX.Element {
  return (
    <fieldset class="lesson-pad" aria-label="Digits">
      {Array.from({ length: size }, (_, index) => index + 1).map((digit) => (
        <button
          type="button"
          key={digit}
          aria-disabled={isOff?.(digit)}
          aria-pressed={isPressed?.(digit)}
          onClick={() => press(digit)}
        >
          {digit}
        </button>
      ))}
    </fieldset>
  );
}

/** Arrows choose a square, digits go to `press`, and Enter does what the main button does. `others` are by letter. */
export function useLessonKeys(
  { size, press }: PadProps,
  selected: Signal<Square | undefined>,
  others: Readonly<Record<string, (() => void) | undefined>> = {},
): void {
  useWindowEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, target } = event;
    const [way, other] = [ARROWS[key], others[key.toLowerCase()]];
    if (way) selected.value = selected.value ? stepWithin(selected.value, way, size, size) : { row: 0, column: 0 };
    else if (/^[1-9]$/.test(key) && Number(key) <= size) press(Number(key));
    else if (other) other();
    else if (key === "Enter" && !(target instanceof Element && target.matches("a, button")))
      document.querySelector<HTMLElement>(".practice-buttons .primary:not([aria-disabled=true])")?.click();
    else return;
    event.preventDefault();
  });
}
