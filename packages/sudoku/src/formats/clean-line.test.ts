import fc from "fast-check";
import { expect, test } from "vitest";
import { SAMPLES } from "../index.js";
import { isCleanLine, withDots } from "./clean-line.js";
import { readLine } from "./line.js";

test("the short cut agrees with the plain line reader", () => {
  const edits = fc.array(fc.tuple(fc.nat(80), fc.constantFrom(..."0.123456789/:z")), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), edits, (sample, changes) => {
      const line = changes.reduce((symbols, [at, symbol]) => symbols.with(at, symbol), [...sample]).join("");
      expect(isCleanLine(line) ? withDots(line) : undefined).toBe(readLine(line, () => ({ line: 1, column: 1 })).text);
    }),
    { numRuns: 2000 },
  );
});
