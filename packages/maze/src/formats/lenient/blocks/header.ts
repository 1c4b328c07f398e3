// Lines for the size, start and finish beside a block grid. Courses count from 0 or 1, and put either axis first.
import { describe, isFloor, type Layout, type Square } from "../../../model/maze.js";
import { type Line, type ParseOptions, textError } from "../../source.js";

type Pair = readonly number[];

interface Header {
  readonly line: Line;
  readonly size?: Pair;
  readonly start?: Pair;
  readonly finish?: Pair;
}

const numbersIn = (text: string): number[] => (text.replace(/(#|\/\/).*/, "").match(/\d+/g) ?? []).map(Number);
const isBare = ({ text }: Line): boolean => /^[\s"(]*\d[\d\s,;x×"()]*((#|\/\/).*)?$/i.test(text);

function findHeader(lines: readonly Line[]): Header | undefined {
  const labelled = (label: string): { line: Line; pair: Pair } | undefined => {
    const pattern = new RegExp(`\\b(?:${label})[\\s:=(",;]+(?:at )?\\(?(\\d+)[\\s,;x×]+(\\d+)`, "i");
    const line = lines.find(({ text }) => pattern.test(text));
    return line && { line, pair: pattern.exec(line.text)?.slice(1).map(Number) ?? [] };
  };
  const [size, start, finish] = ["size", "start|entrance|entry", "finish|end|goal|exit"].map(labelled);
  const bare = lines.filter(isBare);
  const numbers = bare.flatMap(({ text }) => numbersIn(text));
  const line = (start ?? finish)?.line;
  if (line) return { line, size: size?.pair, start: start?.pair, finish: finish?.pair };
  if (numbers.length < 4 || numbers.length > 6) return undefined;
  const sides = numbers.slice(0, -4);
  const [first, second = first] = sides;
  const ends = { start: numbers.slice(-4, -2), finish: numbers.slice(-2) };
  return { line: bare[0], size: sides.length > 0 ? [first, second] : undefined, ...ends };
}

function isColumnsFirst({ line, size }: Header, { rows, columns }: Layout, options: ParseOptions): boolean {
  const fits = (height: number, width: number): boolean => !size || (size[0] === height && size[1] === width);
  if (!fits(rows, columns) && !fits(columns, rows))
    throw textError(line, 0, `the size is given as ${size?.join(" by ")}, but the grid is ${rows} by ${columns}.`);
  return Boolean(options.columnsFirst) || !fits(rows, columns);
}

/** The ends that `lines` give, by the one numbering that puts them on floor. */
export function readHeader(
  lines: readonly Line[],
  layout: Layout,
  options: ParseOptions,
): { start?: Square; finish?: Square } {
  const header = findHeader(lines);
  if (!header) return {};
  const expected = isColumnsFirst(header, layout, options);
  for (const columnsFirst of options.columnsFirst ? [true] : [expected, !expected]) {
    const fitting = [0, 1]
      .map((base) => {
        const [start, finish] = [header.start, header.finish].map(
          (pair) => pair && { row: pair[columnsFirst ? 1 : 0] - base, column: pair[columnsFirst ? 0 : 1] - base },
        );
        const ends = [start, finish].filter((end) => end !== undefined);
        return { base, start, finish, ends, words: `from ${base}: ${ends.map(describe).join(" to ")}` };
      })
      .filter(({ ends }) => ends.every((end) => isFloor(layout, end)));
    if (fitting.length > 1) {
      const choices = fitting.map(({ words }) => words).join("; or ");
      throw textError(header.line, 0, `the ends are on floor by either count (${choices}). Give --start and --finish.`);
    }
    if (fitting.length === 0) continue;
    const order = columnsFirst ? "column, row" : "row, column";
    options.onNote?.(`The header is read as ${order} from ${fitting[0].base}, which puts its ends on floor.`);
    return fitting[0];
  }
  throw textError(header.line, 0, "counted from 0 or from 1, the start or finish is in a wall or outside the maze.");
}
