import assert from "node:assert/strict";
import { parse } from "@puzzlestack/fifteen";
import { toJsonLine } from "../../apps/cli/src/shared/rows/json.js";
import { layoutOf } from "../../apps/cli/src/shared/rows/read.js";
import { type Target, target } from "../target.js";

/** Each row can be written as JSON, and is the same wherever the text is cut. */
export const fuzz: Target = target((bytes) => {
  const text = bytes.toString();
  const layout = layoutOf(text, true, parse);
  if (typeof layout !== "object") return;
  const [whole, halved] = [[text], [text.slice(0, text.length >> 1), text.slice(text.length >> 1)]].map((pieces) => {
    const reader = layout.createReader();
    const rows = pieces.flatMap((piece) => reader.read(piece)).concat(reader.end());
    return rows.map(({ line, fields }) => [line, JSON.parse(toJsonLine(fields))]);
  });
  assert.deepEqual(halved, whole);
});
