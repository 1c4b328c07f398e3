import { signal } from "@preact/signals";
import { toText } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { download } from "../shared/storage/download.js";
import { bound, Group, Switch } from "../shared/ui/controls.js";
import { Action, show } from "../shared/ui/sheet.js";
import { session } from "./session.js";
import { pictureWorker } from "./workers.js";

const TYPES = { svg: "image/svg+xml", png: "image/png" } as const;
const withSolution = signal(false);

export const saveText = (): void => download("maze.txt", `${toText(session.game.board)}\n`, "text/plain");

function savePicture(type: keyof typeof TYPES): Promise<void> {
  const [maze, withPath] = [session.game.board, withSolution.value];
  return session.work.run(
    "Drawing",
    () => pictureWorker.call((api) => api.picture(maze, type, withPath)),
    ({ picture, isSolved }) => {
      if (isSolved) session.markAssisted();
      else if (withPath) session.messages.say("There is no way through this maze, so the picture shows no solution.");
      download(`maze${isSolved ? "-solved" : ""}.${type}`, picture, TYPES[type]);
    },
    true,
  );
}

export function Exports(): JSX.Element {
  return (
    <Group title="This maze">
      <Switch label="Pictures show the solution" {...bound(withSolution)} />
      <div class="actions">
        <Action label="Export SVG" onClick={() => savePicture("svg")} />
        <Action label="Export PNG" onClick={() => savePicture("png")} />
        <Action label="Save as text" onClick={saveText} />
        <Action label="Print sheets" onClick={show("print")} />
      </div>
    </Group>
  );
}
