import assert from "node:assert/strict";
import { readPlan } from "../../apps/web/book/index.js";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const plan = readPlan(bytes);
  assert.equal(JSON.stringify(readPlan(JSON.stringify(plan))), JSON.stringify(plan));
});
