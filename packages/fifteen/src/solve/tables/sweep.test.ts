import { expect, test } from "vitest";
import { fillDistances } from "./fill.js";
import { planTables } from "./plan.js";
import { kernelSweep, plainSweep } from "./sweep.js";

test.each(["small", "large"])("the kernel and its twin fill the same %s tables", (tier) => {
  const plan = planTables({ rows: 2, columns: 5, blankHome: 1 }, tier);
  const [tuned, plain] = [kernelSweep, plainSweep].map((start) => {
    const words = new Int32Array(plan.words);
    for (const pattern of plan.patterns) fillDistances(plan, pattern, words, () => {}, start(plan, pattern));
    return words;
  });
  expect([tuned.some(Boolean), tuned.every((word, at) => word === plain[at])]).toEqual([true, true]);
});
