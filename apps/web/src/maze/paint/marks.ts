// What lies over the walls: walks, the start and finishes, the walker, the cursor and a fault.
import type { Maze, Point, Square } from "@puzzlestack/maze";
import { centresOf, geometryOf, kindOf } from "../board/geometry.js";
import type { View } from "./view.js";

export function strokeWalk({ context, from, to, scale }: View, maze: Maze, walk: readonly Square[]): void {
  // Far out, squares less than two pixels apart add nothing to the line.
  const stride = Math.ceil(2 / scale);
  const [centreOf, margin] = [centresOf(maze), 2 * stride + 1];
  const stretches: Square[][] = [];
  let isDrawing = false;
  for (let at = 0; at < walk.length + stride - 1; at += stride) {
    const square = walk[Math.min(at, walk.length - 1)];
    const { x, y } = centreOf(square);
    const isInView = y > from.y - margin && y < to.y + margin && x > from.x - margin && x < to.x + margin;
    if (isInView && !isDrawing) stretches.push([]);
    if (isInView) stretches[stretches.length - 1].push(square);
    isDrawing = isInView;
  }
  // Arcs, and breaks under bridges, show only when cells are some pixels wide.
  if ((kindOf(maze).isRound || kindOf(maze).isWoven) && scale > 5) {
    context.stroke(new Path2D(stretches.map(geometryOf(maze).walk).join("")));
    return;
  }
  context.beginPath();
  for (const stretch of stretches) {
    for (const [at, { x, y }] of stretch.map(centreOf).entries()) context[at ? "lineTo" : "moveTo"](x, y);
  }
  context.stroke();
}

export function paintMarks(
  { context, palette, scale }: View,
  maze: Maze,
  { walker, cursor }: { walker?: Square; cursor?: Square },
): void {
  const centreOf = centresOf(maze);
  const radius = Math.max(kindOf(maze).look.markRadius, 4 / scale);
  const disc = (square: Square, size: number, colour: string): void => {
    const { x, y } = centreOf(square);
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, size, 0, 2 * Math.PI);
    context.fill();
  };
  disc(maze.start, radius * 0.9, palette.accent);
  disc(maze.start, radius * 0.5, palette.surface);
  context.fillStyle = palette.danger;
  for (const { x, y } of maze.finishes.map(centreOf)) {
    context.fill(
      new Path2D(
        `M${x - radius * 0.7} ${y + radius}v${-2 * radius}l${1.7 * radius} ${0.65 * radius}l${-1.4 * radius} ${0.6 * radius}v${0.75 * radius}z`,
      ),
    );
  }
  if (walker) {
    disc(walker, radius * 1.15, palette.surface);
    disc(walker, radius, palette.accent);
  }
  if (!cursor) return;
  const { x, y } = centreOf(cursor);
  Object.assign(context, { strokeStyle: palette.mark, lineWidth: 3 / scale });
  if (kindOf(maze).isSquare) context.strokeRect(x - 0.36, y - 0.36, 0.72, 0.72);
  else context.stroke(new Path2D(`M${x - 0.36} ${y}a.36 .36 0 0 0 .72 0a.36 .36 0 0 0 -.72 0`));
}

/** A cross with a rim, so that it stands out on a wall, and large enough to find from far out. */
export function paintFault({ context, palette, scale }: View, { x, y }: Point): void {
  const arm = Math.max(0.22, 6 / scale);
  const cross = new Path2D(`M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x - arm} ${y + arm}L${x + arm} ${y - arm}`);
  Object.assign(context, { strokeStyle: palette.surface, lineWidth: arm }).stroke(cross);
  Object.assign(context, { strokeStyle: palette.danger, lineWidth: arm * 0.55 }).stroke(cross);
}
