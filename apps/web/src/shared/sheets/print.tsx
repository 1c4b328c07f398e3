import { useSignal } from "@preact/signals";
import { type ComponentChildren, type JSX, render } from "preact";
import type { Playable } from "../rules.js";
import type { Table } from "../table.js";
import { bound, chosen, Select, Switch } from "../ui/controls.js";
import { Action, Sheet } from "../ui/sheet.js";

/** A puzzle for paper, with its pictures as SVG. */
export interface Printable {
  readonly caption: string;
  readonly puzzle: string;
  readonly answer: string;
}

function pages(items: readonly Printable[], side: "puzzle" | "answer", perPage: number): JSX.Element[] {
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) => (
    <section key={`${side} ${page}`} data-per-page={perPage}>
      <h2>Puzzlestack · {side === "puzzle" ? "Puzzles" : "Answers"}</h2>
      {items.slice(page * perPage, (page + 1) * perPage).map((item, place) => (
        <figure key={place}>
          <figcaption>
            {page * perPage + place + 1}. {item.caption}
          </figcaption>
          <img alt="" src={`data:image/svg+xml,${encodeURIComponent(item[side])}`} />
        </figure>
      ))}
    </section>
  ));
}

/** The sheets take the page's place on paper until printing is over. */
async function printSheets(content: JSX.Element[]): Promise<void> {
  document.querySelector(".paper")?.remove();
  const paper = document.body.appendChild(Object.assign(document.createElement("div"), { className: "paper" }));
  render(content, paper);
  await Promise.all([...paper.querySelectorAll("img")].map((picture) => picture.decode()));
  addEventListener("afterprint", () => paper.remove(), { once: true });
  print();
}

interface PrintProps<G extends Playable> {
  readonly table: Table<G>;
  readonly make: (count: number) => Promise<Printable[]>;
  readonly children: ComponentChildren;
}

export function PrintSheet<G extends Playable>({ table, make, children }: PrintProps<G>): JSX.Element {
  const [count, perPage, hasAnswers] = [useSignal(4), useSignal(4), useSignal(true)];
  const layOut = (items: Printable[]): Promise<void> =>
    printSheets([
      ...pages(items, "puzzle", perPage.value),
      ...(hasAnswers.value ? pages(items, "answer", perPage.value) : []),
    ]);
  return (
    <Sheet name="print" title="Print new puzzles">
      {children}
      <Select label="How many" choices={[1, 2, 4, 6, 8, 12, 24]} {...chosen(count)} />
      <Select label="On each page" choices={[1, 2, 4, 6]} {...chosen(perPage)} />
      <Switch label="Answers on later pages" {...bound(hasAnswers)} />
      <Action
        label="Print"
        isPrimary
        onClick={() => table.ask("Making the sheets", () => make(count.value), layOut, true)}
      />
    </Sheet>
  );
}
