import fc from "fast-check";
import { expect, test } from "vitest";
import { SIDE } from "./cut.js";
import { createNetwork } from "./network.js";
import { LAYERS } from "./weights.js";

function plainNetwork(input) {
  let [values, side] = [input, SIDE];
  for (const layer of LAYERS) {
    const { kernel, stride, padding, scales, biases } = layer;
    const weights = new Int8Array(Buffer.from(layer.weights, "base64"));
    const depth = values.length / side ** 2;
    const outputSide = Math.floor((side + 2 * padding - kernel) / stride) + 1;
    values = Array.from({ length: outputSide ** 2 * scales.length }, (_, index) => {
      const [place, channel] = [Math.floor(index / scales.length), index % scales.length];
      let sum = 0;
      for (let tap = 0; tap < kernel ** 2; tap++) {
        const x = (place % outputSide) * stride - padding + (tap % kernel);
        const y = Math.floor(place / outputSide) * stride - padding + Math.floor(tap / kernel);
        if (x < 0 || y < 0 || x >= side || y >= side) continue;
        for (let i = 0; i < depth; i++) {
          sum += values[(y * side + x) * depth + i] * weights[(channel * kernel ** 2 + tap) * depth + i];
        }
      }
      const value = sum * scales[channel] + biases[channel];
      return layer === LAYERS.at(-1) ? value : Math.max(0, value);
    });
    side = outputSide;
  }
  return values;
}

test("the network gives the scores of its plain twin", () => {
  const network = createNetwork(LAYERS, SIDE);
  const squares = fc.int8Array({ minLength: SIDE ** 2, maxLength: SIDE ** 2 });
  fc.assert(
    fc.property(squares, (samples) => {
      const input = Float32Array.from(samples, (sample) => sample / 64);
      expect(network(input)).toEqual(plainNetwork(input).map((score) => expect.closeTo(score, 3)));
    }),
    { numRuns: 5, seed: 1 },
  );
});
