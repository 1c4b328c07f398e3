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

export function Sources({ section, onChange }: { section: Fields; onChange: (next: Fields) => void }): JSX.Element {
  const { kind, title, perPage, puzzles } = section;
  const plain = changed({}, { kind, title, perPage });
  // Text goes into the plan, so that a reload, a link and a saved plan all have it.
  const take = ({ name, bytes, text }: Chosen): void => {
    if (text === undefined) give(name, bytes);
    onChange({ ...plain, ...(text === undefined ? { file: name } : { puzzles: text }) });
  };
  const wanted = [section.file ?? [], section.mask ?? []].flat().map(textOf);
  const lines = [puzzles ?? []].flat().flatMap((text) => textOf(text).trim().split("\n"));
  return (
    <div class="wide row">
      {wanted.map((name) => (
        <FileButton key={name} label={`Choose ${name}`} onChoose={({ bytes }) => give(name, bytes)} />
      ))}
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
