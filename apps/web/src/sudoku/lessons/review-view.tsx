// After a win: a line on what the puzzle needed, and a sheet that leads to those lessons.
import { signal } from "@preact/signals";
import type { Square, Technique } from "@puzzlestack/sudoku";
import { format } from "@puzzlestack/sudoku/play";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isDone, lessonName } from "../../shared/storage/lessons.js";
import { showLesson } from "../../shared/ui/lesson.js";
import { Sheet, show } from "../../shared/ui/sheet.js";
import { capitalised, plural, sayPlace } from "../../shared/ui/words.js";
import { Background } from "../../shared/workers/background.js";
import { session } from "../session.js";
import type { Api } from "../worker.js";
import { sayHelp, sayNeeded, type TechniqueUse, usesOf } from "./review.js";

/** Not the game's, so that New game never waits behind it. */
const worker = new Background<Api>("sudoku-worker");
/** The last answer, which stands through an undo and a second win. */
const known = signal<{ puzzle: string; needed: readonly Technique[] } | undefined>(undefined);

async function findNeeded(puzzle: string): Promise<void> {
  // The help that was taken is worth telling even if the puzzle cannot be explained.
  const needed = await worker.call((api) => api.needs(puzzle)).catch(() => []);
  known.value = { puzzle, needed };
  worker.stop();
}

/** Nothing until it is known, and an empty list if it cannot be told. */
const neededNow = (): readonly Technique[] | undefined =>
  known.value?.puzzle === format(session.game.puzzle) ? known.value.needed : undefined;

const sayPlaces = (squares: readonly Square[]): string => squares.map(sayPlace).join("; ");

function Row({ technique, steps, hints, hasLesson }: TechniqueUse): JSX.Element {
  const squares = hints.flatMap(({ square }) => square ?? []);
  const facts = [steps > 0 && plural(steps, "step"), isDone(lessonName(technique)) && "lesson done"];
  return (
    <li>
      <div>
        <b>{capitalised(technique)}</b> <small>{facts.filter(Boolean).join(" · ")}</small>
        {hints.length > 0 && (
          <p>
            {plural(hints.length, "hint")}, at {sayPlaces(squares.slice(0, 2))}
            {squares.length > 2 && `; and ${squares.length - 2} more`}
          </p>
        )}
      </div>
      {hasLesson && (
        <button
          type="button"
          class={hints.length > 0 ? "button primary" : "button"}
          aria-label={`Practise ${technique}`}
          onClick={() => showLesson(technique)}
        >
          Practise
        </button>
      )}
    </li>
  );
}

export function Summary(): JSX.Element {
  const { help = [], assisted } = session.record.facts;
  const [puzzle, needed] = [format(session.game.puzzle), neededNow()];
  useEffect(() => {
    if (!needed) void findNeeded(puzzle);
    return () => worker.stop();
  }, [puzzle]);
  const uses = usesOf(needed ?? [], help);
  return (
    <div class="win-review">
      <p aria-live="polite">{needed && `${sayNeeded(needed)} ${sayHelp(help, assisted)}`}</p>
      {needed && uses.length > 0 && (
        <button type="button" class="button" aria-haspopup="dialog" onClick={show("review")}>
          {uses.some(({ hasLesson }) => hasLesson) ? "Practise" : "Review"}
        </button>
      )}
    </div>
  );
}

function Uses(): JSX.Element {
  const { help = [], assisted } = session.record.facts;
  return (
    <>
      <p>Steps are counted on the easiest way through. {sayHelp(help, assisted)}</p>
      <ul class="technique-uses">
        {usesOf(neededNow() ?? [], help).map((use) => (
          <Row key={use.technique} {...use} />
        ))}
      </ul>
    </>
  );
}

export function ReviewSheet(): JSX.Element {
  return (
    <Sheet name="review" title="What this puzzle needed">
      <Uses />
    </Sheet>
  );
}
