import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../../shared/storage/download.js";
import { Action, Sheet, show } from "../../shared/ui/sheet.js";
import { decoder } from "../../shared/workers/decoder.js";
import { session } from "../session.js";
import { pictureWorker } from "../workers.js";
import { type LastPicture, lastPicture } from "./opening.js";

const savePng = ({ bytes, ends }: LastPicture): Promise<void> =>
  session.work.run(
    "Drawing",
    () => pictureWorker.call((api) => api.wayAsPng(bytes, decoder, ends)),
    (png) => png && download("way.png", png, "image/png"),
    true,
  );

function Way({ svg }: { svg: string }): JSX.Element {
  const address = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  return (
    <img class="way" src={address} alt="Your maze, with its start in green, its finish in red and any way in blue" />
  );
}

/** Shows the way on a picture whose maze has no even squares. */
export function WaySheet(): JSX.Element | null {
  const picture = lastPicture.value;
  if (!picture?.way) return null;
  const { way: svg, notes } = picture;
  return (
    <Sheet name="way" title="The way on your picture">
      <Way svg={svg} />
      <p>{notes.join(" ")}</p>
      <div class="actions">
        <Action label="Save as PNG" isPrimary onClick={() => savePng(picture)} />
        <Action label="Save as SVG" onClick={() => download("way.svg", svg, "image/svg+xml")} />
        <Action label="Move the ends" onClick={show("ends")} />
      </div>
    </Sheet>
  );
}
