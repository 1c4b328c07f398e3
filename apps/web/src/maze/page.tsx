import type { JSX } from "preact";
import { IconButton, Segments } from "../shared/ui/controls.js";
import { useKeys } from "../shared/ui/events.js";
import { Frame } from "../shared/ui/frame.js";
import type { View } from "../shared/watch/watch.js";
import { moveCamera } from "./board/canvas.js";
import { EndsSheet } from "./files/ends-sheet.js";
import { FileActions, PictureSheet } from "./files/exports.js";
import { OpenOptions } from "./files/open-options.js";
import { Printing } from "./files/printing.js";
import { WaySheet } from "./files/way-sheet.js";
import { Help } from "./help.js";
import { Choices } from "./new-game/choices.js";
import * as settings from "./new-game/settings.js";
import { EditBoard, EditPanel } from "./play/edit.js";
import { giveHint, WalkBoard, WalkPanel } from "./play/walk.js";
import { isEditing, session, watch } from "./session.js";

const VIEWS = {
  walk: {
    Board: WalkBoard,
    Panel: WalkPanel,
    tip: "Walk from the ring to the flag: arrow keys, swipe, or drag the dot.",
  },
  edit: {
    Board: EditBoard,
    Panel: EditPanel,
    tip: "Tap near a wall to add or remove it. Keys: arrows, Shift and arrow, S, F and B.",
  },
};
const MODES = ["walk", "watch", "edit"] as const;
const ZOOMS: Record<string, number | undefined> = { "+": 1.6, "=": 1.6, "-": 1 / 1.6, "0": 0 };

const view = (): View => watch.view ?? (isEditing.value ? VIEWS.edit : VIEWS.walk);
const zoom = (key: string): void => moveCamera((camera) => camera.zoomBy(ZOOMS[key] ?? 1));

function setMode(next: (typeof MODES)[number], link?: URLSearchParams): void {
  isEditing.value = next === "edit" || undefined;
  if (next === "watch") void watch.open(() => import("./watch/view.js"), link);
  else watch.close();
}

function Panel(): JSX.Element {
  const { Panel: OfMode } = view();
  useKeys(({ key }) => {
    if (key in ZOOMS) zoom(key);
    return key in ZOOMS;
  });
  return (
    <>
      <div class="row">
        <Segments
          label="Mode"
          choices={MODES}
          value={watch.isOpen ? "watch" : isEditing.value ? "edit" : "walk"}
          onChange={setMode}
        />
        <div class="zoom">
          <IconButton icon="minus" label="Zoom out" onClick={() => zoom("-")} />
          <IconButton icon="new" label="Zoom in" onClick={() => zoom("+")} />
          <IconButton icon="fit" label="Fit the maze" onClick={() => zoom("0")} />
        </div>
      </div>
      <OfMode />
    </>
  );
}

function onHint(): void {
  setMode("walk");
  void giveHint();
}

export function Page(): JSX.Element {
  return (
    <Frame
      session={session}
      {...view()}
      Panel={Panel}
      onHint={onHint}
      editors={{ puzzle: () => setMode("edit") }}
      onWatch={(link) => setMode("watch", link)}
      choices={<Choices of={settings.forPlay} />}
      more={<FileActions />}
      openOptions={<OpenOptions />}
      help={<Help />}
    >
      <PictureSheet />
      <Printing />
      <WaySheet />
      <EndsSheet />
    </Frame>
  );
}
