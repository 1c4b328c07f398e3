// What is written in and round a drawing's squares: marks, a path, distances, or something that is refused.
import { describe, indexOf, type Layout, SOLID, type Square } from "../../../model/maze.js";
import { hasText, type Line, type ParseOptions, type TextReading, textError } from "../../source.js";
import { Marks, unknownMark } from "../marks.js";
import type { Frame } from "./frame.js";

interface Label {
  readonly text: string;
  readonly line: Line;
  readonly offset: number;
  readonly square: Square;
  /** "edge" is in a gap of the border or just outside it, and "between" is in the gap between two rows. */
  readonly lies: "inside" | "edge" | "between";
}

/** Anything but walls, and the dots and arrows of a path. */
const LABEL = /#+|[\p{L}\d]+(?:\.\d+)?|[^\s|/*.·∙•●░+_<>^\u2190-\u21ff\u2500-\u257f-]/gu;
const START = /^(SS?|start)$/i;
const FINISH = /^([FEG]|FF|EE|GG|finish|end|exit|goal)$/i;
const ONLY_MARKS = /^[\sSFEGv^\u2190-\u2193]*$/;
/** Distances are written in digits, or in small letters too. A path may be in o, v or x. */
const ANNOTATION = /^([\d.a-z]{1,2}|\d[\d.e]*|O)$/;
/** So many different annotations are no marks. */
const MANY = 3;

/** The line next to a wall belongs to the drawing if it has only marks. */
const marksBeside = (line?: Line): Line[] => (line && hasText(line) && ONLY_MARKS.test(line.text) ? [line] : []);

function* labelsOf({ indent, pitch, columns, postLines, bands, above, below }: Frame): Generator<Label> {
  const right = indent + columns * pitch;
  function* labelsIn(line: Line, row: number, lies: Label["lies"], hasPosts = false): Generator<Label> {
    const text = hasPosts ? line.text.replace(/[oO]/g, " ") : line.text;
    for (const { 0: label, index: offset } of text.matchAll(LABEL)) {
      const isOutside = offset < indent || offset > right;
      if (isOutside && !/^[SFEG]$/.test(label)) continue;
      if (hasPosts && !isOutside && (offset - indent) % pitch === 0 && label.length === 1)
        throw textError(
          line,
          offset,
          "this mark stands on a post. Put it in a square, or name a grid's walls with --wall.",
        );
      const column = Math.min(columns - 1, Math.max(0, Math.floor((offset - indent) / pitch)));
      yield {
        text: label,
        line,
        offset,
        square: { row, column },
        lies: isOutside && lies === "inside" ? "edge" : lies,
      };
    }
  }
  const last = bands.length - 1;
  for (const [row, band] of bands.entries()) for (const line of band) yield* labelsIn(line, row, "inside");
  for (const [row, line] of postLines.entries())
    yield* labelsIn(line, Math.min(row, last), row === 0 || row > last ? "edge" : "between", true);
  for (const line of marksBeside(above.at(-1))) yield* labelsIn(line, 0, "edge");
  for (const line of marksBeside(below[0])) yield* labelsIn(line, last, "edge");
}

/** Distances differ by one across a passage, and the squares' own numbers never repeat. Other numbers are costs. */
function refuseCosts(numbers: ReadonlyMap<number, number>, first: Label, { columns, hasWallLeft }: Frame): void {
  const values = new Set(numbers.values());
  if (values.has(0) || values.size === numbers.size || values.size === 1) return;
  for (const [index, value] of numbers) {
    const [column, left] = [index % columns, numbers.get(index - 1)];
    if (
      column === 0 ||
      left === undefined ||
      Math.abs(left - value) === 1 ||
      hasWallLeft((index - column) / columns, column)
    )
      continue;
    const advice = 'Costs are read below a maze, under the line "costs:", as the native and plus formats write them.';
    throw textError(
      first.line,
      first.offset,
      `the numbers in the squares are not distances, and may be costs. ${advice}`,
    );
  }
}

/** The labels that might mean something, by their text: the first few of each. Fills the solid squares. */
function collect(frame: Frame, layout: Layout): Map<string, Label[]> {
  const byText = new Map<string, Label[]>();
  const numbers = new Map<number, number>();
  let firstNumber: Label | undefined;
  for (const label of labelsOf(frame)) {
    const { text, square, lies } = label;
    if (text[0] === "#" && lies === "inside") {
      layout.cells[indexOf(layout, square)] = SOLID;
      continue;
    }
    if (Number.isFinite(Number(text)) && numbers.size < 100_000) {
      firstNumber ??= label;
      numbers.set(indexOf(layout, square), Number(text));
    }
    if (ANNOTATION.test(text) && byText.size > 100) continue;
    const same = byText.get(text) ?? [];
    if (same.length < 2 || FINISH.test(text)) same.push(label);
    byText.set(text, same);
  }
  if (firstNumber) refuseCosts(numbers, firstNumber, frame);
  return byText;
}

/** A mark inside a square counts before one at the edge. */
function choose(labels: readonly Label[], isGiven: boolean, flag: string): readonly Label[] {
  const [inside, edge] = ["inside", "edge"].map((place) => labels.filter(({ lies }) => lies === place));
  const chosen = inside.length > 0 ? inside : edge;
  if (chosen.length > 0 || labels.length === 0 || isGiven) return chosen;
  const [{ line, offset, square }] = labels;
  const squares = `${describe({ ...square, row: square.row - 1 })} and ${describe(square)}`;
  throw textError(line, offset, `this mark stands between ${squares}. Choose one with ${flag}.`);
}

export function readContents(
  frame: Frame,
  layout: Layout,
  options: ParseOptions,
): Omit<TextReading, "layout" | "openings"> {
  const byText = collect(frame, layout);
  const texts = [...byText.keys()];
  // Small letters are distances, unless they are the only annotations there are.
  const isAnnotated = texts.some((text) => ANNOTATION.test(text) && !/^[sfegovxO]$/.test(text));
  const hasCapitals = texts.some((text) => /^[SFEG]$/.test(text));
  const take = (pattern: RegExp): Label[] =>
    texts
      .filter((text) => pattern.test(text) && !((isAnnotated || hasCapitals) && ANNOTATION.test(text)))
      .flatMap((text) => {
        const labels = byText.get(text) ?? [];
        byText.delete(text);
        return labels;
      });
  const isAToB = !hasCapitals && byText.get("A")?.length === 1 && byText.get("B")?.length === 1;
  const marks = new Marks();
  for (const { square, line, offset } of choose(take(isAToB ? /^A$/ : START), Boolean(options.start), "--start"))
    marks.addStart(square, line, offset);
  for (const { square } of choose(take(isAToB ? /^B$/ : FINISH), Boolean(options.finishes), "--finish"))
    marks.finishes.push(square);

  const others = [...byText.values()];
  const areEndsGiven = Boolean(options.start || options.finishes);
  const stranger = others.find((same) => !ANNOTATION.test(same[0].text) && (same.length > 1 || !areEndsGiven))?.[0];
  if (stranger) {
    const advice =
      "Write S for the start, F for a finish, # for a solid square and * for a path, or give --start and --finish.";
    throw textError(
      stranger.line,
      stranger.offset,
      `${JSON.stringify(stranger.text.slice(0, 20))} has no meaning in a drawing. ${advice}`,
    );
  }
  const lone = others.length < MANY ? others.find(({ length }) => length === 1)?.[0] : undefined;
  return {
    start: marks.start,
    finishes: marks.finishes,
    unknownMark: lone && unknownMark(lone.text, lone.line, lone.offset),
    rest: restOf(frame),
  };
}

/** The lines round the drawing, and any words in its margins. */
function restOf({ indent, pitch, columns, postLines, bands, above, below }: Frame): Line[] {
  const marked = [...marksBeside(above.at(-1)), ...marksBeside(below[0])];
  const margins = [...postLines, ...bands.flat()]
    .map((line) => ({
      ...line,
      text: `${line.text.slice(0, indent)} ${line.text.slice(indent + columns * pitch + 1)}`,
    }))
    .filter(({ text }) => /\p{L}{2}/u.test(text));
  return [...above, ...margins, ...below].filter((line) => !marked.includes(line));
}
