import { batch, computed, type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { dismiss } from "../ui/notices.js";

export interface Message {
  readonly text: string;
  /** The same words with links in them, to show in place of the plain text. */
  readonly content?: ComponentChildren;
  readonly tone?: "refusal" | "win";
}

/** What a puzzle's page says about the game. */
export class Messages {
  readonly #current = signal<Message | undefined>(undefined);
  readonly #announcement = signal("");
  readonly #refusals = signal(0);
  readonly #marks: Signal<unknown>[] = [];
  readonly current = computed(() => this.#current.value);
  /** For screen readers alone. */
  readonly announcement = computed(() => this.#announcement.value);
  readonly refusals = computed(() => this.#refusals.value);

  /** Takes what a hint draws on the board, and returns it. It is put away with the message. */
  withMarks<T>(marks: Signal<T | undefined>): Signal<T | undefined> {
    this.#marks.push(marks);
    return marks;
  }

  get hasMarks(): boolean {
    return this.#marks.some(({ value }) => value !== undefined);
  }

  /** Leaves any notice standing, as `say` does not. */
  show(message: Message | undefined): void {
    this.#current.value = message;
  }

  clear(): void {
    batch(() => {
      this.show(undefined);
      for (const marks of this.#marks) marks.value = undefined;
    });
  }

  say(text: string, content?: ComponentChildren): void {
    // On a phone the notice lies over the message.
    dismiss("game");
    this.show({ text, content });
  }

  refuse(text: string): void {
    this.show({ text, tone: "refusal" });
    this.#refusals.value++;
  }

  announce(text: string): void {
    // A live region is silent unless its text differs.
    this.#announcement.value = text === this.#announcement.peek() ? `${text}\u00a0` : text;
  }
}
