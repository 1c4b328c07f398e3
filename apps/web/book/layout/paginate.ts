// Decides what stands on which page, for one width of gutter.
import type { Contents, OwnPage } from "../contents.js";
import type { Bookmark, Pages } from "../page.js";
import { type Answer, answerBlocks } from "./answers.js";
import { after, type Block, flow, heightOf, type Leaf } from "./blocks.js";
import type { Card } from "./card.js";
import type { Frame } from "./frame.js";
import { contentsPages, logoBlocks, ownPages, type Part, titleLeaves } from "./front.js";
import { seedLine } from "./furniture.js";
import type { Code } from "./qr.js";
import { heading, opening, sectionPages } from "./section.js";

export interface Pagination extends Pick<Pages, "bookmarks" | "places"> {
  readonly leaves: readonly Leaf[];
}

interface Place {
  page: number;
  answerPage?: number;
}

const BLANK: Leaf = { blocks: [], isBare: true };

const range = ({ say }: Frame, first: number, last: number): string =>
  first === last ? say("puzzle", { number: first }) : say("puzzles", { first, last });

/** `codes` has the QR code of each puzzle, in the order of their numbers. */
export function paginate(frame: Frame, contents: Contents, codes: readonly (Code | undefined)[]): Pagination {
  const isBook = contents.form === "book";
  const seed = contents.isUncredited ? undefined : contents.seed;
  const places: Place[] = [];
  const { say } = frame;
  const answersHeading = heading(frame, say("answers"));

  const sections = contents.sections.map((section, at) => {
    const first = places.length;
    const cards = section.entries.map(({ label, puzzle, answer }): Card => {
      const place: Place = { page: 0 };
      const number = places.push(place);
      const text = (page: string): string => say("answer-page", { page });
      const pointer = answer === undefined ? undefined : { text, page: () => place.answerPage ?? 0 };
      const onPage = (page: number): void => void Object.assign(place, { page });
      return { number, label, drawing: puzzle, code: codes[number - 1], pointer, onPage };
    });
    // Sheets have no title page, so the first one carries what would stand there.
    const isFront = !isBook && at === 0;
    const titles = [...new Set([...(isFront ? [contents.title, contents.subtitle ?? ""] : []), section.title])];
    const longSeed = isFront && seed && !seedLine(frame, seed) ? [say("seed", { seed })] : [];
    const owners = isFront ? [contents.author, contents.copyright].flatMap((text) => text || []) : [];
    const words = [...owners, ...section.rules, ...longSeed];
    const logo = isFront ? logoBlocks(frame, contents.logo, frame.design.isCentred) : [];
    const head = [...logo, ...after(frame.gap / 2, opening(frame, titles, words))];
    const { pages, scales } = sectionPages(frame, section, head, cards, at);

    const answers = section.entries.flatMap(({ answer }, index): Answer[] => {
      if (answer === undefined) return [];
      const place = places[first + index];
      const pointer = { text: (page: string) => say("puzzle-page", { page }), page: () => place.page };
      const onPage = (answerPage: number): void => void Object.assign(place, { answerPage });
      return [{ number: first + index + 1, label: "", answer, scale: scales[index], pointer, onPage }];
    });
    const note = range(frame, first + 1, places.length);
    const subheading = contents.sections.length > 1 ? section.title : "";
    return {
      pages,
      head: section.title,
      title: section.title || note,
      note: section.title && note,
      answers: answerBlocks(frame, subheading, answers, heightOf(answersHeading)),
      firstAnswer: answers.length ? places[answers[0].number - 1] : undefined,
    };
  });

  const answers = sections.flatMap((section) => section.answers);
  const answerPages = answers.length ? flow([...answersHeading, ...answers], frame.height) : [];
  const back = answers.length ? [{ pages: answerPages, head: say("answers"), title: say("answers"), note: "" }] : [];
  const starts: number[] = [];
  const own = (place: OwnPage["place"]) =>
    (contents.ownPages ?? [])
      .filter((page) => (page.place ?? "front") === place && (page.title || page.text))
      .map((page) => ({ pages: ownPages(frame, page), head: page.title ?? "", title: page.title ?? "", note: "" }));
  const front = own("front").filter(({ title }) => title);
  // A page with no title, such as a dedication, comes before the contents.
  const dedications = own("front").filter(({ title }) => !title);
  const parts = [...front, ...sections, ...back, ...own("back")].map(
    (part, at) => ({ ...part, page: () => starts[at] }) satisfies Part,
  );

  const leaves = isBook ? titleLeaves(frame, contents) : [];
  const evenUp = (): void => void (isBook && leaves.length % 2 && leaves.push(BLANK));
  /** A part of a book opens on a right-hand page, which has no running head. */
  const open = (pages: readonly Block[][], head: string, isBare = false): number => {
    evenUp();
    for (const [at, blocks] of pages.entries()) {
      const page = leaves.push({ blocks, head: at ? head : undefined, isBare });
      for (const block of blocks) block.onPage?.(page);
    }
    return leaves.length - pages.length + 1;
  };
  for (const { pages } of dedications) open(pages, "", true);
  const bookmarks: Bookmark[] = isBook
    ? [
        {
          title: say("contents"),
          page: open(
            contentsPages(
              frame,
              parts.filter(({ title }) => title),
            ),
            say("contents"),
          ),
        },
      ]
    : [];
  for (const { pages, head } of parts) starts.push(open(pages, head));
  evenUp();

  const children = sections.flatMap(({ title, firstAnswer }) =>
    firstAnswer?.answerPage ? { title, page: firstAnswer.answerPage } : [],
  );
  for (const [at, { title, page }] of parts.entries()) {
    if (title)
      bookmarks.push({
        title,
        page: page(),
        ...(at === front.length + sections.length && children.length > 1 && { children }),
      });
  }
  return { leaves, bookmarks, places };
}
