import { useSignal } from "@preact/signals";
import { type ComponentChildren, type JSX, render } from "preact";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { bound, chosen, Select, Switch } from "../ui/controls.js";
import { useWindowEvent } from "../ui/events.js";
import { Action, Sheet } from "../ui/sheet.js";
import type { OnProgress } from "../workers/progress.js";

/** A puzzle for paper, with its pictures as SVG. */
export interface Printable {
  readonly caption: string;
  readonly puzzle: string;
  readonly answer: string;
}

/** The picture is inline, since the browser's own Print does not wait for an image to load. */
function Figure({ caption, svg }: { caption: string; svg: string }): JSX.Element {
  const html = svg.replace("<svg ", '<svg preserveAspectRatio="xMidYMin" ');
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <div dangerouslySetInnerHTML={{ __html: html }} />
    </figure>
  );
}

function pages(items: readonly Printable[], side: "puzzle" | "answer", perPage: number): JSX.Element[] {
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) => (
    <section key={`${side} ${page}`} data-per-page={perPage}>
      <h2>Puzzlestack · {side === "puzzle" ? "Puzzles" : "Answers"}</h2>
      {items.slice(page * perPage, (page + 1) * perPage).map((item, place) => (
        <Figure key={place} caption={`${page * perPage + place + 1}. ${item.caption}`} svg={item[side]} />
      ))}
    </section>
  ));
}

/** The sheets take the page's place on paper until printing is over. */
function layPaper(content: ComponentChildren): void {
  document.querySelector(".paper")?.remove();
  const paper = document.body.appendChild(Object.assign(document.createElement("div"), { className: "paper" }));
  render(content, paper);
  addEventListener("afterprint", () => paper.remove(), { once: true });
}

interface PrintProps<G extends Playable> {
  readonly session: Session<G>;
  readonly make: (count: number, onProgress: OnProgress) => Promise<Printable[]>;
  /** The board as SVG, if it does not print well as it stands on the page. */
  readonly draw?: () => string;
  readonly children: ComponentChildren;
}

export function PrintSheet<G extends Playable>({ session, make, draw, children }: PrintProps<G>): JSX.Element {
  const [count, perPage, hasAnswers] = [useSignal(4), useSignal(4), useSignal(true)];
  const layOut = (items: Printable[]): void => {
    layPaper([
      ...pages(items, "puzzle", perPage.value),
      ...(hasAnswers.value ? pages(items, "answer", perPage.value) : []),
    ]);
    print();
  };
  useWindowEvent("beforeprint", () => {
    if (!draw || !session.hasGame || document.querySelector(".paper")) return;
    layPaper(
      <section data-per-page={1}>
        <h2>Puzzlestack</h2>
        <Figure caption={session.record.title} svg={draw()} />
      </section>,
    );
  });
  return (
    <Sheet name="print" title="Print">
      <Action label="Print the one on screen" onClick={() => print()} />
      <h3>Or new puzzles</h3>
      {children}
      <Select label="How many" choices={[1, 2, 4, 6, 8, 12, 24]} {...chosen(count)} />
      <Select label="On each page" choices={[1, 2, 4, 6]} {...chosen(perPage)} />
      <Switch label="Answers on later pages" {...bound(hasAnswers)} />
      <Action
        label="Print"
        isPrimary
        onClick={() =>
          session.work.run("Making the sheets", (onProgress) => make(count.value, onProgress), layOut, true)
        }
      />
    </Sheet>
  );
}
