// What a stroke does, with each shape of tool.
import { sketch } from "./draft.js";
import { anchor, awaitSecond, kind, put, remove, setMarks, take, tool, unfinished } from "./hand.js";
import { strokeRegion } from "./regions.js";
import { type Mark, sideOf } from "./sketch.js";
import { ledTo, shareEdge, spanOf, touch } from "./strokes.js";

const marksOfKind = (): Mark[] => sketch.value.marks.filter((mark) => mark.kind === kind.value);
const markOn = (squares: number[]): Mark => ({ kind: kind.value, squares, numbers: [] });
const covers = (mark: Mark, squares: readonly number[]): boolean =>
  mark.squares.length === squares.length && squares.every((square) => mark.squares.includes(square));

/** The last clue drawn on a square, of the tool's own kind if there is one. */
export const markAt = (square: number): Mark | undefined =>
  [...sketch.value.marks, ...marksOfKind()].findLast((mark) => mark.squares.includes(square));

/** Drawing a dot, a sign or a parity mark where it already is takes it away. */
function toggle(places: number[][]): void {
  let { marks } = sketch.value;
  for (const squares of places) {
    const old = marks.find((mark) => mark.kind === kind.value && covers(mark, squares));
    const isTurned = tool.value.isDirected && old?.squares[0] !== squares[0];
    marks = [...marks.filter((mark) => mark !== old), ...(old && !isTurned ? [] : [markOn(squares)])];
  }
  setMarks(marks);
}

function begin(squares: number[]): void {
  const old = marksOfKind().find((mark) => covers(mark, squares));
  put({ ...markOn(squares), numbers: old?.numbers ?? [] }, old);
}

function reshape(mark: Mark, squares: number[]): void {
  if (squares.length > 0) put({ ...mark, squares }, mark);
  else remove(mark);
}

function strokeCage(stroke: number[], side: number, open: Mark | undefined): void {
  const [first] = stroke;
  const under = marksOfKind().findLast((mark) => mark.squares.includes(first));
  const grown = [...new Set([...(open?.squares ?? []), ...stroke])];
  if (open?.squares.includes(first)) reshape(open, stroke.length > 1 ? grown : grown.filter((each) => each !== first));
  else if (stroke.length > 1) begin([...new Set(stroke)]);
  else if (under) take(under);
  else if (open?.squares.some((square) => touch(square, first, side))) reshape(open, grown);
  else begin(stroke);
}

function strokeLine(stroke: number[], side: number, open: Mark | undefined): void {
  const [first] = stroke;
  const end = open?.squares.at(-1) ?? first;
  const goesOn = stroke.length > 1 ? first === end : touch(end, first, side);
  const under = marksOfKind().findLast((mark) => mark.squares.includes(first));
  if (open && goesOn)
    reshape(
      open,
      stroke.reduce((line, square) => ledTo(line, square, side, true), open.squares),
    );
  else if (stroke.length > 1) begin(stroke);
  else if (under) take(under);
  else awaitSecond(first);
}

export function draw(drawn: number[]): void {
  const [side, { shape }, from] = [sideOf(sketch.value), tool.value, anchor.value];
  const open = unfinished.value;
  const [first] = drawn;
  const isSecondTap =
    from !== undefined && drawn.length === 1 && from !== first && (shape !== "line" || touch(from, first, side));
  const stroke = isSecondTap ? [from, first] : drawn;
  anchor.value = undefined;
  if (shape === "region") strokeRegion(stroke);
  else if (shape === "area") strokeCage(stroke, side, open);
  else if (shape === "line") strokeLine(stroke, side, open);
  else if (shape === "square") toggle([...new Set(stroke)].map((square) => [square]));
  else if (shape === "remove") remove(markAt(first));
  else if (shape === "edge") {
    const edges = stroke
      .slice(1)
      .map((square, at) => [stroke[at], square])
      .filter(([one, other]) => shareEdge(one, other, side));
    if (edges.length > 0) toggle(edges);
    else awaitSecond(first);
  } else {
    const span = spanOf(shape, stroke, side);
    if (span) begin(span);
    else awaitSecond(first);
  }
}
