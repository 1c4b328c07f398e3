import { expect, test } from "vitest";
import * as main from "./index.js";
import { format, Game, parse } from "./play.js";

const BLANKS = ".".repeat(16);

test.each([
  main.SAMPLES[0],
  ".".repeat(256),
  `${BLANKS}; cage 3: r1c1 r1c2; rule: diagonals; title: Two`,
  `${BLANKS}; regions: AAAB CABB CCDB CDDD`,
  `:0000:x:1+2${BLANKS.slice(2)}::::-313`,
  "12..".padEnd(64, "1234"),
])("a save of %j opens as it does in the main entry", (text) => {
  const game = new main.Game(text);
  game.move({ kind: "fill-notes" });
  const light = Game.fromJSON(game.toJSON());
  expect(light.copy().toJSON()).toEqual(game.toJSON());
  expect(light.position).toEqual(game.position);
  expect(format(parse(main.format(text)))).toBe(main.format(text));
});

test.each([
  ["", "found 0 squares", 1],
  ["1...\n...2\n..3.\n4...", "found 19 squares", 1],
  [` 11${BLANKS.slice(2)}`, "both hold 1", 3],
  [`${BLANKS}; cage 3: r1c1 r9c9`, "r9c9", 32],
])("%j is refused with its place", (text, words, column) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ message: expect.stringContaining(words), column }));
});
