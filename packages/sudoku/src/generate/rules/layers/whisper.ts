import type { Layer } from "./layer.js";
import { layLines } from "./line.js";

export const whisper: Layer = {
  name: "whisper",
  lay(canvas) {
    // Half the size is what makes a line swing between low and high digits. A gap of 5 goes without saying.
    const gap = Math.ceil(canvas.size / 2);
    return layLines(canvas, { kind: "whisper", numbers: gap === 5 ? [] : [gap], longest: 7, cover: 0.55 });
  },
};
