import { LONGEST } from "../../packing.js";
import { isProgramsJson } from "./packed-link.js";

/** The first line of an object that goes on below. */
const OPENS = /^\s*\{\s*("|$)/;

/** How many more braces a line opens than it closes, outside its strings. */
function depthOf(text: string): number {
  let [depth, isInString] = [0, false];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') isInString = !isInString;
    else if (!isInString) depth += Number(text[at] === "{") - Number(text[at] === "}");
  }
  return depth;
}

/** Joins another program's JSON into one line where it runs over many. Other lines are passed on as they are. */
export class JsonJoiner {
  readonly #passOn: (text: string, line: number) => void;
  #lines: string[] = [];
  #first = 0;
  #length = 0;
  #depth = 0;
  /** Whether the object has been passed on for its length, so that the rest of it is left out. */
  #isOverLimit = false;

  constructor(passOn: (text: string, line: number) => void) {
    this.#passOn = passOn;
  }

  get isOpen(): boolean {
    return this.#depth > 0;
  }

  take(text: string, line: number): void {
    if (!this.isOpen) {
      if (!OPENS.test(text) || !/[{[,]$/.test(text.trimEnd())) {
        this.#passOn(text, line);
        return;
      }
      [this.#first, this.#isOverLimit] = [line, false];
    }
    const depth = Math.max(0, this.#depth + depthOf(text));
    this.#depth = depth;
    if (this.#isOverLimit) return;
    this.#lines.push(text);
    this.#length += text.length + 1;
    if (depth === 0) this.release();
    else if (this.#length > LONGEST.json + 1 && this.#passOnLines()) [this.#depth, this.#isOverLimit] = [depth, true];
  }

  release(): void {
    this.#passOnLines();
  }

  /** Whether they went as one. */
  #passOnLines(): boolean {
    const [lines, whole] = [this.#lines, this.#lines.join(" ")];
    const isJoined = isProgramsJson(whole);
    [this.#lines, this.#length, this.#depth] = [[], 0, 0];
    for (const [at, text] of (isJoined ? [whole] : lines).entries()) this.#passOn(text, this.#first + at);
    return isJoined;
  }
}
