// Links to a puzzle, for this page and for the programs that setters and their players use.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Link } from "../shared/dialogs/share.js";
import { linkTo } from "../shared/session/route.js";
import { Segments } from "../shared/ui/controls.js";
import { Background } from "../shared/workers/background.js";
import type { Api } from "./worker.js";

const NAMES = { own: "Puzzlestack", sudokupad: "SudokuPad", "f-puzzles": "f-puzzles" } as const;
type Program = keyof typeof NAMES;
const PROGRAMS: readonly Program[] = ["own", "sudokupad", "f-puzzles"];

/** It finds the solution, which must keep no hint waiting. */
const writer = new Background<Api>("sudoku-worker");

function OtherLink({ puzzle, to }: { puzzle: string; to: Exclude<Program, "own"> }): JSX.Element {
  const written = useSignal<{ link: string } | { refusal: string }>({ refusal: "Making the link…" });
  useEffect(() => {
    void writer
      .call((api) => api.linkFor(puzzle, to))
      .catch(() => ({ refusal: "The link could not be made." }))
      .then((found) => {
        written.value = found;
      });
    return () => writer.stop();
  }, [puzzle, to, written]);
  if ("refusal" in written.value) return <p role="status">{written.value.refusal}</p>;
  return (
    <Link link={written.value.link} thing="puzzle">
      The link holds the puzzle and its rules, and its solution if it has just one.
    </Link>
  );
}

/** `puzzle` is on one line. */
export function ShareLinks({ puzzle }: { puzzle: string }): JSX.Element {
  const program = useSignal<Program>("own");
  const choose = (chosen: Program): void => {
    program.value = chosen;
  };
  return (
    <>
      <Segments
        label="Opens in"
        choices={PROGRAMS}
        value={program.value}
        onChange={choose}
        name={(each) => NAMES[each]}
      />
      {program.value === "own" ? (
        <Link link={linkTo("sudoku", puzzle)} thing="puzzle">
          The link holds the puzzle itself, without your moves.
        </Link>
      ) : (
        <OtherLink key={program.value + puzzle} puzzle={puzzle} to={program.value} />
      )}
    </>
  );
}
