import { type JudgedMark, type Judgement, squareName } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Named } from "../study/step-view.js";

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

const sayAct = ({ kind, digit }: JudgedMark): string =>
  kind === "elimination" ? `removing ${digit} from` : `placing ${digit} in`;

function sayMarks(marks: readonly JudgedMark[]): string {
  const squaresOf = (act: string): string[] => marks.filter((mark) => sayAct(mark) === act).map(squareName);
  return [...new Set(marks.map(sayAct))].map((act) => `${act} ${squaresOf(act).join(", ")}`).join("; ");
}

/** What was right, in words, beside a sample of how the board shows it. */
export function Verdict({ judgement: { status, marks, step } }: { judgement: Judgement }): JSX.Element {
  return (
    <>
      <strong>{HEADLINES[status]}</strong>
      {Object.entries(VERDICTS).map(([verdict, name]) => {
        const some = marks.filter((mark) => mark.verdict === verdict);
        return (
          some.length > 0 &&
          status !== "right" && (
            <p key={verdict}>
              <b data-verdict={verdict}>{name}:</b> {sayMarks(some)}.
            </p>
          )
        );
      })}
      <p>
        <Named text={step.text} step={step} />
      </p>
    </>
  );
}
