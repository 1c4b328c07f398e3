/** A shape to cut a maze to, as plain data: a picture in two tones, with no margin. */
export interface Outline {
  /** In pixels. Its height is the number of its rows. */
  readonly width: number;
  /** For each row of pixels, the columns at which the shape begins and ends, by turns. */
  readonly rows: readonly (readonly number[])[];
  /** The most pixels that a cell may span before the shape stops being legible. */
  readonly coarsest?: number;
}

export type Covers = (x: number, y: number) => boolean;

export function covers({ rows }: Outline, x: number, y: number): boolean {
  const edges = rows[Math.floor(y)] ?? [];
  let passed = 0;
  while (passed < edges.length && edges[passed] <= x) passed++;
  return passed % 2 === 1;
}

/** The outline of the pixels that are inside, trimmed. It has no rows if none is. */
export function traceOutline(width: number, height: number, isInside: Covers): Outline {
  const all = Array.from({ length: height }, (_, y) => {
    const edges: number[] = [];
    for (let x = 0; x <= width; x++) if ((x < width && isInside(x, y)) !== (edges.length % 2 === 1)) edges.push(x);
    return edges;
  });
  const isUsed = all.map((edges) => edges.length > 0);
  const used = all.slice(isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1);
  const left = used.reduce((least, edges) => Math.min(least, edges[0] ?? width), width);
  const right = used.reduce((most, edges) => Math.max(most, edges.at(-1) ?? 0), left);
  return { width: right - left, rows: used.map((edges) => edges.map((x) => x - left)) };
}
