import { expect, test, vi } from "vitest";
import { generate, solve } from "../index.js";

test("where the kernel cannot be compiled, as without SIMD, the solution is the same", async () => {
  const board = generate({ rows: 3, columns: 4, seed: 2 });
  const expected = solve(board);
  let tries = 0;
  function Module() {
    tries++;
    throw new Error("no SIMD");
  }
  vi.resetModules();
  vi.stubGlobal("WebAssembly", { Module, Instance: Object });
  const plain = await import("../index.js");
  const found = plain.solve(board);
  vi.unstubAllGlobals();
  expect(found).toEqual(expected);
  expect(tries).toBeGreaterThan(0);
});
