import { type JudgedMark, type Judgement, squareName } from "@puzzlestack/sudoku";
import type { JSX } from "preact";

const HEADLINES: Readonly<Record<Judgement["status"], string>> = {
  right: "Right!",
  partly: "Partly right.",
  missed: "Here is the step.",
  wrong: "Not quite.",
};

export const VERDICTS: Readonly<Record<JudgedMark["verdict"], string>> = {
  right: "Right",
  other: "True, but for another reason",
  wrong: "Wrong",
  missed: "Missed",
};

const sayMark = (mark: JudgedMark): string =>
  `${squareName(mark)} is ${mark.kind === "elimination" ? "not " : ""}${mark.digit}`;

/** What was right, in words, beside a sample of how the board shows it. */
export function Verdict({ judgement: { status, marks, step } }: { judgement: Judgement }): JSX.Element {
  return (
    <>
      <h3>{HEADLINES[status]}</h3>
      {Object.entries(VERDICTS).map(([verdict, name]) => {
        const some = marks.filter((mark) => mark.verdict === verdict);
        return (
          some.length > 0 && (
            <p key={verdict}>
              <b data-verdict={verdict}>{name}:</b> {some.map(sayMark).join(", ")}.
            </p>
          )
        );
      })}
      <p>{step.text}</p>
    </>
  );
}
