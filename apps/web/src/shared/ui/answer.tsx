// Check an answer: the view in which one is pasted or typed, marked and drawn. The game's own moves stay as they are.
import type { Mark } from "@puzzlestack/stack/puzzle";
import type { JSX, TargetedInputEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import type { View } from "../watch/watch.js";
import { useWindowEvent } from "./events.js";
import { sheet } from "./sheet.js";
import { capitalised } from "./words.js";

/** A text area grows slow beyond this. */
const LONGEST = 300_000;

/** What a puzzle adds to the view. */
interface Checker<Marked> {
  /** The forms that an answer may take. */
  readonly tip: string;
  readonly example: string;
  /** Marks an answer to the puzzle from its start, in a worker. */
  mark(answer: string): Promise<Marked>;
  /** Whether the puzzle is another than the game's, which then has no help from a check. */
  isApart?(): boolean;
  /** The puzzle, with a marked answer drawn up to its first fault. */
  readonly Board: (props: { marked: Marked | undefined }) => JSX.Element;
  /** For looking at the drawing. */
  readonly Controls?: (props: { marked: Marked | undefined }) => JSX.Element | null;
  readonly Legend?: View["Legend"];
}

export function answerView<G extends Playable, Marked extends Mark>(
  session: Session<G>,
  { tip, example, mark, isApart, Board, Controls, Legend }: Checker<Marked>,
): View {
  const { messages, work } = session;
  const text = session.until<string>("game");
  const marked = messages.withMarks(session.until<Marked>("move"));

  function tell(found: Marked): void {
    const [verdict, reason] = [`${capitalised(found.verdict)}.`, found.reason];
    // Any verdict tells something of the solution, and a right answer is all of it.
    if (found.verdict !== "unreadable" && !isApart?.()) session.noteHelp({ means: "check" });
    if (found.verdict === "right" && !isApart?.()) session.markAssisted(true);
    marked.value = found;
    messages.say(
      `${verdict} ${reason}`,
      <>
        <strong class="verdict-word" data-verdict={found.verdict}>
          {verdict}
        </strong>{" "}
        {reason}
      </>,
    );
  }

  function check(): void {
    const answer = text.value ?? "";
    messages.clear();
    void work.run("Checking", () => mark(answer), tell);
  }

  /** A verdict, given or awaited, is of the text as it was. */
  function forget(): void {
    work.cancel();
    messages.clear();
  }

  function write(answer: string, checksAtOnce: boolean): void {
    forget();
    const isTooLong = answer.length > LONGEST;
    text.value = isTooLong ? "" : answer;
    if (isTooLong) messages.refuse(`An answer here has at most ${LONGEST.toLocaleString("en")} characters.`);
    else if (checksAtOnce) check();
  }

  /** Here what is pasted or dropped is an answer, where on the game it would be another puzzle. */
  async function take(event: Event, data: DataTransfer | null): Promise<void> {
    if (sheet.value || (event.type === "paste" && event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    event.stopPropagation();
    // A spreadsheet puts a picture of its cells on the clipboard beside their text. No character is over four bytes.
    const answer = data?.getData("text") || (await data?.files[0]?.slice(0, 4 * LONGEST + 4).text());
    if (answer) write(answer, true);
  }

  function Panel(): JSX.Element {
    const field = useRef<HTMLTextAreaElement>(null);
    useLayoutEffect(() => field.current?.focus(), []);
    useWindowEvent("paste", (event) => take(event, event.clipboardData), { capture: true });
    useWindowEvent("drop", (event) => take(event, event.dataTransfer), { capture: true });
    const onInput = ({ currentTarget, inputType }: TargetedInputEvent<HTMLTextAreaElement>): void => {
      write(currentTarget.value, inputType === "insertFromPaste");
      // A refused text leaves an empty one unchanged, so nothing is drawn again.
      if (!text.value) currentTarget.value = "";
    };
    const done = (): void => {
      forget();
      session.isChecking.value = undefined;
    };
    return (
      <div class="answer-form">
        {!session.game.isWon && !isApart?.() && <small>Checking counts as help in your game.</small>}
        <textarea
          ref={field}
          aria-label="The answer"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={`Paste or type an answer, such as\n${example}`}
          value={text.value ?? ""}
          aria-invalid={marked.value?.verdict === "unreadable"}
          onInput={onInput}
          onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && check()}
        />
        <div class="row">
          <button type="button" class="button primary" onClick={check}>
            Check
          </button>
          {Controls && <Controls marked={marked.value} />}
          <button type="button" class="button" onClick={done}>
            Done
          </button>
        </div>
      </div>
    );
  }

  return {
    Board: () => <Board marked={marked.value} />,
    Panel,
    Legend,
    aside: "Check an answer",
    tip,
  };
}
