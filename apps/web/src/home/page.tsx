import type { JSX } from "preact";
import { useKnownParameters } from "../shared/session/route.js";
import { useScanOfFiles } from "../shared/session/to-scan.js";
import { type Kind, NAMES } from "../shared/storage/kinds.js";
import { GALLERY } from "../shared/ui/gallery.js";
import { Icon } from "../shared/ui/icon.js";
import { Picture } from "../shared/ui/pictures.js";
import { ThemeButton } from "../shared/ui/theme.js";
import { capitalised } from "../shared/ui/words.js";
import { SetAside, UnderWay } from "./under-way.js";

/** The places beside the puzzles, which the header names too. */
export const PURPOSES = {
  daily: { name: "Daily", blurb: "Today's puzzles, and a calendar" },
  learn: { name: "Learn", blurb: "Lessons, from the rules up" },
  make: { name: "Make", blurb: "Your own puzzles, and books" },
};

function Games({ kind }: { kind: Kind }): JSX.Element {
  return (
    <section class="shelf" data-kind={kind} aria-labelledby={`${kind}-name`}>
      <header>
        <h2 id={`${kind}-name`}>{NAMES[kind]}</h2>
        {kind === "sudoku" && (
          <a href="#/scan?new">
            <Icon name="camera" />
            Scan a puzzle
          </a>
        )}
      </header>
      <SetAside kind={kind} />
      <div class="pictures">
        {GALLERY[kind]
          .filter(({ isExtra }) => !isExtra)
          .map(({ name, options }) => (
            <a key={name} href={`#/${kind}?new&${new URLSearchParams(options)}`} aria-label={`Play ${kind}: ${name}`}>
              <Picture name={name} />
              {capitalised(name)}
            </a>
          ))}
      </div>
    </section>
  );
}

export function HomePage(): JSX.Element {
  useKnownParameters(undefined);
  useScanOfFiles();
  return (
    <main class="home">
      <div class="home-title">
        <h1>Three classic puzzles, and how to think about them</h1>
        <ThemeButton />
      </div>
      <UnderWay />
      <div class="shelves">
        <Games kind="sudoku" />
        <Games kind="maze" />
        <Games kind="fifteen" />
        <nav class="purposes" aria-label="More to do">
          {Object.entries(PURPOSES).map(([place, { name, blurb }]) => (
            <a key={place} href={`#/${place}`}>
              <span>
                <strong>{name}</strong> <small>{blurb}</small>
              </span>
              <Icon name="right" />
            </a>
          ))}
        </nav>
      </div>
      <p class="promise">No account and no adverts. It works offline, and your games stay on this device.</p>
    </main>
  );
}
