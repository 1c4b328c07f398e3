import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { collection, openFile, openText, refused } from "../session/opening.js";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { Drafts } from "../storage/drafts.js";
import { KINDS } from "../storage/kinds.js";
import { Busy } from "../ui/message-area.js";
import { capitalised } from "../ui/words.js";
import type { Fault } from "../workers/fault.js";
import { OtherDrafts } from "./other-drafts.js";

/** A text area grows slow beyond this. */
const LONGEST_SHOWN = 300_000;
const AROUND = 16;
const isBlank = (text: string): boolean => text.trim() === "";
/** What was typed on each page and has not become a game yet. It outlives the sheet and the visit. */
const TYPED = Object.fromEntries(
  KINDS.map((kind) => [kind, new Drafts(`typed.${kind}`, v.string(), () => "", isBlank)]),
);

const describe = (text: string): string => text.trim().slice(0, 60);

/** The faulty line with its neighbours, their numbers, and a mark at the column. */
function Excerpt({ text, line, column = 1 }: Fault & { text: string; line: number }): JSX.Element {
  const first = Math.max(1, line - 2);
  const from = Math.max(0, column - 1 - AROUND);
  const lines = text.split(/\r\n?|\n/, line + 1).slice(first - 1);
  return (
    <pre class="excerpt">
      {lines.map((content, index) => {
        const [number, at] = [first + index, column - 1];
        const end = from + 2 * AROUND;
        return (
          <div key={number}>
            <span>{number}</span>
            {from > 0 && "…"}
            {number === line ? (
              <>
                {content.slice(from, at)}
                <mark>{content[at] ?? " "}</mark>
                {content.slice(at + 1, end)}
              </>
            ) : (
              content.slice(from, end)
            )}
            {content.length > end && "…"}
          </div>
        );
      })}
    </pre>
  );
}

export function FaultReport({ text, fault }: { text: string; fault: Fault }): JSX.Element {
  const { line, column, message } = fault;
  return (
    <div class="fault" role="alert">
      <p>{line ? `Line ${line}, column ${column}: ${message}` : capitalised(message)}</p>
      {line && <Excerpt {...fault} line={line} text={text} />}
    </div>
  );
}

function Picker<G extends Playable>({ session }: { session: Session<G> }): JSX.Element | null {
  if (collection.value?.kind !== session.rules.kind) return null;
  const { text, count, index } = collection.value;
  const pick = (event: SubmitEvent): void => {
    event.preventDefault();
    void openText(session, text, undefined, Number(new FormData(event.target as HTMLFormElement).get("number")) - 1);
  };
  return (
    <form class="row" onSubmit={pick}>
      <label class="field">
        Of the {count.toLocaleString("en")} puzzles, number
        <input
          key={index}
          name="number"
          type="number"
          required
          min={1}
          max={count}
          defaultValue={String(Math.min(count, index + 2))}
        />
      </label>
      <button type="submit" class="button">
        Go
      </button>
    </form>
  );
}

export function Open<G extends Playable>({
  session,
  children,
}: {
  session: Session<G>;
  children: ComponentChildren;
}): JSX.Element {
  const typed = TYPED[session.rules.kind];
  const text = useSignal("");
  useLayoutEffect(() => {
    typed.refresh();
    text.value ||= typed.peek();
  }, []);
  useSignalEffect(() => {
    if (refused.value?.text && refused.value.text.length <= LONGEST_SHOWN) text.value = refused.value.text;
  });
  useEffect(
    () => () => {
      refused.value = undefined;
    },
    [],
  );
  const openTyped = async (): Promise<void> => {
    const before = session.revision.peek();
    await openText(session, text.value);
    if (session.revision.peek() !== before && text.value === typed.peek()) typed.value = "";
  };
  const type = (next: string): void => {
    // A refused file stands in the place of what was typed, and correcting it is another piece of work.
    const isOther = text.value !== typed.peek();
    text.value = next;
    if (next.length > LONGEST_SHOWN) return;
    if (isOther) typed.begin(next);
    else typed.value = next;
  };
  const takeUp = ({ key }: { key: string }): void => {
    typed.open(key);
    [refused.value, text.value] = [undefined, typed.peek()];
  };
  const pick = (input: HTMLInputElement): void => {
    if (input.files?.[0]) void openFile(session, input.files[0]);
    input.value = "";
  };
  return (
    <>
      <Picker session={session} />
      <label class="stacked">
        A file
        <input type="file" onChange={(event) => pick(event.currentTarget)} />
      </label>
      {session.work.label.value && <Busy work={session.work} />}
      <label class="stacked">
        Or its text
        <textarea
          rows={9}
          wrap="off"
          spellcheck={false}
          placeholder={`For example:\n${session.rules.example}`}
          value={text.value}
          aria-invalid={refused.value !== undefined}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {refused.value && <FaultReport {...refused.value} />}
      {Object.entries(refused.value?.actions ?? {}).map(([name, act]) => (
        <button key={name} type="button" class="button" onClick={act}>
          {name}
        </button>
      ))}
      {children}
      <button type="button" class="button primary" onClick={openTyped}>
        Open
      </button>
      <OtherDrafts drafts={typed} describe={describe} onOpen={takeUp} heading="Other texts that you typed" />
    </>
  );
}
