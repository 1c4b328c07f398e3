// Where a section's puzzles come from.
import type { JSX } from "preact";
import { plural } from "../shared/ui/words.js";
import { files } from "./draft.js";
import { changed, type Fields, textOf } from "./fields.js";
import { type Chosen, FileButton } from "./file-button.js";
import { isOwn } from "./section-controls.js";

function give(name: string, bytes: Uint8Array): void {
  files.value = { ...files.value, [name]: bytes };
}

/** Gives a file under its name, or under a numbered one if another file has that. */
function giveNew({ name, bytes }: Chosen): string {
  const isOther = (held: Uint8Array): boolean =>
    held.length !== bytes.length || held.some((byte, at) => byte !== bytes[at]);
  let free = name;
  for (let number = 2; Object.hasOwn(files.value, free) && isOther(files.value[free]); number++)
    free = name.replace(/(\.\w+)?$/, ` (${number})$1`);
  give(free, bytes);
  return free;
}

export function Sources({ section, onChange }: { section: Fields; onChange: (next: Fields) => void }): JSX.Element {
  const { kind, title, perPage, goal, gaps, wall, columnsFirst, puzzles } = section;
  const plain = changed({}, { kind, title, perPage, goal, gaps, wall, columnsFirst });
  // Text goes into the plan, so that a reload, a link and a saved plan all have it.
  const take = (chosen: Chosen): void =>
    onChange({ ...plain, ...(chosen.text === undefined ? { file: giveNew(chosen) } : { puzzles: chosen.text }) });
  const takeShape = (chosen: Chosen): void =>
    onChange(changed(section, { mask: giveNew(chosen), shape: undefined, text: undefined }));
  const wanted = [section.file ?? [], section.mask ?? []].flat().map(textOf);
  const lines = [puzzles ?? []].flat().flatMap((text) => textOf(text).trim().split("\n"));
  return (
    <div class="wide row">
      {wanted.map((name) => (
        <FileButton key={name} label={`Choose ${name}`} onChoose={({ bytes }) => give(name, bytes)} />
      ))}
      {kind === "maze" && !isOwn(section) && <FileButton label="Shape from a picture" onChoose={takeShape} />}
      <FileButton label={isOwn(section) ? "Use another file" : "Use my own puzzles"} onChoose={take} />
      {isOwn(section) && (
        <button type="button" class="button" onClick={() => onChange({ ...plain, count: 6 })}>
          Use new puzzles
        </button>
      )}
      {puzzles !== undefined && <p class="note">The plan holds {plural(lines.length, "line")} of your own.</p>}
    </div>
  );
}
