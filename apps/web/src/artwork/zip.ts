// The page's artwork, as the book's worker makes it: the command line's files, in a zip.
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import { addDays, type Daily, distinct, type Seed } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { type Zippable, zipSync } from "fflate";
import { type ArtworkFormat, artworkFiles, type Fonts, type Painter, type Subject } from "../../book/index.js";
import { sendProgress } from "../shared/workers/progress.js";

type Recipe =
  | { readonly kind: "maze"; readonly options: maze.GenerateOptions }
  | { readonly kind: "fifteen"; readonly options: fifteen.GenerateOptions }
  | { readonly kind: "sudoku"; readonly options: sudoku.GenerateOptions };

/** The dailies from `first` on, or else a seed's puzzles. */
export type Source = { readonly kind: Recipe["kind"]; readonly first: Daily } | (Recipe & { readonly seed: Seed });

export interface Order {
  readonly source: Source;
  readonly count: number;
  readonly format: ArtworkFormat;
  readonly hasAnswers: boolean;
}

/** How many repeats in a row show that no puzzle is left. */
const MOST_REPEATS = 1000;

function dailyRecipe(kind: Recipe["kind"], daily: Daily): Recipe {
  if (kind === "maze") return { kind, options: maze.dailyOptions(daily) };
  return kind === "fifteen"
    ? { kind, options: fifteen.dailyOptions(daily) }
    : { kind, options: sudoku.dailyOptions(daily) };
}

function* dealt({ kind, options }: Recipe, seed = options.seed): Generator<Subject, void> {
  if (kind === "maze")
    for (const board of distinct(maze.generateMany({ ...options, seed }), ({ cells }) => cells.join(), MOST_REPEATS))
      yield { kind, board };
  else if (kind === "fifteen")
    for (const board of distinct(fifteen.generateMany({ ...options, seed }), ({ tiles }) => tiles.join(), MOST_REPEATS))
      yield { kind, board, goal: options.goal };
  else
    for (const board of distinct(
      sudoku.generateMany({ ...options, seed }),
      (each) => sudoku.format(each),
      MOST_REPEATS,
    ))
      yield { kind, board };
}

function* subjectsOf(source: Source): Generator<Subject> {
  if (!("first" in source)) {
    yield* dealt(source, source.seed);
    throw new Error("there are not so many different puzzles of this kind. Ask for fewer, or for a larger size.");
  }
  for (let days = 0; ; days++) {
    const [subject] = dealt(dailyRecipe(source.kind, { ...source.first, day: addDays(source.first.day, days) }));
    yield subject;
  }
}

const paint: Painter = async ({ box, paths }, width, height) => {
  const context =
    typeof OffscreenCanvas === "undefined"
      ? null
      : new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot make these PNG files. Choose SVG or PDF.");
  const colourOf = (grey: number): string => `rgb(${Array(3).fill(Math.round(grey * 255))})`;
  context.fillStyle = colourOf(1);
  context.fillRect(0, 0, width, height);
  context.scale(width / box.width, height / box.height);
  context.translate(-box.left, -box.top);
  context.miterLimit = 4;
  for (const { steps, fill, pen } of paths) {
    const path = new Path2D(steps.flat().join(" "));
    if (fill !== undefined) {
      context.fillStyle = colourOf(fill);
      context.fill(path);
    }
    if (!pen) continue;
    [context.strokeStyle, context.lineWidth, context.lineCap] = [colourOf(pen.grey), pen.width, pen.cap ?? "butt"];
    context.lineJoin = pen.cap === "round" ? "round" : "miter";
    context.setLineDash([...(pen.dashes ?? [])]);
    context.stroke(path);
  }
  const [{ data }, greys] = [context.getImageData(0, 0, width, height), new Uint8Array(width * height)];
  for (let at = 0; at < greys.length; at++) greys[at] = data[4 * at];
  return greys;
};

function filesOf({ source, format, ...run }: Order, fonts: Fonts): ReturnType<typeof artworkFiles> {
  const firstDay = "first" in source ? source.first.day : undefined;
  return artworkFiles(subjectsOf(source), { ...run, firstDay }, { format, fonts, paint });
}

/** The first puzzle and its answer, as SVG. */
export async function sampleOf(source: Source, fonts: Fonts): Promise<Uint8Array[]> {
  const sides: Uint8Array[] = [];
  for await (const { bytes } of filesOf({ source, count: 1, format: "svg", hasAnswers: true }, fonts))
    sides.push(bytes);
  return sides;
}

export async function zipOf(order: Order, fonts: Fonts): Promise<Uint8Array> {
  const { source, count, format, hasAnswers } = order;
  const [files, total]: [Zippable, number] = [{}, hasAnswers ? 2 * count : count];
  let done = 0;
  for await (const { ending, bytes } of filesOf(order, fonts)) {
    files[`${source.kind}${ending}.${format}`] = bytes;
    sendProgress({ done: ++done, total, count: `file ${done} of ${total}` });
  }
  // The other formats are compressed already.
  return zipSync(files, { level: format === "svg" ? 3 : 0 });
}
