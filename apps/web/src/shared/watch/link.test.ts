import { expect, test } from "vitest";
import { WatchLink, writeQuery } from "./link.js";

const read = (query) => new WatchLink(new URLSearchParams(query), "heuristic");

test("a link reads back as it was written", () => {
  const link = read(writeQuery({ watch: "a*&b", heuristic: undefined, step: 12 }));
  expect([link.choice("watch", ["a*&b"]), link.choice("heuristic", ["x"]), link.step]).toEqual(["a*&b", undefined, 12]);
});

test.each([
  ["watch=dfs&step=-1", 'the step "-1"'],
  ["watch=dfs&step=1.5", 'the step "1.5"'],
  ["watch=dfs&speed=2", '"speed", which is not understood'],
  ["watch=best", 'watch="best". Use one of: dfs, bfs.'],
])("%s is refused", (query, words) => {
  expect(() => read(query).choice("watch", ["dfs", "bfs"])).toThrow(words);
});
