import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "./controls.js";

type Topic = "game" | "link" | "opening" | "accent" | "aside" | "storage" | "erasing" | "tabs" | "update";

interface Notice {
  readonly topic: Topic;
  readonly text: string;
  readonly actions: Record<string, () => void>;
}

const PASSING_MS = 10_000;
/** A text of more characters has no room beside two buttons. */
const LONG = 60;
const notices = signal<readonly Notice[]>([]);

export function dismiss(topic: Topic): void {
  if (notices.peek().some((notice) => notice.topic === topic))
    notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}

/** Replaces the last notice on a topic. Warnings stay until they are dismissed. */
export function notify(topic: Topic, text: string, actions: Notice["actions"] = {}): void {
  const notice = { topic, text, actions };
  notices.value = [...notices.peek().filter((other) => other.topic !== topic), notice];
  if (topic === "game" || topic === "link")
    setTimeout(() => notices.peek().includes(notice) && dismiss(topic), PASSING_MS);
}

export function Notices(): JSX.Element {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map(({ topic, text, actions }) => (
        <div
          class={text.length > LONG && Object.keys(actions).length > 1 ? "notice long" : "notice"}
          data-topic={topic}
          key={topic}
        >
          <p>{text}</p>
          {Object.entries(actions).map(([label, act]) => (
            <button type="button" key={label} onClick={act}>
              {label}
            </button>
          ))}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </section>
  );
}
