import type { JSX } from "preact";
import { KINDS, NAMES } from "../shared/storage/kinds.js";
import { IconButton } from "../shared/ui/controls.js";
import { addSection, draft, openSection, removeSection, setSection, swapSections } from "./draft.js";
import { Entries, Mistakes } from "./entries.js";
import { changed, type Fields, textOf } from "./fields.js";
import { isSource } from "./mistakes.js";
import { faultsIn, notesIn } from "./proof.js";
import { sectionControls, summaryOf } from "./section-controls.js";
import { Sources } from "./sources.js";

const FRESH = {
  maze: { kind: "maze", count: 6, perPage: 1, level: "medium" },
  fifteen: { kind: "fifteen", count: 6, perPage: 2, size: "3x3", moves: 12 },
  sudoku: { kind: "sudoku", count: 6, perPage: 2, level: "medium" },
};

/** A file of many mazes may have a note for each. */
const MOST_NOTES = 6;

/** The focus goes with the section, so that the same key moves it further. */
function move(index: number, way: "up" | "down"): void {
  const place = index + (way === "up" ? -1 : 1);
  swapSections(index, place);
  document.querySelector<HTMLElement>(`[aria-label="Move section ${place + 1} ${way}"]`)?.focus();
}

function Section({ section, index }: { section: Fields; index: number }): JSX.Element {
  const [faults, isOpen, name] = [faultsIn(index), openSection.value === index, `section ${index + 1}`];
  const toggle = (): void => {
    openSection.value = isOpen ? undefined : index;
  };
  const isLast = index === draft.value.sections.length - 1;
  return (
    <li class="panel-card" data-open={isOpen} aria-label={`Section ${index + 1}`}>
      <div class="section-head">
        <button type="button" aria-expanded={isOpen || faults.length > 0} onClick={toggle}>
          <b>{textOf(section.title) || `Section ${index + 1}`}</b>
          <span class="note">{summaryOf(section)}</span>
        </button>
        <IconButton icon="up" label={`Move ${name} up`} isOff={index === 0} onClick={() => move(index, "up")} />
        <IconButton icon="down" label={`Move ${name} down`} isOff={isLast} onClick={() => move(index, "down")} />
        <IconButton icon="clear" label={`Remove ${name}`} onClick={() => removeSection(index)} />
      </div>
      {(isOpen || faults.length > 0) && (
        <Entries
          controls={sectionControls(section)}
          fields={section}
          faults={faults.filter(({ field }) => !isSource(field))}
          besides={["kind", "puzzles"]}
          onChange={(changes, deed) => setSection(index, changed(section, changes), deed)}
        >
          <Sources section={section} index={index} />
          <Mistakes faults={faults.filter(({ field }) => isSource(field))} />
          {notesIn(`sections[${index}]`)
            .slice(0, MOST_NOTES)
            .map((note) => (
              <p key={note} class="wide note">
                {note}
              </p>
            ))}
        </Entries>
      )}
    </li>
  );
}

export function Sections(): JSX.Element {
  const ofAll = faultsIn(undefined).filter(({ field }) => field === "sections");
  return (
    <section>
      <h2>Sections</h2>
      <ol class="sections">
        {draft.value.sections.map((section, index) => (
          <Section key={index} section={section} index={index} />
        ))}
      </ol>
      <Mistakes faults={ofAll.map((fault) => ({ ...fault, message: `Sections: ${fault.message}` }))} />
      <div class="row">
        {KINDS.map((kind) => (
          <button type="button" key={kind} class="button" onClick={() => addSection(FRESH[kind])}>
            Add {NAMES[kind].toLowerCase()}
          </button>
        ))}
      </div>
    </section>
  );
}
