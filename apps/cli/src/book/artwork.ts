// Writes artwork. It loads only when some is asked for.
import * as books from "@puzzlestack/web/book";
import { checkWritable, withEnding } from "../shared/destination.js";
import { plural } from "../shared/output.js";
import { note, UsageError } from "../shared/report.js";
import { allOrNone, deliver } from "../shared/save-file.js";
import { fonts } from "./book.js";

const paint: books.Painter = async (outlines, width, height) => {
  const { default: sharp } = await import("sharp");
  const svg = Buffer.from(books.svgOf(outlines, [width, height]));
  // It is our own, and a large maze's path is longer than sharp takes from strangers.
  return sharp(svg, { unlimited: true }).flatten({ background: "#fff" }).extractChannel(0).raw().toBuffer();
};

async function saving(
  format: books.ArtworkFormat,
  work: (options: books.ArtworkOptions) => Promise<void>,
): Promise<void> {
  const options = { format, paint, fonts: await fonts() };
  await allOrNone(() => work(options)).catch((error: unknown) => {
    throw error instanceof books.BookError ? new UsageError(error.message) : error;
  });
}

/** New puzzles, in files that are named after `output`. */
export async function saveRun(
  subjects: Iterable<books.Subject>,
  run: books.Run,
  output: string,
  format: books.ArtworkFormat,
): Promise<void> {
  const names: string[] = [];
  await saving(format, async (options) => {
    for await (const { ending, bytes } of books.artworkFiles(subjects, run, options)) {
      const name = checkWritable(withEnding(output, ending));
      await deliver(name, [bytes]);
      names.push(name);
    }
  });
  if (names.length > 1) note(`Wrote ${plural(names.length, "file")}, from ${names[0]} to ${names.at(-1)}.`);
  else if (names[0] !== output) note(`Wrote ${names[0]}.`);
}

/** One side of each puzzle, in the file that is named with it. */
export function saveEach(
  files: readonly (readonly [name: string, subject: books.Subject])[],
  side: books.Side,
  format: books.ArtworkFormat,
): Promise<void> {
  return saving(format, async (options) => {
    const make = books.artworkMaker(options);
    for (const [name, subject] of files) await deliver(name, [await make(subject, side)]);
  });
}
