import type { JSX } from "preact";
import { embed } from "../shared/session/address.js";
import { Segments } from "../shared/ui/controls.js";
import { Frame } from "../shared/ui/frame.js";
import { onDemand } from "../shared/ui/on-demand.js";
import type { View } from "../shared/watch/watch.js";
import { Zoom } from "./board/canvas.js";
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

const view = (): View => watch.view ?? (isEditing.value ? VIEWS.edit : VIEWS.walk);

function setMode(next: (typeof MODES)[number], link?: URLSearchParams): void {
  isEditing.value = next === "edit" || undefined;
  if (next === "watch") void watch.open(() => import("./watch/view.js"), link);
  else watch.close();
}

function Panel(): JSX.Element {
  const { Panel: OfMode } = view();
  return (
    <>
      <div class="row">
        <Segments
          label="Mode"
          choices={MODES}
          value={watch.isOpen ? "watch" : isEditing.value ? "edit" : "walk"}
          onChange={setMode}
        />
        <Zoom />
      </div>
      <OfMode />
    </>
  );
}

function onHint(): void {
  setMode("walk");
  void giveHint();
}

const checker = onDemand("Check an answer", () => import("./answer.js"));

export function Page(): JSX.Element {
  return (
    <Frame
      session={session}
      checker={checker}
      {...view()}
      Panel={embed ? Zoom : Panel}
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
