// Where a section's puzzles come from.
import type { JSX } from "preact";
import { plural } from "../shared/ui/words.js";
import { freeName, setSection } from "./draft.js";
import { changed, type Fields, filesNamed, textOf } from "./fields.js";
import { type Chosen, FileButton } from "./file-button.js";
import { isOwn } from "./section-controls.js";

export function Sources({ section, index }: { section: Fields; index: number }): JSX.Element {
  const { kind, title, perPage, goal, gaps, wall, columnsFirst, puzzles } = section;
  const plain = changed({}, { kind, title, perPage, goal, gaps, wall, columnsFirst });
  const use = (chosen: Chosen, next: (name: string) => Fields, name = freeName(chosen)): void =>
    setSection(index, next(name), `Using ${chosen.name}.`, { [name]: chosen.bytes });
  // Text goes into the plan, so that a link and a saved plan have it.
  const take = (chosen: Chosen): void =>
    use(chosen, (file) => ({ ...plain, ...(chosen.text === undefined ? { file } : { puzzles: chosen.text }) }));
  const takeShape = (chosen: Chosen): void =>
    use(chosen, (mask) => changed(section, { mask, shape: undefined, text: undefined }));
  const deal = (): void => setSection(index, { ...plain, count: 6 }, "Using new puzzles.");
  const lines = [puzzles ?? []].flat().flatMap((text) => textOf(text).trim().split("\n"));
  return (
    <div class="wide row">
      {filesNamed({ sections: [section] }).map((name) => (
        <FileButton key={name} label={`Choose ${name}`} onChoose={(chosen) => use(chosen, () => section, name)} />
      ))}
      {kind === "maze" && !isOwn(section) && <FileButton label="Shape from a picture" onChoose={takeShape} />}
      <FileButton label={isOwn(section) ? "Use another file" : "Use my own puzzles"} onChoose={take} />
      {isOwn(section) && (
        <button type="button" class="button" onClick={deal}>
          Use new puzzles
        </button>
      )}
      {puzzles !== undefined && <p class="note">The plan holds {plural(lines.length, "line")} of your own.</p>}
    </div>
  );
}
