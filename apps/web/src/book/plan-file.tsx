// The plan as a file and as a link.
import type { JSX } from "preact";
import { OtherDrafts } from "../shared/dialogs/other-drafts.js";
import { Link } from "../shared/dialogs/share.js";
import { linkTo } from "../shared/session/route.js";
import { download } from "../shared/storage/download.js";
import { dismiss, notify } from "../shared/ui/notices.js";
import { Sheet, show } from "../shared/ui/sheet.js";
import { plural } from "../shared/ui/words.js";
import { bookWorker, fileNameOf } from "../shared/workers/book.js";
import { draft, openEarlier, plans, replaceDraft } from "./draft.js";
import { type Draft, filesNamed, textOf } from "./fields.js";
import { FileButton } from "./file-button.js";
import { sayMistake } from "./mistakes.js";
import { isOwn } from "./section-controls.js";

/** A plan from a link has no `fileName`. It is another person's, and does not mean the pictures that are here. */
export async function openPlan(text: string, fileName?: string): Promise<void> {
  const source = fileName ?? "the link";
  // A worker of its own, since the others may be stopped at any time.
  const reader = bookWorker();
  const opened = await reader
    .call((api) => api.open(text))
    .catch(({ message }: Error) => ({ faults: [{ field: "", message }] }));
  reader.stop();
  dismiss("opening");
  if ("faults" in opened) notify("opening", `Could not open ${source}: ${sayMistake(opened.faults[0])}`);
  else replaceDraft(opened.draft, `Opened the plan from ${source}.`, fileName !== undefined);
}

const save = (): void =>
  download(fileNameOf(draft.value.title, "json"), `${JSON.stringify(draft.value, null, 2)}\n`, "application/json");

/** Whether the plan leaves some of its puzzles to chance. */
const lacksSeed = ({ seed, sections }: Draft): boolean =>
  seed === undefined && sections.some((section) => !isOwn(section) && section.seed === undefined);

function sayLink(plan: Draft): string {
  const names = filesNamed(plan);
  if (names.length === 0 && !lacksSeed(plan)) return "The link holds the plan, and with it the same book.";
  const held =
    names.length > 0 ? `, but not ${names.join(" or ")}. Send ${names.length > 1 ? "those" : "that"} too` : "";
  const chance = lacksSeed(plan) ? " The plan has no seed, so it gives other puzzles each time." : "";
  return `The link holds the plan${held}.${chance}`;
}

function Share(): JSX.Element {
  return (
    <Link link={linkTo("book", JSON.stringify(draft.value))} thing="plan">
      {sayLink(draft.value)}
    </Link>
  );
}

function describe({ title, sections, seed }: Draft): string {
  const own = sections.filter(isOwn).length;
  const size = `${plural(sections.length, "section")}${own > 0 ? `, ${own} your own` : ""}`;
  return [textOf(title) || "Untitled", size, ...(seed === undefined ? [] : [`seed ${textOf(seed)}`])].join(" · ");
}

function goBack({ key, value }: { key: string; value: Draft }): void {
  show(undefined)();
  openEarlier(key, value);
}

export function PlanFile(): JSX.Element {
  return (
    <section>
      <h2>Keep the plan</h2>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          Save plan
        </button>
        <FileButton label="Open a plan" onChoose={({ name, text = "" }) => openPlan(text, name)} />
        <button type="button" class="button" onClick={show("share")}>
          Share link
        </button>
        {plans.others.length > 0 && (
          <button type="button" class="button" onClick={show("drafts")}>
            Earlier plans
          </button>
        )}
        <p class="note">
          The command line makes {lacksSeed(draft.value) ? "a book of it" : "the same PDF"}:{" "}
          <code>puzzlestack book plan.json --output book.pdf{draft.value.cover ? " --cover cover.pdf" : ""}</code>
        </p>
      </div>
    </section>
  );
}

export function PlanSheets(): JSX.Element {
  return (
    <>
      <Sheet name="share" title="Share this plan">
        <Share />
      </Sheet>
      <Sheet name="drafts" title="Earlier plans">
        <OtherDrafts drafts={plans} describe={describe} onOpen={goBack} />
      </Sheet>
    </>
  );
}
