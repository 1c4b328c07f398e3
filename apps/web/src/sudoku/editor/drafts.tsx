// The draft as a whole: its title, author and text, the other drafts, and its ways in and out of the editor.
import { batch, computed } from "@preact/signals";
import type { Board } from "@puzzlestack/sudoku";
import { format } from "@puzzlestack/sudoku/play";
import type { JSX } from "preact";
import { OtherDrafts } from "../../shared/dialogs/other-drafts.js";
import { GameRecord } from "../../shared/session/game-record.js";
import { reuseSaved } from "../../shared/session/starting.js";
import { download } from "../../shared/storage/download.js";
import { exportEverything } from "../../shared/storage/transfer.js";
import { Action, Sheet, show } from "../../shared/ui/sheet.js";
import { plural } from "../../shared/ui/words.js";
import { ownDeal, session, worker } from "../session.js";
import { ShareLinks } from "../share.js";
import { draft, type Kept, showDraft, sketch, sketches } from "./draft.js";
import { letGo } from "./hand.js";
import { draftOf, ownText, puzzleOf } from "./puzzle.js";
import { type About, sideOf, sketchOf, storedOf } from "./sketch.js";

const FOGLESS = "It is played without fog until it has just one solution.";

const wholePuzzle = (): Board => puzzleOf(sketch.value, sketches.value.about);
/** Typing a title changes no sketch, and so builds no board. */
const soundPuzzle = computed(() => puzzleOf(sketch.value));
const hasSettersWord = ({ variant }: Board): boolean => Boolean(variant?.text || variant?.solution);

function begin(kept: Pick<Kept, "sketch" | "about">): void {
  letGo();
  batch(() => {
    sketches.begin({ ...kept, earlier: [], later: [] });
    showDraft();
  });
}

function takeUp({ key }: { key: string }): void {
  show(undefined)();
  letGo();
  batch(() => {
    sketches.open(key);
    showDraft();
  });
}

/** Goes back to the draft that makes this very puzzle, with its undo, or else begins one. */
export function editPuzzle(puzzle: Board): void {
  const opened = draftOf(puzzle);
  sketches.refresh();
  const same = [{ key: sketches.key, value: sketches.value }, ...sketches.others].find(({ value }) => {
    const other = sketchOf(value.sketch);
    if (String(other.values) !== String(puzzle.values)) return false;
    // A puzzle in fog gains its solution when it is played.
    const own = other.fog && !other.solution ? { ...other, solution: opened.sketch.solution } : other;
    return format(puzzleOf(own, value.about)) === format(puzzleOf(opened.sketch, opened.about));
  });
  if (same) takeUp(same);
  else begin({ sketch: storedOf(opened.sketch), about: opened.about });
}

/** It need not wait for a verdict, which may have been cancelled. */
export function playDraft(): void {
  if (!draft.value || draft.value.obstacle) return;
  const puzzle = wholePuzzle();
  // The editor's verdict goes by the rules alone, and a game's by the setter's word too.
  const rating = hasSettersWord(puzzle) ? undefined : draft.value.rating;
  const play = (line: string): void => {
    const record = new GameRecord(session.rules, ownDeal(line, rating));
    const isFogLost = puzzle.variant?.fog && !record.game.puzzle.variant?.solution;
    session.switchTo(reuseSaved(session.rules, record), isFogLost ? FOGLESS : "Playing your puzzle.");
  };
  const line = format(puzzle);
  if (puzzle.variant?.fog) void session.work.run("Solving", () => worker.call((api) => api.playable(line)), play);
  else play(line);
}

function describe(kept: Kept): string {
  const other = sketchOf(kept.sketch);
  const { values, regions, rules, marks } = other;
  return [
    kept.about?.title,
    values.length > 0 && `${sideOf(other)}×${sideOf(other)}${regions ? " jigsaw" : ""}`,
    plural(values.filter(Boolean).length, "given"),
    marks.length > 0 && plural(marks.length, "clue"),
    rules.length > 0 && plural(rules.length, "rule"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function setAbout(changes: About): void {
  sketches.value = { ...sketches.value, about: { ...sketches.value.about, ...changes } };
}

function AboutFields(): JSX.Element {
  const { title = "", author = "", text } = sketches.value.about ?? {};
  const own = ownText(soundPuzzle.value);
  return (
    <>
      <label class="stacked">
        Title
        <input type="text" value={title} onInput={(event) => setAbout({ title: event.currentTarget.value })} />
      </label>
      <label class="stacked">
        Author
        <input type="text" value={author} onInput={(event) => setAbout({ author: event.currentTarget.value })} />
      </label>
      <label class="stacked">
        Rules text
        <textarea
          class="prose"
          aria-label="Rules text"
          rows={4}
          value={text ?? own}
          onInput={({ currentTarget: { value } }) => setAbout({ text: value === own ? undefined : value })}
        />
      </label>
      {text !== undefined && (
        <button type="button" class="button" onClick={() => setAbout({ text: undefined })}>
          Let the text follow the rules
        </button>
      )}
    </>
  );
}

function ShareDraft(): JSX.Element {
  const { obstacle, rating } = draft.value ?? {};
  if (obstacle)
    return (
      <>
        <p>It cannot be shared yet. {obstacle}</p>
        <p>A backup holds every draft, finished or not.</p>
        <Action label="Export everything" onClick={exportEverything} />
      </>
    );
  const puzzle = wholePuzzle();
  const line = format(puzzle);
  const name = puzzle.variant?.title?.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "sudoku";
  return (
    <>
      {rating?.status === "multiple" && (
        <p>
          It still has several solutions.
          {puzzle.variant?.fog && ` ${FOGLESS}`}
          {hasSettersWord(puzzle) && " Its text or solution will be taken for a rule more, so players get no hints."}
        </p>
      )}
      <ShareLinks puzzle={line} />
      <Action
        label="Export as a file"
        onClick={() => download(`${name.slice(0, 80)}.txt`, `${line}\n`, "text/plain")}
      />
    </>
  );
}

export function DraftSheets(): JSX.Element {
  return (
    <>
      <Sheet name="drafts" title="This draft">
        <AboutFields />
        <Action label="New draft" onClick={() => begin({ sketch: [] })} />
        <OtherDrafts drafts={sketches} describe={describe} onOpen={takeUp} heading="Your other drafts" />
      </Sheet>
      <Sheet name="share-draft" title="Share this puzzle">
        <ShareDraft />
      </Sheet>
    </>
  );
}
