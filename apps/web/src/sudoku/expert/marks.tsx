// What the expert board adds to a square: its selection, colours, corner marks and highlight.
import { symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { looks, type SquareLook } from "../board/look.js";
import { shownStep } from "../board/small-digits.js";
import { session } from "../session.js";
import { COLOURS, sought } from "./modes.js";
import { isChosen, selection } from "./selection.js";

/** A hint's own colours and candidates have the board to themselves. */
export function dressedLooks(held: number | undefined): SquareLook[] {
  const { game } = session;
  const shown = shownStep();
  const only = selection.value.length === 1 ? selection.value[0] : undefined;
  const lit = shown ? undefined : (sought.value ?? held ?? (only && game.board.at(only)));
  return looks(only, lit).map((look) => {
    const { square, digit, notes } = look;
    const corners = shown?.candidates ? [] : game.cornerMarks(square);
    const colours = shown ? [] : game.colours(square);
    const isFound =
      lit === sought.value &&
      lit !== undefined &&
      [digit, ...corners, ...notes.map((note) => note.digit)].includes(lit);
    const facts = [
      look.label,
      corners.length > 0 && `corner marks ${corners.map(symbolOf).join(" ")}`,
      ...colours.map((colour) => COLOURS[colour - 1]),
      isFound && "highlighted",
    ];
    const marks = [look.marks, isFound && "found", !shown?.candidates && notes.length > 0 && "centred"];
    return {
      ...look,
      isSelected: isChosen(square),
      markings: { corners, colours, lit, isFound },
      label: facts.filter(Boolean).join(", "),
      marks: marks.filter(Boolean).join(" "),
    };
  });
}

export function Marks({ look: { markings, clues } }: { look: SquareLook }): JSX.Element | null {
  if (!markings) return null;
  const { corners, colours, lit, isFound } = markings;
  const above = Math.max(2, Math.ceil(corners.length / 2));
  const rows = { above: corners.slice(0, above), below: corners.slice(above) };
  return (
    <>
      {colours.length > 0 && (
        <span class="colours">
          {colours.map((colour) => (
            <span key={colour} data-colour={colour} />
          ))}
        </span>
      )}
      {isFound && <span class="found-ring" />}
      {Object.entries(rows).map(
        ([side, digits]) =>
          digits.length > 0 && (
            <span key={side} class={`corners ${side}`} data-sum={clues?.hasSum}>
              {digits.map((digit) => (
                <b key={digit} class={digit === lit ? "same" : undefined}>
                  {symbolOf(digit)}
                </b>
              ))}
            </span>
          ),
      )}
    </>
  );
}
