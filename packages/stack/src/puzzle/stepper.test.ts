import { expect, test } from "vitest";
import { PuzzleError, Stepper } from "./index.js";

/** Pushes the letters of a word. */
class Speller extends Stepper {
  holder = "stack";
  letters = [];
  constructor(word, canStepBack) {
    super(PuzzleError, canStepBack);
    this.word = word;
  }
  get isDone() {
    return this.position === this.word.length;
  }
  get last() {
    return this.letters.at(-1);
  }
  takeStep() {
    this.letters.push(this.word[this.position]);
  }
  undoStep() {
    this.letters.pop();
  }
  listWaiting(most) {
    return this.letters.toReversed().slice(0, most);
  }
}

test("a step is returned as it is taken and as it is taken back, and the ends give none", () => {
  const speller = new Speller("ab");
  expect([speller.back(), speller.forward(), speller.forward(), speller.forward()]).toEqual([
    undefined,
    "a",
    "b",
    undefined,
  ]);
  expect([speller.position, speller.back(), speller.position, speller.last]).toEqual([2, "b", 1, "a"]);
});

test("goTo goes either way, and stops at the end", () => {
  const speller = new Speller("abcd");
  speller.goTo(Infinity);
  expect([speller.position, speller.waiting(2)]).toEqual([4, ["d", "c"]]);
  speller.goTo(1);
  expect([speller.position, speller.waiting(Infinity)]).toEqual([1, ["a"]]);
});

test("one that cannot step back stays where it is", () => {
  const speller = new Speller("abcd", false);
  speller.goTo(3);
  speller.goTo(1);
  expect([speller.back(), speller.position]).toEqual([undefined, 3]);
});

test.each([-1, 1.5, Number.NaN, "2", undefined])("%s is no position and no count", (wrong) => {
  expect(() => new Speller("ab").goTo(wrong)).toThrow("position must be a whole number");
  expect(() => new Speller("ab").waiting(wrong)).toThrow("most must be a whole number");
});
