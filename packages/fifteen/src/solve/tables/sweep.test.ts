import { expect, test } from "vitest";
import { fillDistances } from "./fill.js";
import { partitionTiles } from "./partition.js";
import { kernelSweep, plainSweep } from "./sweep.js";

test.each(["small", "large"])("the kernel and its twin fill the same %s tables", (tier) => {
  const partition = partitionTiles({ rows: 2, columns: 5, blankHome: 1 }, tier);
  const [tuned, plain] = [kernelSweep, plainSweep].map((start) => {
    const words = new Int32Array(partition.words);
    for (const pattern of partition.patterns)
      fillDistances(partition, pattern, words, () => {}, start(partition, pattern));
    return words;
  });
  expect([tuned.some(Boolean), tuned.every((word, at) => word === plain[at])]).toEqual([true, true]);
});
