import fc from "fast-check";
import { expect, test } from "vitest";
import { embedOf, readRoute } from "../shared/session/address.ts";
import { snippetOf } from "./snippet.ts";

const embedAt = (hash) => embedOf(readRoute(hash));

test("any text stays inside the snippet's address, and is read back whole", () => {
  const text = fc.string({ unit: fc.constantFrom(..."\"'<>&+ %20#?\né日a") }).filter((each) => each.trim());
  const survives = (puzzle) => {
    const html = snippetOf('https://example.org/?a="&b', {
      kind: "maze",
      game: { puzzle },
      accent: "#123456",
      theme: "dark",
    });
    const [, hash] = /^<iframe src="https:\/\/example.org\/\?a=&quot;&amp;b(#[^"<>\s]*)" title="Maze" /.exec(html);
    const { query } = readRoute(hash.replaceAll("&amp;", "&"));
    expect(Object.fromEntries(query)).toEqual({ embed: "", puzzle, accent: "123456", theme: "dark" });
  };
  fc.assert(fc.property(text, survives), { seed: 1 });
});

test("only a puzzle is embedded, and its look does not choose its game", () => {
  expect([embedAt("#/make?embed"), embedAt("#/maze?daily")]).toEqual([undefined, undefined]);
  expect(embedAt("#/maze?embed&daily&theme=dark&accent=f00").choice).toBe(embedAt("#/maze?daily&embed").choice);
  expect(embedAt("#/maze?embed&theme=pink")).toMatchObject({ theme: "system", unknown: "theme=pink", isFixed: false });
});
