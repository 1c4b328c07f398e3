// Paths in points, made of the few steps that PDF and SVG both have.
import svgPath from "svgpath";

/** A move, a line, a cubic curve or a close, with absolute coordinates. */
export type Step = readonly [command: "M" | "L" | "C" | "Z", ...coordinates: number[]];

/** Rounds for writing. The nudge keeps the last bit of a sine, in which engines differ, from deciding a tie. */
export const short = (length: number): number => Math.round(length * 100 + 1e-6) / 100;

/** Any SVG path data, scaled and then moved. */
export function stepsOf(d: string, scale = 1, left = 0, top = 0): Step[] {
  const steps: Step[] = [];
  const add = (command: Step[0], ...coordinates: number[]): void => {
    steps.push([command, ...coordinates.map((length, at) => short(length * scale + (at % 2 ? top : left)))]);
  };
  const path = svgPath(d).abs().unarc().unshort();
  path.iterate(([command, ...values], _, x, y) => {
    if (command === "H") add("L", values[0] as number, y);
    else if (command === "V") add("L", x, values[0] as number);
    else if (command === "Q") {
      const [u, v, endX, endY] = values as number[];
      add("C", (x + 2 * u) / 3, (y + 2 * v) / 3, (endX + 2 * u) / 3, (endY + 2 * v) / 3, endX, endY);
    } else add(command as Step[0], ...values);
  });
  return steps;
}

export function circle(x: number, y: number, radius: number): string {
  const half = (to: number): string => `A${radius} ${radius} 0 0 1 ${to} ${y}`;
  return `M${x - radius} ${y}${half(x + radius)}${half(x - radius)}Z`;
}

/** The lines round upright boxes, without those along which two of them touch. */
export function borderOf(boxes: readonly Step[]): Step[] {
  // Along each line of the grid, an end that is met twice cancels, and those left over pair up in order.
  const lines = [new Map<number, Set<number>>(), new Map<number, Set<number>>()];
  let [first, pen]: number[][] = [[], []];
  for (const [command, ...point] of boxes) {
    const [from, to] = [pen, command === "Z" ? first : point];
    pen = to;
    if (command === "M") first = to;
    else {
      const axis = Number(from[0] === to[0]);
      const ends = lines[axis].get(to[1 - axis]) ?? new Set<number>();
      for (const end of [from[axis], to[axis]]) if (!ends.delete(end)) ends.add(end);
      lines[axis].set(to[1 - axis], ends);
    }
  }
  return lines.flatMap((parallel, axis) =>
    [...parallel].flatMap(([place, ends]) =>
      [...ends]
        .sort((a, b) => a - b)
        .map((end, at): Step => [at % 2 ? "L" : "M", axis ? place : end, axis ? end : place]),
    ),
  );
}
