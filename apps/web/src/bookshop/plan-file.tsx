// The plan as a file and as a link.
import type { JSX } from "preact";
import { Link } from "../shared/dialogs/share.js";
import { linkTo } from "../shared/session/route.js";
import { download } from "../shared/storage/download.js";
import { notify } from "../shared/ui/notices.js";
import { Sheet, show } from "../shared/ui/sheet.js";
import { plural } from "../shared/ui/words.js";
import { bookWorker, fileNameOf, sayFault } from "../shared/workers/book.js";
import { draft, earlier, replaceDraft } from "./draft.js";
import { textOf } from "./fields.js";
import { FileButton } from "./file-button.js";

/** `source` is a file's name, or "the link". */
export async function openPlan(text: string, source: string): Promise<void> {
  // A worker of its own, since the others may be stopped at any time.
  const reader = bookWorker();
  const opened = await reader
    .call((api) => api.open(text))
    .catch(({ message }: Error) => ({ faults: [{ field: "", message }] }));
  reader.stop();
  if ("faults" in opened) notify("aside", `Could not open ${source}: ${sayFault(opened.faults[0])}`);
  else replaceDraft(opened.draft, `Opened the plan from ${source}.`);
}

const save = (): void =>
  download(fileNameOf(draft.value.title, "json"), `${JSON.stringify(draft.value, null, 2)}\n`, "application/json");

function Share(): JSX.Element {
  return (
    <Link link={linkTo("book", JSON.stringify(draft.value))} thing="plan">
      The link holds the plan, and with it the same book.
    </Link>
  );
}

function Earlier(): JSX.Element {
  const goBack = (index: number): void => {
    show(undefined)();
    replaceDraft(earlier.value[index], "Opened the earlier plan.");
  };
  return (
    <>
      {earlier.value.map(({ title, sections }, index) => (
        <button type="button" key={index} class="button" onClick={() => goBack(index)}>
          {textOf(title) || "Untitled"} · {plural(sections.length, "section")}
        </button>
      ))}
    </>
  );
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
        {earlier.value.length > 0 && (
          <button type="button" class="button" onClick={show("games")}>
            Earlier plans
          </button>
        )}
        <p class="note">
          The command line makes the same PDF: <code>puzzlestack book plan.json --output book.pdf</code>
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
      <Sheet name="games" title="Earlier plans">
        <Earlier />
      </Sheet>
    </>
  );
}
