import { gridOf, type Maze, type Point, toGraph } from "@puzzlestack/maze";

/** No grid's coordinates, times this, fall halfway between whole numbers, where rounding would go either way. */
const SCALE = 100 * Math.PI;

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A 64-bit digest of points in any order, as they are seen from `origin` when facing `ahead`. */
function digest(points: readonly Point[], origin: Point, ahead: Point, hand: 1 | -1): string {
  const angle = Math.atan2(ahead.y - origin.y, ahead.x - origin.x);
  const [cosine, sine] = [Math.cos(angle) * SCALE, Math.sin(angle) * SCALE];
  let [high, low] = [0, 0];
  for (const { x, y } of points) {
    const forward = Math.round((x - origin.x) * cosine + (y - origin.y) * sine);
    const sideways = hand * Math.round((y - origin.y) * cosine - (x - origin.x) * sine);
    high = (high + mixed(mixed(forward + 1) + sideways)) | 0;
    low = (low + mixed(mixed(sideways + 2) - forward)) | 0;
  }
  return `${high} ${low}`;
}

/** The passages and ends as a walker finds them from an end, which no turn or mirror of any grid changes. */
export function mazeKey(maze: Maze): string {
  const { cells, passages, start, finishes } = toGraph(maze);
  const grid = gridOf(maze);
  // The graph's own centres are rounded.
  const centres = cells.map(({ row, column }) => grid.centreOf(row * grid.columns + column));
  const middles = passages.map(([one, other]) => ({
    x: (centres[one].x + centres[other].x) / 2,
    y: (centres[one].y + centres[other].y) / 2,
  }));
  const points = [...middles, ...[start, ...finishes].map((cell) => centres[cell])];
  const views = (finishes.length === 1 ? [start, ...finishes] : [start]).flatMap((end) =>
    middles
      .filter((_, at) => passages[at].includes(end))
      .flatMap((ahead) => [digest(points, centres[end], ahead, 1), digest(points, centres[end], ahead, -1)]),
  );
  return views.sort()[0] ?? "";
}
