// The maze that a drawing of thin walls shows.

import { carve, checkSize, type Layout, LEFT, SOLID, type Square, UP, walledLayout } from "../../../model/maze.js";
import { withStars } from "../../../model/way-marks.js";
import { count, type ParseOptions, placeIn, type TextReading, textError } from "../../source.js";
import { readContents } from "./contents.js";
import type { Frame } from "./frame.js";

const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

/** What lies between two drawings looks like a corridor that is open at both ends, and all but shut along its sides. */
function refuseSecond({ columns, bands, postLines, indent, pitch, hasWallAbove, hasWallLeft }: Frame): void {
  const rows = bands.length;
  const findCorridor = (
    lanes: number,
    length: number,
    crosses: Frame["hasWallLeft"],
    lines: Frame["hasWallLeft"],
  ): number | undefined =>
    upTo(lanes - 1).find(
      (lane) =>
        lane > 0 &&
        !crosses(lane, 0) &&
        upTo(length + 1).every((at) => !crosses(lane, at)) &&
        [lane, lane + 1].every((side) => upTo(length).filter((at) => !lines(side, at)).length <= 1),
    );
  const row = findCorridor(rows, columns, hasWallLeft, hasWallAbove);
  const column = findCorridor(
    columns,
    rows,
    (lane, at) => hasWallAbove(at, lane),
    (lane, at) => hasWallLeft(at, lane),
  );
  if (row === undefined && column === undefined) return;
  const line = postLines[row === undefined ? 0 : row + 1];
  throw textError(
    line,
    indent + (column === undefined ? 0 : (column + 1) * pitch),
    "this begins a second drawing. Give one maze at a time.",
  );
}

/** Opens the passages, and returns the squares at gaps in the border. */
function openWalls({ hasWallAbove, hasWallLeft }: Frame, layout: Layout): Square[] {
  const { rows, columns, cells } = layout;
  const openings: Square[] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const [isOpenAbove, isOpenLeft] = [!hasWallAbove(row, column), !hasWallLeft(row, column)];
      if (cells[index] & SOLID) continue;
      if (isOpenAbove && row > 0 && !(cells[index - columns] & SOLID)) carve(layout, index, UP);
      if (isOpenLeft && column > 0 && !(cells[index - 1] & SOLID)) carve(layout, index, LEFT);
      const leadsOut =
        (isOpenAbove && row === 0) ||
        (isOpenLeft && column === 0) ||
        (column === columns - 1 && !hasWallLeft(row, columns)) ||
        (row === rows - 1 && !hasWallAbove(rows, column));
      if (leadsOut) openings.push({ row, column });
    }
  }
  return openings;
}

export function readFrame(frame: Frame, options: ParseOptions): TextReading {
  checkSize(frame.bands.length, frame.columns, placeIn(frame.postLines[0]));
  refuseSecond(frame);
  const layout = walledLayout(frame.bands.length, frame.columns);
  const contents = readContents(frame, layout, options);
  const openings = openWalls(frame, layout);
  if (options.onAnswer) {
    const right = frame.indent + frame.columns * frame.pitch + 1;
    const lines = frame.postLines.flatMap((line, row) => [line, ...(frame.bands[row] ?? [])]);
    const drawn = withStars(lines.map(({ text }) => text.slice(frame.indent, right)));
    if (drawn) options.onAnswer(drawn.join("\n"));
  }
  if (openings.length > 2)
    options.onNote?.(`The outside is always walled: closed ${count(openings.length, "gap")} in it.`);
  return { layout, openings, ...contents };
}
