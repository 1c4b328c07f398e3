// The editor's controls, beside the board.
import { SIZES, symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Segments, Select, Tool } from "../../shared/ui/controls.js";
import { Icon } from "../../shared/ui/icon.js";
import { show } from "../../shared/ui/sheet.js";
import { session } from "../session.js";
import { SETTER_VIEWS, type SetterView, setterView } from "../settings.js";
import { changeDraft, draft, endDraft, showDraft, sketch, sketches } from "./draft.js";
import { DraftSheets, playDraft } from "./drafts.js";
import { GridRules } from "./grid-rules.js";
import { chooseTool, held, kind, letGo, nextGroup, tool, type } from "./hand.js";
import { erase, redo, undo, useEditorKeys } from "./keys.js";
import { brush, pickRegion } from "./regions.js";
import { emptySketch, isBlank, NO_BOXES, regionName, regionSizes, sideOf } from "./sketch.js";
import { TableSheet } from "./table.js";
import { HEADINGS, TOOLS } from "./tools.js";

const VIEW_NAMES: Readonly<Record<SetterView, string>> = {
  candidates: "Candidates",
  hints: "Hints",
  spare: "Spare",
  off: "Off",
};

const fromTo = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Takes the place of the digits while a tool draws. */
function ToolPad(): JSX.Element {
  const [side, { shape, takes, how, hasGroups, tableHow }] = [sideOf(sketch.value), tool.value];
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
  const isOff = !held.value;
  const canFinish = shape === "area" || shape === "line";
  if (!takes)
    return canFinish ? (
      <div class="tool-pad clue-actions">
        {hasGroups && <Tool icon="new" label="Next group" isOff={isOff} onClick={nextGroup} />}
        {tableHow && <Tool icon="pencil" label="Table" isOff={isOff} onClick={show("table")} />}
        {!hasGroups && !tableHow && <p>{how}</p>}
        <Tool icon="check" label="Finish clue" isOff={isOff} onClick={letGo} />
      </div>
    ) : (
      <p class="tool-pad">{how}</p>
    );
  return (
    <fieldset class="pad tool-pad" aria-label="The clue's number">
      {(takes === "digits" ? fromTo(1, side) : [...fromTo(1, 9), 0]).map((key) => (
        <button type="button" key={key} onClick={() => type(key)}>
          {key && symbolOf(key)}
        </button>
      ))}
      {canFinish && (
        <button type="button" aria-label="Finish clue" title="Finish clue" aria-disabled={isOff} onClick={letGo}>
          <Icon name="check" />
        </button>
      )}
    </fieldset>
  );
}

function chooseView(view: SetterView): void {
  const isSwitched = [view, setterView.value].includes("off");
  setterView.value = view;
  // The verdict is told in other words.
  if (isSwitched) showDraft();
}

export function Controls(): JSX.Element {
  const now = sketch.value;
  const isJigsaw = now.regions !== undefined || kind.value === "region";
  const [isBoxless, isSetting] = [now.rules.includes(NO_BOXES), setterView.value !== "off"];
  const startOver = (side: number): void => {
    letGo();
    changeDraft(
      isBoxless && !isJigsaw ? { ...emptySketch(side, false), rules: [NO_BOXES] } : emptySketch(side, isJigsaw),
    );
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
          groupOf={(each) => HEADINGS[TOOLS[each].shape]}
          value={kind.value}
          onChange={chooseTool}
        />
        <Select
          label="Board size"
          choices={isJigsaw || isBoxless ? fromTo(4, 16) : SIZES}
          name={(side) => `${side}×${side}`}
          value={sideOf(now)}
          onChange={resize}
        />
        <button type="button" class="button" aria-haspopup="dialog" onClick={show("grid-rules")}>
          Rules{now.rules.length > 0 && ` (${now.rules.length})`}
        </button>
      </div>
      {isSetting && (
        <Segments
          label="Setter's tools"
          choices={SETTER_VIEWS}
          name={(view) => VIEW_NAMES[view]}
          value={setterView.value}
          onChange={chooseView}
        />
      )}
      <div class="entering">
        <Tool icon="close" label="Leave" onClick={endDraft} />
        {(isSetting || sketches.others.length > 0 || Object.values(sketches.value.about ?? {}).some(Boolean)) && (
          <button type="button" class="button" aria-haspopup="dialog" onClick={show("drafts")}>
            Drafts
          </button>
        )}
        <button
          type="button"
          class="button"
          aria-haspopup={isSetting ? "dialog" : undefined}
          onClick={isSetting ? show("share-draft") : () => chooseView("candidates")}
        >
          {isSetting ? "Share" : "Setter's tools"}
        </button>
        <Tool icon="play" label="Play it" isOff={draft.value?.obstacle !== undefined} onClick={playDraft} />
      </div>
      <GridRules />
      <TableSheet />
      <DraftSheets />
    </>
  );
}
