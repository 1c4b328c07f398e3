// What a stroke does, with each shape of tool.
import { changeDraft, sketch } from "./draft.js";
import { anchor, awaitSecond, isNextGroup, kind, put, remove, setMarks, take, tool, unfinished } from "./hand.js";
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
  // A row or column has a clue on each side.
  const isSame = (mark: Mark): boolean =>
    covers(mark, squares) && (tool.value.shape !== "side" || mark.squares[0] === squares[0]);
  const old = marksOfKind().find(isSame);
  // A line has the table of the last one, until it is given its own.
  const { table, name } = old ?? marksOfKind().at(-1) ?? {};
  put({ ...markOn(squares), numbers: old?.numbers ?? [], table, name }, old);
}

function reshape(mark: Mark, squares: readonly number[]): void {
  if (squares.length > 0) put({ ...mark, squares }, mark);
  else remove(mark);
}

/** Squares join the last group of the clue in hand. A drag that starts outside that group begins the next. */
function strokeGroups(stroke: number[], open: Mark | undefined): void {
  const [first] = stroke;
  const drawn = [...new Set(stroke)];
  if (!open) {
    const under = stroke.length === 1 && marksOfKind().findLast((mark) => mark.squares.includes(first));
    if (under) take(under);
    else put({ ...markOn(drawn), groups: [drawn.length] });
    return;
  }
  const rest = [...open.squares];
  const groups = (open.groups ?? [rest.length]).map((length) => rest.splice(0, length));
  const last = groups[groups.length - 1];
  const isInLast = last.includes(first);
  if (isNextGroup.value || (stroke.length > 1 && !isInLast)) groups.push(drawn);
  else if (stroke.length === 1 && isInLast) last.splice(last.indexOf(first), 1);
  else last.push(...drawn.filter((square) => !last.includes(square)));
  if (groups.flat().length === 0) remove(open);
  else put({ ...open, squares: groups.flat(), groups: groups.map(({ length }) => length).filter(Boolean) }, open);
}

/** Squares in fog are cleared, and clear ones covered again. */
function strokeFog(stroke: number[]): void {
  const { fog = [] } = sketch.value;
  const next = fog.includes(stroke[0]) ? fog.filter((square) => !stroke.includes(square)) : [...fog, ...stroke];
  changeDraft({ ...sketch.value, fog: [...new Set(next)] });
}

function strokeCage(stroke: number[], side: number, open: Mark | undefined): void {
  const [first] = stroke;
  const under = marksOfKind().findLast((mark) => mark.squares.includes(first));
  const grown = [...new Set([...(open?.squares ?? []), ...stroke])];
  // A killer has many cages, and a tap apart begins the next.
  const mayScatter = kind.value !== "cage";
  if (open?.squares.includes(first)) reshape(open, stroke.length > 1 ? grown : grown.filter((each) => each !== first));
  else if (stroke.length > 1) begin([...new Set(stroke)]);
  else if (under) take(under);
  else if (open && (mayScatter || open.squares.some((square) => touch(square, first, side)))) reshape(open, grown);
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
  else if (shape === "fog") strokeFog(stroke);
  else if (tool.value.hasGroups) strokeGroups(stroke, open);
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
