// Entries that wait in web storage to be moved to their place: games that earlier releases kept in local storage, and
// whatever was not yet written when a page closed.
import { attempt } from "./attempt.js";

export const PREFIX = "puzzlestack.";
const STASH = `${PREFIX}unsaved.`;
const AREAS = ["localStorage", "sessionStorage"] as const;

export interface Stray {
  readonly key: string;
  readonly text: string;
  /** Whether it was on its way to replace what the key holds. */
  readonly isStashed: boolean;
  /** Removes it, unless another tab has changed it since. */
  readonly discard: () => void;
}

function strayAt(area: Storage, name: string, text: string): Stray {
  const isStashed = name.startsWith(STASH);
  return {
    key: name.slice((isStashed ? STASH : PREFIX).length),
    text,
    isStashed,
    discard: () => attempt(() => area.getItem(name) === text && area.removeItem(name)),
  };
}

/** The stashed ones come last, as they are the later. */
export const findStrays = (): Stray[] =>
  [`${PREFIX}game.`, STASH].flatMap((start) =>
    AREAS.flatMap((area) =>
      (attempt(() => Object.entries(window[area])) ?? [])
        .filter(([name]) => name.startsWith(start))
        .map(([name, text]) => strayAt(window[area], name, text)),
    ),
  );

/** Web storage is written at once, which a closing page needs. The tab's own has room when the site's is full. */
export function stash(key: string, text: string): Stray | undefined {
  for (const area of AREAS) {
    const stray = attempt(() => {
      window[area].setItem(STASH + key, text);
      return strayAt(window[area], STASH + key, text);
    });
    if (stray) return stray;
  }
  return undefined;
}
