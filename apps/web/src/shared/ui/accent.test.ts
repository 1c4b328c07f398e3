import { readFileSync } from "node:fs";
import { colord } from "colord";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { accentsOf } from "./accent.ts";

vi.mock("./theme.js", () => ({}));

const css = readFileSync(new URL("../../styles/tokens.css", import.meta.url), "utf8");
const tokens = [...css.matchAll(/--([\w-]+): light-dark\((#\w+), (#\w+)\)/g)];
const [light, dark] = [2, 3].map((at) => Object.fromEntries(tokens.map((match) => [match[1], match[at]])));

test.each(Object.entries({ light, dark }))("any accent can be read in the %s theme", (_, colours) => {
  const anyColour = fc.nat(0xffffff).map((number) => `#${number.toString(16).padStart(6, "0")}`);
  const isReadable = (wanted) => {
    const { accent, soft, faint } = accentsOf(wanted, colours);
    for (const text of [accent, colours.ink, colours.muted])
      for (const ground of [colours.paper, colours.surface, colours.shaded, colours["mark-faint"], soft, faint])
        expect(colord(text).contrast(ground)).toBeGreaterThanOrEqual(4.5);
  };
  fc.assert(fc.property(anyColour, isReadable), { seed: 1, examples: [["#fff"], ["#000"], ["#ff0"], ["#00f"]] });
});

test("an accent that can be read stays as it is", () => {
  expect([accentsOf("#1a237e", light).accent, accentsOf("#ff99cc", dark).accent]).toEqual(["#1a237e", "#ff99cc"]);
});
