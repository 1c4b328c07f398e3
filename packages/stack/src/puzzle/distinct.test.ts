import { expect, test } from "vitest";
import { distinct } from "./distinct.js";

test("repeats are skipped by their key, and the order is kept", () => {
  expect([...distinct("baBcAd", (letter) => letter.toLowerCase(), 5)].join("")).toBe("bacd");
});

test("only an unbroken run of repeats ends it", () => {
  expect([...distinct("aaabbbcabcd", String, 3)].join("")).toBe("abc");
});
