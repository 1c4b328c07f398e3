// What ties a step's words to the board: the lines that its witnesses cover, and the names in its text.

import { signal } from "@preact/signals";
import { type Board, PRACTICE_TECHNIQUES, type Square, type Step, type Witness } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { embed } from "../../shared/session/address.js";
import { showLesson } from "../../shared/ui/lesson.js";
import { isAt, PAINTS } from "../board/step-marks.js";

/** The square whose name the player last touched, in the words of this step. */
const pointed = signal<{ readonly step: Step["text"]; readonly square: Square } | undefined>(undefined);

const centre = ({ row, column }: Square): string => `${column + 0.5} ${row + 0.5}`;

/** A stroke from a witness through the squares that it rules out. In its box, it covers the whole box. */
function coverOf(board: Board, witness: Witness): { line: string; area: string } {
  const box = witness.units.flatMap((unit) => (unit.kind === "region" ? board.squaresOf(unit) : []));
  const far = witness.rulesOut.filter((square) => !box.some((each) => isAt(each, square)));
  return {
    line: far.map((square) => `M${centre(witness)}L${centre(square)}`).join(""),
    area: box.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join(""),
  };
}

export function StepLayer({ board, step, isWhole }: { board: Board; step: Step; isWhole: boolean }): JSX.Element {
  const witnesses = (isWhole && step.witnesses) || [];
  const covers = witnesses.map((witness) => coverOf(board, witness));
  const square = pointed.value?.step === step.text ? pointed.value.square : undefined;
  return (
    <svg class="step-layer" viewBox={`0 0 ${board.size} ${board.size}`} aria-hidden="true">
      <g class="covered">
        <path class="line" d={covers.map(({ line }) => line).join("")} />
        <path d={covers.map(({ area }) => area).join("")} />
      </g>
      {witnesses.map(({ row, column }, index) => (
        <circle key={index} cx={column + 0.5} cy={row + 0.5} r="0.39" />
      ))}
      {square && <rect x={square.column} y={square.row} width="1" height="1" />}
    </svg>
  );
}

interface StepText {
  readonly text: string;
  readonly step: Step;
}

const NAMES = /(\br\d+c\d+\b|\brow \d+, column \d+|\b(?:blue|green|orange|purple)\b)/i;

/** Words with each square's name able to light it, and each colour beside its mark. */
export function Named({ text, step }: StepText): JSX.Element {
  const parts = text.split(NAMES).map((part, index) => {
    if (index % 2 === 0) return part;
    if (PAINTS.includes(part.toLowerCase()))
      return step.colours ? (
        <span key={index} class="named">
          <i class={`swatch ${part.toLowerCase()}`} />
          {part}
        </span>
      ) : (
        part
      );
    const [row, column] = (part.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
    const point = (): void => {
      pointed.value = { step: step.text, square: { row, column } };
    };
    // A finger leaves as soon as it lifts, so its square stays lit.
    const leave = ({ pointerType }: PointerEvent): void => {
      if (pointerType === "mouse") pointed.value = undefined;
    };
    return (
      <span key={index} class="named place" onPointerEnter={point} onPointerLeave={leave}>
        {part}
      </span>
    );
  });
  return <span>{parts}</span>;
}

/** Words about a step, in which its technique opens the lesson on it, if there is one. */
export function StepWords({ text, step }: StepText): JSX.Element {
  const { technique } = step;
  const at = PRACTICE_TECHNIQUES.includes(technique) ? text.toLowerCase().indexOf(technique.toLowerCase()) : -1;
  if (at < 0 || embed) return <Named text={text} step={step} />;
  const end = at + technique.length;
  return (
    <>
      <Named text={text.slice(0, at)} step={step} />
      <button type="button" class="lesson-link" title="Open the lesson" onClick={() => showLesson(technique)}>
        {text.slice(at, end)}
      </button>
      <Named text={text.slice(end)} step={step} />
    </>
  );
}
