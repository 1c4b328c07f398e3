import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Playable, Rules } from "../shared/session/rules.js";
import { attempt } from "../shared/storage/attempt.js";
import type { Preview, Save } from "../shared/storage/format.js";
import { currentSave } from "../shared/storage/games.js";
import { KINDS, type Kind, NAMES } from "../shared/storage/kinds.js";
import { storageRevision } from "../shared/storage/storage.js";
import { Thumbnail } from "../shared/ui/thumbnail.js";
import { clock } from "../shared/ui/words.js";

const LOADERS: Record<Kind, () => Promise<{ session: { rules: Pick<Rules<Playable>, "revive"> } }>> = {
  maze: () => import("../maze/session.js"),
  fifteen: () => import("../fifteen/session.js"),
  sudoku: () => import("../sudoku/session.js"),
};

/** Only a puzzle's own code can tell whether a save's moves can be made, so the answer follows the first paint. */
function useIsDamaged(save: Save | undefined): boolean {
  const damaged = useSignal<Save | undefined>(undefined);
  useEffect(() => {
    if (!save) return;
    LOADERS[save.kind]().then(
      ({ session }) => {
        if (!attempt(() => session.rules.revive(save.game as never, save.preview))) damaged.value = save;
      },
      // The puzzle's page reports code that cannot be loaded.
      () => {},
    );
  }, [save]);
  return save !== undefined && damaged.value === save;
}

/** Filled in by build.ts. */
declare const FIRST_PREVIEWS: Record<Kind, Preview>;

const BLURBS: Record<Kind, string> = {
  maze: "Find the way through, or watch a stack race a queue to it.",
  fifteen: "Slide the tiles home, and see how near you came to par.",
  sudoku: "Five levels, honestly rated, with hints that teach you why.",
};

function Card({ kind }: { kind: Kind }): JSX.Element {
  void storageRevision.value;
  const stored = currentSave(kind);
  const isDamaged = useIsDamaged(stored?.save) || stored?.fault !== undefined;
  const save = isDamaged || stored?.save?.isWon ? undefined : stored?.save;
  const state = save ? `${save.editedTitle ?? save.title} · ${clock(save.elapsed)}` : BLURBS[kind];
  const address = `#/${kind}${stored?.save?.isWon && !isDamaged ? "?new" : ""}`;
  return (
    <section class="card" aria-labelledby={`${kind}-name`}>
      <div class="card-picture">
        <Thumbnail kind={kind} preview={save?.preview ?? FIRST_PREVIEWS[kind]} />
      </div>
      <div class="card-text">
        <h2 id={`${kind}-name`}>{NAMES[kind]}</h2>
        <p>{isDamaged ? "Your last game cannot be opened. It is set aside under Saved games." : state}</p>
        <div class="row">
          <a class="button primary" href={address} aria-label={`${save ? "Continue" : "Play"} ${kind}`}>
            {save ? "Continue" : "Play"}
          </a>
          <a class="button" href={`#/${kind}?daily`} aria-label={`Daily ${kind}`}>
            Daily
          </a>
        </div>
      </div>
    </section>
  );
}

export function HomePage(): JSX.Element {
  return (
    <main class="home">
      <h1>Three classic puzzles, and how to think about them</h1>
      <p class="lead">No account and no adverts. It works offline, and your games stay on this device.</p>
      <div class="cards">
        {KINDS.map((kind) => (
          <Card key={kind} kind={kind} />
        ))}
      </div>
      <section class="offer" aria-labelledby="book-name">
        <div>
          <h2 id="book-name">Puzzle books and worksheets</h2>
          <p>A PDF that is ready to print, from one sheet to a graded book with answers.</p>
        </div>
        <a class="button" href="#/book">
          Make a book
        </a>
      </section>
    </main>
  );
}
