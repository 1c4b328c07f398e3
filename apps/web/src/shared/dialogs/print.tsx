import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import * as v from "valibot";
import type { SectionDraft } from "../../book/plan/plan.js";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { download } from "../storage/download.js";
import { setting } from "../storage/setting.js";
import { bound, chosen, Select, Switch } from "../ui/controls.js";
import { Action, Sheet } from "../ui/sheet.js";
import { plural } from "../ui/words.js";
import { newSeed, PAPER_NAMES, printer } from "../workers/book.js";
import type { OnProgress } from "../workers/progress.js";

const PAPERS = Object.keys(PAPER_NAMES) as (keyof typeof PAPER_NAMES)[];
const paper = setting("print.paper", v.picklist(PAPERS), "a4");

/** The puzzles to make, as a section of a book's plan, with any file that it names. */
export interface PrintOrder {
  readonly section: SectionDraft;
  readonly files?: Readonly<Record<string, Uint8Array>>;
}

interface PrintProps<G extends Playable> {
  readonly session: Session<G>;
  readonly order: () => PrintOrder | Promise<PrintOrder>;
  readonly children: ComponentChildren;
}

export function PrintSheet<G extends Playable>({ session, order, children }: PrintProps<G>): JSX.Element {
  const [count, perPage, hasAnswers] = [useSignal(4), useSignal(4), useSignal(true)];
  const make = async (onProgress: OnProgress): Promise<{ bytes: Uint8Array; pages: number; name: string }> => {
    const { section, files = {} } = await order();
    const seed = newSeed();
    // With the seed as its own, the section deals what `generate` does.
    const sections = [{ ...section, count: count.value, perPage: perPage.value, seed }];
    const plan = { form: "sheets", paper: paper.value, answers: hasAnswers.value, seed, sections };
    const made = await printer.call((api) => api.make(plan, files), onProgress);
    if ("faults" in made) throw new Error(made.faults[0].message);
    return { ...made, name: `${section.kind}-${seed}.pdf` };
  };
  const save = ({ bytes, pages, name }: Awaited<ReturnType<typeof make>>): void => {
    download(name, bytes, "application/pdf");
    session.messages.say(`Saved ${name}, with ${plural(pages, "page")}. Open it to print.`);
  };
  return (
    <Sheet name="print" title="Print">
      <Action label="Print the one on screen" onClick={() => print()} />
      <h3>Or new puzzles</h3>
      {children}
      <Select label="How many" choices={[1, 2, 4, 6, 8, 12, 24, 30]} {...chosen(count)} />
      <Select label="On each page" choices={[1, 2, 4, 6]} {...chosen(perPage)} />
      <Select label="Paper" choices={PAPERS} name={(name) => PAPER_NAMES[name]} {...chosen(paper)} />
      <Switch label="Answers on later pages" {...bound(hasAnswers)} />
      <Action label="Download PDF" isPrimary onClick={() => session.work.run("Making the sheets", make, save, true)} />
      <a class="button" href="#/book">
        Make a whole book
      </a>
    </Sheet>
  );
}
