// The tools of Enter your own.
import { SIZES } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Select, Tool } from "../shared/ui/controls.js";
import { useWindowEvent } from "../shared/ui/events.js";
import { sheet } from "../shared/ui/sheet.js";
import {
  clearDraft,
  draft,
  earlier,
  endDraft,
  later,
  playDraft,
  redoInDraft,
  resizeDraft,
  undoInDraft,
} from "./draft.js";
import { write } from "./input.js";

export function EditorTools(): JSX.Element {
  const { board, rating } = draft.value ?? {};
  useWindowEvent("keydown", (event) => {
    if (sheet.value || !(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(event.key)) return;
    event.preventDefault();
    if (event.key.toLowerCase() === "y" || event.shiftKey) redoInDraft();
    else undoInDraft();
  });
  return (
    <>
      <div class="tools">
        <Tool icon="undo" label="Undo" isOff={earlier.value.length === 0} onClick={undoInDraft} />
        <Tool icon="redo" label="Redo" isOff={later.value.length === 0} onClick={redoInDraft} />
        <Tool icon="erase" label="Erase" onClick={() => write(0)} />
        <Tool icon="clear" label="Clear" isOff={!board?.values.some(Boolean)} onClick={clearDraft} />
      </div>
      <div class="entering">
        <Select
          label="Board size"
          choices={SIZES}
          name={(side) => `${side}×${side}`}
          value={board?.size}
          onChange={resizeDraft}
        />
        <Tool icon="close" label="Leave" onClick={endDraft} />
        <Tool icon="play" label="Play it" isOff={!rating || rating.status === "none"} onClick={playDraft} />
      </div>
    </>
  );
}
