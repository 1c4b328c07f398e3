// The editor's controls, beside the board.
import { SIZES, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { OtherDrafts } from "../../shared/dialogs/other-drafts.js";
import { Select, Tool } from "../../shared/ui/controls.js";
import { Sheet, show } from "../../shared/ui/sheet.js";
import { plural } from "../../shared/ui/words.js";
import { session } from "../session.js";
import { changeDraft, draft, endDraft, type Kept, openDraft, playDraft, sketch, sketches } from "./draft.js";
import { GridRules } from "./grid-rules.js";
import { chooseTool, held, kind, letGo, tool, type } from "./hand.js";
import { erase, redo, undo, useEditorKeys } from "./keys.js";
import { brush, pickRegion } from "./regions.js";
import { emptySketch, isBlank, regionName, regionSizes, sideOf, sketchOf } from "./sketch.js";
import { TOOLS } from "./tools.js";

const fromTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Takes the place of the digits while a tool draws. */
function ToolPad(): JSX.Element {
  const [side, { shape, takes, how }] = [sideOf(sketch.value), tool.value];
  if (shape === "region")
    return (
      <fieldset class="pad tool-pad" aria-label="Regions">
        {regionSizes(sketch.value).map((size, region) => (
          <button
            type="button"
            key={region}
            aria-label={`Region ${regionName(region)}, ${size} of ${side}`}
            aria-pressed={region === brush()}
            onClick={() => pickRegion(region)}
          >
            {regionName(region)} <small>{size === side ? "✓" : size}</small>
          </button>
        ))}
      </fieldset>
    );
  if (!takes) return <p class="tool-pad">{how}</p>;
  return (
    <fieldset class="pad tool-pad" aria-label="The clue's number">
      {(takes === "digits" ? fromTo(1, side) : [...fromTo(1, 9), 0]).map((key) => (
        <button type="button" key={key} onClick={() => type(key)}>
          {key && symbolOf(key)}
        </button>
      ))}
    </fieldset>
  );
}

function describe(kept: Kept): string {
  const other = sketchOf(kept.sketch);
  const { values, regions, rules, marks } = other;
  return [
    `${sideOf(other)}×${sideOf(other)}${regions ? " jigsaw" : ""}`,
    plural(values.filter(Boolean).length, "given"),
    marks.length > 0 && plural(marks.length, "clue"),
    rules.length > 0 && plural(rules.length, "rule"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function takeUp({ key }: { key: string }): void {
  show(undefined)();
  letGo();
  openDraft(key);
}

export function Controls(): JSX.Element {
  const now = sketch.value;
  const isJigsaw = now.regions !== undefined || kind.value === "region";
  const startOver = (side: number): void => {
    letGo();
    changeDraft(emptySketch(side, isJigsaw));
  };
  const resize = (side: number): void => {
    startOver(side);
    if (!isBlank(now)) session.messages.say("This is an empty board. Undo brings back the one before.");
  };
  useEditorKeys();
  useEffect(
    () => () => {
      letGo();
      kind.value = "digits";
    },
    [],
  );
  return (
    <>
      {kind.value !== "digits" && <ToolPad />}
      <div class="tools">
        <Tool icon="undo" label="Undo" isOff={sketches.value.earlier.length === 0} onClick={undo} />
        <Tool icon="redo" label="Redo" isOff={sketches.value.later.length === 0} onClick={redo} />
        <Tool icon="erase" label="Erase" onClick={erase} />
        <Tool icon="clear" label="Clear" isOff={isBlank(now)} onClick={() => startOver(sideOf(now))} />
      </div>
      <div class="editor-choices">
        <Select
          label="Tool"
          choices={Object.keys(TOOLS)}
          name={(each) => TOOLS[each].name}
          value={kind.value}
          onChange={chooseTool}
        />
        <Select
          label="Board size"
          choices={isJigsaw ? fromTo(4, 16) : SIZES}
          name={(side) => `${side}×${side}`}
          value={sideOf(now)}
          onChange={resize}
        />
        <button type="button" class="button" aria-haspopup="dialog" onClick={show("grid-rules")}>
          Rules{now.rules.length > 0 && ` (${now.rules.length})`}
        </button>
      </div>
      <div class="entering">
        <Tool icon="close" label="Leave" onClick={endDraft} />
        {tool.value.shape === "area" || tool.value.shape === "line" ? (
          <Tool icon="check" label="Finish clue" isOff={!held.value} onClick={letGo} />
        ) : (
          sketches.others.length > 0 && (
            <button type="button" class="button" aria-haspopup="dialog" onClick={show("drafts")}>
              Drafts
            </button>
          )
        )}
        <Tool icon="play" label="Play it" isOff={draft.value?.obstacle !== undefined} onClick={playDraft} />
      </div>
      <GridRules />
      <Sheet name="drafts" title="Your other drafts">
        <OtherDrafts drafts={sketches} describe={describe} onOpen={takeUp} />
      </Sheet>
    </>
  );
}
