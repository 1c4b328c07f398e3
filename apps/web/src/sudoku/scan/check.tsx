// The straightened picture beside its reading, any square of which can be corrected.
// biome-ignore-all lint/a11y/useSemanticElements: a table's layout cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid, only the cells take the focus
import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { Pixels } from "@puzzlestack/sudoku/photo";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "../../shared/session/route.js";
import { Segments } from "../../shared/ui/controls.js";
import { ARROWS, stepWithin, useKeys } from "../../shared/ui/events.js";
import { Icon } from "../../shared/ui/icon.js";
import { plural } from "../../shared/ui/words.js";
import { type Found, fault, forgetPhoto, selected, showCorners, squares, worker } from "./scanning.js";
import { clashesAt, columnOf, givensOf, lineOf, nextUnsure, type ReadSquare, rowOf } from "./squares.js";
import type { Soundness } from "./worker.js";

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SOUNDNESS: Record<Soundness, string> = {
  unique: "It has one solution.",
  multiple: "It has several solutions, so a given may be missing.",
  none: "It has no solution, so a given must be wrong.",
  clash: "Givens clash. They have wavy lines.",
};

function select(at: number | undefined): void {
  selected.value = at;
}

function correct(change: Partial<ReadSquare>): void {
  const at = selected.value;
  if (at !== undefined) squares.value = squares.value.with(at, { ...squares.value[at], ...change });
}

const write = (digit: number): void => correct({ digit, isUnsure: false });

/** Accepts the chosen square as it stands, and goes on to the next in doubt. */
function goOn(): void {
  correct({ isUnsure: false });
  select(nextUnsure(squares.value, selected.value) ?? selected.value);
}

function handleKey({ key, target }: KeyboardEvent): boolean {
  const [at, way] = [selected.value ?? 0, ARROWS[key]];
  if (way) {
    const { row, column } = stepWithin({ row: rowOf(at), column: columnOf(at) }, way, 9, 9);
    select(selected.value === undefined ? 0 : 9 * row + column);
  } else if (/^(\d|Backspace|Delete)$/.test(key)) write(Number(key) || 0);
  else if (key.toLowerCase() === "g") correct({ isGiven: !squares.value[at].isGiven });
  else if (key === "Enter" && target instanceof Element && target.matches(".square")) goOn();
  else return false;
  return true;
}

function Canvas({ pixels: { width, height, data } }: { pixels: Pixels }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [data]);
  return <canvas ref={canvas} width={width} height={height} />;
}

const placeOf = (at: number): Record<string, number> => ({ "--row": rowOf(at), "--column": columnOf(at) });

function Straightened({ picture }: { picture: Pixels }): JSX.Element {
  return (
    <div class="scan-picture" role="img" aria-label="The picture, straightened">
      <Canvas pixels={picture} />
      {squares.value.map(({ isUnsure }, at) => (
        <span
          key={at}
          style={placeOf(at)}
          data-unsure={isUnsure}
          data-selected={at === selected.value}
          onPointerDown={() => select(at)}
        />
      ))}
    </div>
  );
}

function Cell({ at }: { at: number }): JSX.Element {
  const { digit, isGiven, isUnsure } = squares.value[at];
  const [row, column, clash] = [rowOf(at), columnOf(at), clashesAt(squares.value, at)];
  const marks = { top: row % 3 === 0, left: column % 3 === 0, given: isGiven, unsure: isUnsure, clash };
  const words = [digit ? `${isGiven ? "given" : "your"} ${digit}` : "empty", isUnsure && "unsure", clash && "clashes"];
  return (
    <div
      role="gridcell"
      class={["square", ...Object.entries(marks).flatMap(([mark, isOn]) => (isOn ? mark : []))].join(" ")}
      aria-label={[`Row ${row + 1}, column ${column + 1}`, ...words].filter(Boolean).join(", ")}
      aria-selected={at === selected.value}
      tabIndex={at === (selected.value ?? 0) ? 0 : -1}
      onFocus={() => select(at)}
      onPointerDown={() => select(at)}
    >
      {digit || ""}
    </div>
  );
}

function Grid(): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  useKeys(handleKey);
  useLayoutEffect(() => {
    if (selected.value !== undefined) grid.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [selected.value]);
  return (
    <div class="sudoku-board" role="grid" aria-label="The reading" ref={grid}>
      {NINE.map((row) => (
        <div role="row" key={row}>
          {NINE.map((column) => (
            <Cell key={column} at={9 * row + column} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** The chosen square, enlarged from the picture, with all that can be said of it but its digit. */
function Chosen({ picture }: { picture: Pixels }): JSX.Element {
  const at = selected.value;
  if (at === undefined) return <p class="scan-chosen">To correct a square, choose it and then its digit.</p>;
  const { isGiven, isUnsure, digit } = squares.value[at];
  const isOff = nextUnsure(squares.value) === undefined;
  return (
    <div class="scan-chosen">
      <div class="scan-enlarged" role="img" aria-label="The chosen square, enlarged" style={placeOf(at)}>
        <Canvas pixels={picture} />
      </div>
      <Segments
        label="Whose digit it is"
        choices={["given", "mine"]}
        value={isGiven ? "given" : "mine"}
        onChange={(whose) => correct({ isGiven: whose === "given" })}
      />
      <button type="button" class="button" aria-disabled={isOff} onClick={isOff ? undefined : goOn}>
        {isUnsure ? `Yes, ${digit ? `it is ${digit}` : "it is empty"}` : isOff ? "None in doubt" : "Next to check"}
      </button>
    </div>
  );
}

function Pad(): JSX.Element {
  const digit = selected.value === undefined ? undefined : squares.value[selected.value].digit;
  return (
    <fieldset class="pad" aria-label="Digits">
      {[...NINE.map((index) => index + 1), 0].map((key) => (
        <button
          type="button"
          key={key}
          aria-label={key ? undefined : "Empty"}
          aria-pressed={key === digit}
          aria-disabled={digit === undefined}
          onClick={() => write(key)}
        >
          {key || <Icon name="erase" />}
        </button>
      ))}
    </fieldset>
  );
}

/** The last answer stands until the next comes, a moment after a change. */
function useSoundness(): Soundness | undefined {
  const [givens, soundness] = [useComputed(() => givensOf(squares.value)), useSignal<Soundness | undefined>(undefined)];
  useSignalEffect(() => {
    const asked = givens.value;
    worker
      .call((api) => api.soundness(asked))
      .then(
        (answer) => {
          soundness.value = answer;
        },
        // Opening the puzzle judges it again.
        () => {
          soundness.value = undefined;
        },
      );
  });
  return soundness.value;
}

/** The reader's own doubt stands until the first correction, which may outdate it. */
function Word({ found, soundness }: { found: Found; soundness: Soundness | undefined }): JSX.Element {
  const all = squares.value;
  const unsure = all.filter(({ isUnsure }) => isUnsure).length;
  const [givens, own] = [true, false].map((is) => all.filter(({ digit, isGiven }) => digit && isGiven === is).length);
  const tally = `${plural(givens, "given")}${own > 0 ? ` and ${own} of yours` : ""}.`;
  const doubt = all === found.asRead ? found.doubt : undefined;
  const hasOwnClash = all.some(({ isGiven }, at) => !isGiven && clashesAt(all, at));
  return (
    <p class="scan-word" role="status">
      {fault.value && <span data-tone="bad">{fault.value} </span>}
      <strong>{doubt ?? (unsure > 0 ? `${plural(unsure, "square")} left to check.` : tally)}</strong>{" "}
      <span data-tone={soundness === "unique" ? "good" : "bad"}>{soundness && SOUNDNESS[soundness]}</span>
      {soundness === "unique" && hasOwnClash && <span data-tone="bad"> A digit of yours clashes.</span>}
    </p>
  );
}

export function Check({ found }: { found: Found }): JSX.Element {
  const { picture, corners } = found;
  const soundness = useSoundness();
  const isOff = soundness === "clash" || soundness === "none";
  return (
    <div class="scan-check">
      <Word found={found} soundness={soundness} />
      <Straightened picture={picture} />
      <Chosen picture={picture} />
      <div class="scan-stage">
        <Grid />
      </div>
      <Pad />
      <div class="scan-actions">
        <button type="button" class="button" onClick={forgetPhoto}>
          New picture
        </button>
        <button type="button" class="button" onClick={() => showCorners(corners)}>
          Corners
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={isOff}
          onClick={() => isOff || location.assign(linkTo("sudoku", lineOf(squares.value)))}
        >
          Play
        </button>
      </div>
    </div>
  );
}
