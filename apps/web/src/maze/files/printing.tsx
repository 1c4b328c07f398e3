import { toSvg } from "@puzzlestack/maze";
import { type JSX, render } from "preact";
import { useWindowEvent } from "../../shared/ui/events.js";
import { onDemand } from "../../shared/ui/on-demand.js";
import { show } from "../../shared/ui/sheet.js";
import { shownSolution } from "../play/walk.js";
import { session } from "../session.js";

const printing = onDemand("Printing", () => import("./print-sheet.js"));

export async function showPrint(): Promise<void> {
  if (await printing.load()) show("print")();
}

/** A drawing takes the canvas's place on paper, since that may show only a part, and in the theme's colours. */
function layPaper(): void {
  if (!session.hasGame || document.querySelector(".paper")) return;
  const { board, trail } = session.game;
  const svg = toSvg(board, { gaps: true, path: shownSolution() ?? (trail.length > 1 ? trail : undefined) });
  const paper = document.body.appendChild(Object.assign(document.createElement("figure"), { className: "paper" }));
  render(
    <>
      <figcaption>{session.record.title}</figcaption>
      {/* Inline, since the browser's own Print does not wait for an image to load. */}
      <div dangerouslySetInnerHTML={{ __html: svg.replace("<svg ", '<svg preserveAspectRatio="xMidYMin" ') }} />
    </>,
    paper,
  );
  addEventListener("afterprint", () => paper.remove(), { once: true });
}

export function Printing(): JSX.Element | undefined {
  useWindowEvent("beforeprint", layPaper);
  return printing.parts.value && <printing.parts.value.MazePrintSheet />;
}
