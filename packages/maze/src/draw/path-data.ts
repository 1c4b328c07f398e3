// Edges, as the absolute path data of a drawing.
import type { Shape } from "@puzzlestack/stack/puzzle";
import type { Edge, Point } from "../model/grids/grid.js";
import type { Colour } from "../model/shades.js";

/** XML readers limit an attribute's length, so long outlines are dealt over several shapes. */
export const PER_SHAPE = 20_000;

export const hex = (colour: Colour): string =>
  `#${colour.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;

export function paths(parts: readonly string[], look: Pick<Shape, "role" | "colour">): Shape[] {
  return Array.from({ length: Math.ceil(parts.length / PER_SHAPE) }, (_, index) => ({
    kind: "path",
    ...look,
    d: parts.slice(index * PER_SHAPE, (index + 1) * PER_SHAPE).join(""),
  }));
}

export const short = (value: number): number => Math.round(value * 1000) / 1000;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const isAt = (a: Point, b: Point): boolean => distance(a, b) < 1e-6;
export const towards = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
/** Positive if `b` lies clockwise of `a`, seen from `origin`. */
export const turn = (origin: Point, a: Point, b: Point): number =>
  (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);

export const polygon = (corners: readonly Point[]): Edge[] =>
  corners.map((from, at) => ({ from, to: corners[(at + 1) % corners.length] }));

/** Whether an edge that begins where another ends goes on along the same line or circle. */
function continues({ from, to, arc }: Edge, next: Edge): boolean {
  if (distance(from, next.to) <= Math.max(distance(from, to), distance(to, next.to))) return false;
  if (!arc || !next.arc) return arc === next.arc && Math.abs(turn(from, to, next.to)) < 1e-6;
  // A reader finds an arc's centre from its rounded ends, which is exact enough only well short of half a turn.
  return Math.abs(arc.radius - next.arc.radius) < 1e-6 && distance(from, next.to) < 1.5 * arc.radius;
}

/** Edges in the order given, as the fewest commands: one string for each unbroken line. */
export function linesOf(edges: readonly Edge[]): string[] {
  const lines: string[][] = [];
  const pair = ({ x, y }: Point): string => `${short(x)} ${short(y)}`;
  let pen: Point | undefined;
  for (let at = 0; at < edges.length; ) {
    let edge = edges[at++];
    while (at < edges.length && isAt(edge.to, edges[at].from) && continues(edge, edges[at]))
      edge = { ...edge, to: edges[at++].to };
    const { from, to, arc } = edge;
    if (!pen || !isAt(pen, from)) lines.push([`M${pair(from)}`]);
    const commands = lines[lines.length - 1];
    if (arc) commands.push(`A${short(arc.radius)} ${short(arc.radius)} 0 0 ${Number(arc.isClockwise)} ${pair(to)}`);
    else if (short(from.y) === short(to.y)) commands.push(`H${short(to.x)}`);
    else commands.push(short(from.x) === short(to.x) ? `V${short(to.y)}` : `L${pair(to)}`);
    pen = to;
  }
  return lines.map((commands) => commands.join(""));
}

export const areaOf = (outline: readonly Edge[]): string => `${linesOf(outline)[0]}Z`;

const reversed = ({ from, to, arc }: Edge): Edge => ({
  from: to,
  to: from,
  arc: arc && { radius: arc.radius, isClockwise: !arc.isClockwise },
});

/** Orders and turns edges so that they make long lines, which go straight on where they can. */
export function chained(edges: readonly Edge[]): Edge[] {
  const keyOf = ({ x, y }: Point): number => Math.round(x * 64 + 0.1) * 2 ** 25 + Math.round(y * 64 + 0.1);
  const meeting = new Map<number, number[]>();
  edges.forEach(({ from, to }, index) => {
    for (const key of [keyOf(from), keyOf(to)]) meeting.get(key)?.push(index) ?? meeting.set(key, [index]);
  });
  const isUsed = new Uint8Array(edges.length);
  const onwardsFrom = (first: Edge): Edge[] => {
    const line: Edge[] = [];
    for (let last = first; ; line.push(last)) {
      const before = last;
      const leaving = (index: number): Edge =>
        isAt(edges[index].to, before.to) ? reversed(edges[index]) : edges[index];
      const free = meeting.get(keyOf(last.to))?.filter((index) => !isUsed[index]) ?? [];
      if (free.length === 0) return line;
      const next = free.find((index) => continues(before, leaving(index))) ?? free[0];
      isUsed[next] = 1;
      last = leaving(next);
    }
  };
  return edges.flatMap((edge, index) => {
    if (isUsed[index]) return [];
    isUsed[index] = 1;
    const ahead = onwardsFrom(edge);
    return [...onwardsFrom(reversed(edge)).map(reversed).reverse(), edge, ...ahead];
  });
}
