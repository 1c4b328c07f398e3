import { LONGEST } from "../../f-puzzles.js";
import { GRID_OF_OBJECTS } from "./f-puzzles-link.js";

/** Joins f-puzzles' JSON into one line where it is indented over many. Other lines are passed on as they are. */
export class JsonJoiner {
  readonly #passOn: (text: string, line: number) => void;
  #lines: string[] = [];
  #first = 0;
  #length = 0;

  constructor(passOn: (text: string, line: number) => void) {
    this.#passOn = passOn;
  }

  get isOpen(): boolean {
    return this.#length > 0;
  }

  take(text: string, line: number): void {
    if (!this.isOpen && text.trim() !== "{") {
      this.#passOn(text, line);
      return;
    }
    if (!this.isOpen) this.#first = line;
    this.#lines.push(text);
    this.#length += text.length + 1;
    if (text.startsWith("}") || this.#length > LONGEST.json) this.release();
  }

  release(): void {
    const whole = this.#lines.join(" ");
    const lines = GRID_OF_OBJECTS.test(whole) ? [whole] : this.#lines;
    [this.#lines, this.#length] = [[], 0];
    for (const [at, text] of lines.entries()) this.#passOn(text, this.#first + at);
  }
}
