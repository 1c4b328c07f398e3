import type { Layer } from "./layer.js";
import { layLines } from "./line.js";

export const thermo: Layer = {
  name: "thermo",
  lay: (canvas) => layLines(canvas, { kind: "thermo", longest: Math.ceil(0.7 * canvas.size), cover: 0.55 }),
};
