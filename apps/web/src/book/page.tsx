import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { closeSheetsOnBack } from "../shared/dialogs/back.js";
import { forgetQuery, route, useKnownParameters } from "../shared/session/route.js";
import { storageFault } from "../shared/storage/outbox.js";
import { chosen, Segments } from "../shared/ui/controls.js";
import { Busy } from "../shared/ui/message-area.js";
import { dismiss, Notices } from "../shared/ui/notices.js";
import { sheet } from "../shared/ui/sheet.js";
import { plural } from "../shared/ui/words.js";
import { draft, plans } from "./draft.js";
import { Form } from "./form.js";
import { dropOutdatedBook, made, make, saveBook, saveCover, showMistake, view, work } from "./making.js";
import { openPlan, PlanSheets } from "./plan-file.js";
import { Preview } from "./preview.js";
import { faults, followDraft } from "./proof.js";
import { isOwn } from "./section-controls.js";

closeSheetsOnBack();

function sayPlan(): string {
  const { sections } = draft.value;
  const dealt = sections.reduce((sum, section) => sum + (isOwn(section) ? 0 : Number(section.count) || 1), 0);
  return [dealt > 0 && plural(dealt, "puzzle"), sections.some(isOwn) && "your own puzzles"]
    .filter(Boolean)
    .join(" and ");
}

function Bar(): JSX.Element {
  const [book, mistakes] = [made.value, faults.value.length];
  if (work.label.value) return <Busy work={work} />;
  const [state, label, act] = book
    ? [
        `${plural(book.pages, "page")} · ${Math.ceil(book.bytes.length / 1000).toLocaleString("en")} kB`,
        "Download PDF",
        () => saveBook(book),
      ]
    : [mistakes > 0 ? plural(mistakes, "mistake") : sayPlan(), "Make the PDF", make];
  const cover = book?.cover;
  const isOff = work.hasJustChanged.value;
  return (
    <div class="row">
      <p role="status">{state}</p>
      {mistakes > 0 && (
        <button type="button" class="button" onClick={showMistake}>
          Show
        </button>
      )}
      {cover && (
        <button type="button" class="button save-cover" onClick={() => saveCover(cover)}>
          Download cover
        </button>
      )}
      <button type="button" class="button primary" aria-disabled={isOff} onClick={isOff ? undefined : act}>
        {label}
      </button>
    </div>
  );
}

export function Page(): JSX.Element {
  const { kind, query } = route.value;
  useKnownParameters("book", "plan");
  useEffect(() => {
    const plan = kind === "book" ? query.get("plan") : null;
    if (plan === null) return;
    // So that a reload goes on with the draft.
    void openPlan(plan).then(() => route.value.query === query && forgetQuery("book"));
  }, [query]);
  useLayoutEffect(() => {
    plans.refresh();
    const stops = [followDraft(), dropOutdatedBook()];
    return () => {
      for (const stop of stops) stop();
      sheet.value = undefined;
      dismiss("game");
      dismiss("opening");
    };
  }, []);
  return (
    <main class="book" data-view={view.value}>
      <Segments label="View" choices={["plan", "preview"]} {...chosen(view)} />
      <Form />
      <div class="book-bar">
        <Notices />
        {storageFault.value && (
          <p class="fault">This browser's storage is {storageFault.value}. Use Save plan to keep your work.</p>
        )}
        <Bar />
      </div>
      <Preview />
      <PlanSheets />
    </main>
  );
}
