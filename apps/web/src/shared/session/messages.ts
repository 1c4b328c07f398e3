import { computed, signal } from "@preact/signals";
import { dismiss } from "../ui/notices.js";

export interface Message {
  readonly text: string;
  readonly tone?: "refusal" | "win";
}

/** What a puzzle's page says about the game. */
export class Messages {
  readonly #current = signal<Message | undefined>(undefined);
  readonly #announcement = signal("");
  readonly #refusals = signal(0);
  readonly current = computed(() => this.#current.value);
  /** For screen readers alone. */
  readonly announcement = computed(() => this.#announcement.value);
  readonly refusals = computed(() => this.#refusals.value);

  /** Leaves any notice standing, as `say` does not. */
  show(message: Message | undefined): void {
    this.#current.value = message;
  }

  clear(): void {
    this.show(undefined);
  }

  say(text: string): void {
    // On a phone the notice lies over the message.
    dismiss("game");
    this.show({ text });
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
