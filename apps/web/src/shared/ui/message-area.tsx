// All that a puzzle's page has to say: the message, the work under way, and the notices.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import type { Work } from "../workers/work.js";
import { IconButton } from "./controls.js";
import { useWindowEvent } from "./events.js";
import { Notices } from "./notices.js";
import { sheet } from "./sheet.js";

/** Past four lines on a phone, and again past nine, a message takes the room of other things. */
const lengthOf = (text = ""): string | undefined =>
  text.length > 400 ? "longest" : text.length > 190 ? "long" : undefined;

export function Busy({ work }: { work: Work }): JSX.Element {
  const [label, { done, total, count }] = [work.label.value, work.progress.value];
  const isOff = work.hasJustChanged.value;
  return (
    <div class="busy">
      {/* A new element, since one that has had a value does not go back to having none. */}
      <progress key={total === undefined} aria-label={label} value={done} max={total} />
      {label}… {count}
      <button type="button" class="button" aria-disabled={isOff} onClick={isOff ? undefined : () => work.cancel()}>
        Cancel
      </button>
    </div>
  );
}

export function MessageArea<G extends Playable>({
  session,
  tip,
  afterWin,
  children,
}: {
  session: Session<G>;
  tip: string;
  /** What the win's message offers next. */
  afterWin: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const [message, busy] = [session.messages.current.value, session.work.label.value];
  const length = lengthOf(message?.text);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
  }, [message]);
  // A refusal or a win has no need of a button, unless it is in the way or stands in for a hint's message.
  const canPutAway = message !== undefined && (!message.tone || length !== undefined || session.messages.hasMarks);
  const putAway = (): void => {
    session.messages.clear();
    box.current?.focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !canPutAway || sheet.value) return;
    // The board's own use of the key waits for the next press.
    event.stopPropagation();
    if (box.current?.contains(document.activeElement)) putAway();
    else session.messages.clear();
  };
  useWindowEvent("keydown", onKey, { capture: true });
  return (
    <section
      ref={box}
      class="message-area"
      data-tone={message?.tone}
      data-length={length}
      aria-label="Messages"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: in a tiny window it scrolls, and keys must reach it
      tabIndex={0}
    >
      <div class="message">
        {canPutAway && <IconButton icon="close" label="Put the message away" onClick={putAway} />}
        <p role="status">{message?.content ?? message?.text}</p>
        {message?.tone === "win" && afterWin}
      </div>
      {busy && <Busy work={session.work} />}
      {!message && !busy && <p class="tip">{tip}</p>}
      {children}
      <Notices />
      <p class="unseen" aria-live="polite">
        {session.messages.announcement}
      </p>
    </section>
  );
}
