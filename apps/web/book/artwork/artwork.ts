// Artwork: a file for each puzzle and each answer. Puzzle → drawing → outlines → bytes.
import { addDays } from "@puzzlestack/stack/puzzle";
import type { Fonts } from "../pdf/fonts.js";
import { drawingOf, type Side, type Subject } from "./drawings.js";
import { type ArtworkFormat, bytesOf, type Painter } from "./formats.js";
import { outliner } from "./outlines.js";

export interface ArtworkOptions {
  readonly format: ArtworkFormat;
  readonly fonts: Fonts;
  /** Only a PNG needs it. */
  readonly paint: Painter;
}

/** Gives a function that makes the file of a puzzle or its answer. That throws a `BookError` for what cannot be drawn. */
export function artworkMaker({
  format,
  fonts,
  paint,
}: ArtworkOptions): (subject: Subject, side: Side) => Promise<Uint8Array> {
  const outline = outliner(fonts);
  return (subject, side) => bytesOf(outline(drawingOf(subject, side)), format, paint);
}

export interface Run {
  readonly count: number;
  /** The files are dated from this day on, and otherwise numbered. */
  readonly firstDay?: string;
  readonly hasAnswers: boolean;
}

/** Each file of a run of puzzles, with what its name gains before the extension, such as "-03-answer". */
export async function* artworkFiles(
  subjects: Iterable<Subject>,
  { count, firstDay, hasAnswers }: Run,
  options: ArtworkOptions,
): AsyncGenerator<{ ending: string; bytes: Uint8Array }> {
  const make = artworkMaker(options);
  let done = 0;
  for (const subject of subjects) {
    const label = firstDay ? addDays(firstDay, done) : String(done + 1).padStart(String(count).length, "0");
    const ending = firstDay || count > 1 ? `-${label}` : "";
    yield { ending, bytes: await make(subject, "puzzle") };
    if (hasAnswers) yield { ending: `${ending}-answer`, bytes: await make(subject, "answer") };
    if (++done === count) return;
  }
}
