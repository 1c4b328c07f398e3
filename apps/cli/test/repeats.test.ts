import { SAMPLES } from "@puzzlestack/sudoku";
import { expect, test, vi } from "vitest";
import { generate } from "../src/sudoku/generate.js";

// Even the smallest real kind of puzzle takes seconds to run out.
vi.mock("@puzzlestack/sudoku", async (original) => ({
  ...(await original()),
  *generateMany() {
    for (;;) yield* [SAMPLES[0], SAMPLES[0], SAMPLES[1]];
  },
}));

test("generate prints each puzzle once, and says when there are no more", async () => {
  const write = vi.spyOn(process.stdout, "write").mockImplementation((_, done) => done());
  await expect(generate({ count: 3 })).rejects.toThrow(/only 2 different puzzles/);
  expect(write.mock.calls.map(([text]) => text).join("")).toBe(`${SAMPLES[0]}\n${SAMPLES[1]}\n`);
  write.mockRestore();
});
