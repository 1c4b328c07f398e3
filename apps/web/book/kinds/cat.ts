// A cat's head, drawn round a maze of that shape. The few cells of an easy one cannot show ears or eyes themselves.
import { GRIDS, gridOf, type Maze } from "@puzzlestack/maze";
import { type Drawing, defineRoles, GREY, type Shape } from "@puzzlestack/stack/puzzle";

defineRoles({
  fur: { paper: { fill: GREY.shade } },
  floor: { paper: { fill: GREY.white } },
  feature: { paper: { fill: GREY.black } },
  whisker: { cap: "round", paper: { line: GREY.black, least: 1 } },
});

/** The shape's width and height, in the units of the figures below. Its middle is at 0, and y grows downwards. */
const [WIDTH, HEIGHT] = [200, 190];
/** A cat of more cells across than this is plain to see. */
const FINE_ENOUGH = 24;
/** How far the figures reach. */
const REACH = { side: 142, top: 138, bottom: 116 };

/** The right half of each, as SVG path data of absolute points. */
const HEAD = "M0,-76 L22,-74 L104,-136 C120,-90 118,-50 110,-26 C134,50 100,114 0,114 Z";
const WHISKERS = "M110,4 L141,-8 M110,16 L142,14 M110,28 L140,35";
const PUPIL = "M40,-2 C45,4 45,12 40,18 C35,12 35,4 40,-2 Z";
const NOSE = "M0,98 L9,98 L0,108 Z";

/** The cells that have a passage, each as a polygon. */
function floorOf(maze: Maze): string {
  const grid = gridOf(maze);
  const sides = Array.from({ length: grid.sides }, (_, side) => side);
  return Array.from(maze.cells, (open, cell) => {
    if (!sides.some((side) => (open >> side) & 1)) return "";
    const centre = grid.centreOf(cell);
    const angleOf = ({ x, y }: typeof centre): number => Math.atan2(y - centre.y, x - centre.x);
    const edges = sides.flatMap((side) => grid.edgeOf(cell, side) ?? []);
    const corners = edges.flatMap(({ from, to }) => [from, to]).sort((one, other) => angleOf(one) - angleOf(other));
    return `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
  }).join("");
}

/** The maze's own walls stay as they are. Pupils lie under its floor, so nothing covers a passage. */
export function withCatsHead(drawing: Drawing, maze: Maze): Drawing {
  const { width, height } = gridOf(maze);
  const unit = Math.min(width / WIDTH, height / HEIGHT);
  if (unit * WIDTH > FINE_ENOUGH || (maze.grid && GRIDS[maze.grid].isRound)) return drawing;
  const half = (d: string, way: number): string =>
    d.replace(
      /(-?\d+),(-?\d+)/g,
      (_, x, y) => `${width / 2 + way * Number(x) * unit} ${height / 2 + Number(y) * unit}`,
    );
  const both = (role: string, d: string): Shape => ({ kind: "path", role, d: half(d, 1) + half(d, -1) });
  const left = Math.min(drawing.left, width / 2 - REACH.side * unit);
  const top = Math.min(drawing.top, height / 2 - REACH.top * unit);
  const right = Math.max(drawing.left + drawing.width, width / 2 + REACH.side * unit);
  const bottom = Math.max(drawing.top + drawing.height, height / 2 + REACH.bottom * unit);
  const head = [both("fur", HEAD), both("whisker", WHISKERS), both("feature", PUPIL + NOSE)];
  const shapes: Shape[] = [...head, { kind: "path", role: "floor", d: floorOf(maze) }, ...drawing.shapes];
  return { ...drawing, left, top, width: right - left, height: bottom - top, shapes };
}
