import { computed, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import * as v from "valibot";
import type { SectionDraft } from "../../../book/index.js";
import { PAPERS } from "../../../book/index.js";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { download } from "../storage/download.js";
import { setting } from "../storage/setting.js";
import { bound, chosen, Select, Switch } from "../ui/controls.js";
import { Action, Sheet } from "../ui/sheet.js";
import { plural } from "../ui/words.js";
import { newSeed, PAPER_NAMES, printer } from "../workers/book.js";
import type { OnProgress } from "../workers/progress.js";

const PAPER_CHOICES = Object.keys(PAPER_NAMES) as (keyof typeof PAPER_NAMES)[];
const paper = setting("print.paper", v.picklist(PAPER_CHOICES), "a4");
export const paperSize = computed(() => PAPERS[paper.value]);
const PER_PAGE = [1, 2, 4, 6];

/** The puzzles to make, as a section of a book's plan, with any file that it names. */
export interface PrintOrder {
  readonly section: SectionDraft;
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

interface Sheets {
  readonly bytes: Uint8Array;
  readonly pages: number;
  readonly name: string;
  /** The puzzles on a page, if as many as were asked for would be too small. */
  readonly fewer: number | undefined;
}

interface PrintProps<G extends Playable> {
  readonly session: Session<G>;
  readonly order: () => PrintOrder | Promise<PrintOrder>;
  readonly children: ComponentChildren;
}

export function PrintSheet<G extends Playable>({ session, order, children }: PrintProps<G>): JSX.Element {
  const [count, perPage, hasAnswers] = [useSignal(4), useSignal(4), useSignal(true)];
  const make = async (onProgress: OnProgress): Promise<Sheets> => {
    const { section, files = {} } = await order();
    const [seed, asked] = [newSeed(), perPage.value];
    const makeWith = async (perPage: number): Promise<Sheets> => {
      // With the seed as its own, the section deals what `generate` does.
      const sections = [{ ...section, count: count.value, perPage, seed }];
      const plan = { form: "sheets", paper: paper.value, answers: hasAnswers.value, seed, sections };
      const made = await printer.call((api) => api.make(plan, files), onProgress);
      if (!("faults" in made))
        return { ...made, name: `${section.kind}-${seed}.pdf`, fewer: perPage < asked ? perPage : undefined };
      const [{ field, message }] = made.faults;
      if (field.endsWith(".perPage") && perPage > 1) return makeWith(PER_PAGE[PER_PAGE.indexOf(perPage) - 1]);
      throw new Error(message);
    };
    return makeWith(asked);
  };
  const save = ({ bytes, pages, name, fewer }: Sheets): void => {
    download(name, bytes, "application/pdf");
    const why = fewer ? `, at ${fewer} to a page so that they can be read` : "";
    session.messages.say(`Saved ${name}, with ${plural(pages, "page")}${why}. Open it to print.`);
  };
  return (
    <Sheet name="print" title="Print">
      <Action label="Print the one on screen" onClick={() => print()} />
      <h3>Or new puzzles</h3>
      {children}
      <Select label="How many" choices={[1, 2, 4, 6, 8, 12, 24, 30]} {...chosen(count)} />
      <Select label="On each page" choices={PER_PAGE} {...chosen(perPage)} />
      <Select label="Paper" choices={PAPER_CHOICES} name={(name) => PAPER_NAMES[name]} {...chosen(paper)} />
      <Switch label="Answers on later pages" {...bound(hasAnswers)} />
      <Action label="Download PDF" isPrimary onClick={() => session.work.run("Making the sheets", make, save, true)} />
      <a class="button" href="#/book">
        Make a whole book
      </a>
    </Sheet>
  );
}
