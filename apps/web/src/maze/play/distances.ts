// Each cell shaded by how far it is from the start.
import { computed } from "@preact/signals";
import type { Maze } from "@puzzlestack/maze";
import { palette } from "../board/canvas.js";
import { newSurface } from "../paint/view.js";
import { session } from "../session.js";
import { worker } from "../workers.js";

/** They are shown only with the maze that they were found for, which an edit or an undo may replace. */
const found = session.until<{ maze: Maze; shades: Uint8Array }>("game");
const shown = computed(() => (found.value?.maze === session.game.board ? found.value : undefined));

export const distanceFloor = computed(() => {
  if (!shown.value) return undefined;
  const { maze, shades } = shown.value;
  const farthest = shades.reduce((most, shade) => Math.max(most, shade));
  const ramp = newSurface(farthest + 1, 1);
  const gradient = ramp.createLinearGradient(1, 0, farthest + 1, 0);
  for (const [at, token] of (["mark-soft", "danger-soft", "accent-soft"] as const).entries())
    gradient.addColorStop(at / 2, palette.value[token]);
  Object.assign(ramp, { fillStyle: gradient }).fillRect(1, 0, farthest, 1);
  const colours = new Uint32Array(ramp.getImageData(0, 0, farthest + 1, 1).data.buffer);
  const pixels = new Uint32Array(shades).map((shade) => colours[shade]);
  const floor = newSurface(maze.columns, maze.rows);
  floor.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), maze.columns), 0, 0);
  return floor.canvas;
});

export async function toggleDistances(): Promise<void> {
  const maze = session.game.board;
  if (shown.value) {
    found.value = undefined;
    session.messages.clear();
    return;
  }
  await session.work.run(
    "Measuring",
    () => worker.call((api) => api.distanceShades(maze)),
    (shades) => {
      session.markAssisted();
      found.value = { maze, shades };
      session.messages.say("Amber is near the start, and teal is far from it.");
    },
  );
}
