import { signal } from "@preact/signals";
import { toText } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { download } from "../../shared/storage/download.js";
import { bound, Switch } from "../../shared/ui/controls.js";
import { Action, Sheet, show } from "../../shared/ui/sheet.js";
import { session } from "../session.js";
import { pictureWorker } from "../workers.js";
import { lastPicture } from "./opening.js";
import { showPrint } from "./printing.js";

const TYPES = { svg: "image/svg+xml", png: "image/png" } as const;
const withSolution = signal(false);
const withDistances = signal(false);
const withGaps = signal(false);

export const saveText = (): void => download("maze.txt", `${toText(session.game.board)}\n`, "text/plain");

function savePicture(type: keyof typeof TYPES): Promise<void> {
  const [maze, withPath] = [session.game.board, withSolution.value];
  const options = { withPath, distances: withDistances.value, gaps: withGaps.value };
  return session.work.run(
    "Drawing",
    () => pictureWorker.call((api) => api.picture(maze, type, options)),
    ({ picture, isSolved }) => {
      if (isSolved || options.distances) session.markAssisted();
      if (withPath && !isSolved)
        session.messages.say("There is no way through this maze, so the picture shows no solution.");
      download(`maze${isSolved ? "-solved" : ""}.${type}`, picture, TYPES[type]);
    },
    true,
  );
}

export function PictureSheet(): JSX.Element {
  return (
    <Sheet name="picture" title="Save as a picture">
      <Switch
        label="Solution"
        note="Draws the way from start to finish, which counts as help."
        {...bound(withSolution)}
      />
      <Switch label="Distances" note="Colours each cell by its distance from the start." {...bound(withDistances)} />
      <Switch
        label="Gaps in the border"
        note="Opens the outer wall at the start and the finish."
        {...bound(withGaps)}
      />
      <div class="actions">
        <Action label="Export SVG" onClick={() => savePicture("svg")} />
        <Action label="Export PNG" onClick={() => savePicture("png")} />
      </div>
    </Sheet>
  );
}

export function FileActions(): JSX.Element {
  return (
    <>
      <Action label="Save as a picture" onClick={show("picture")} />
      <Action label="Save as text" onClick={saveText} />
      {lastPicture.value?.way && <Action label="Last picture solved" onClick={show("way")} />}
      {lastPicture.value && <Action label="Last picture's ends" onClick={show("ends")} />}
      <Action label="Print sheets" onClick={showPrint} />
    </>
  );
}
