import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Playable, Rules } from "../shared/session/rules.js";
import { attempt } from "../shared/storage/attempt.js";
import type { Save } from "../shared/storage/format.js";
import { currentSave, gamesUnderWay } from "../shared/storage/games.js";
import type { Kind } from "../shared/storage/kinds.js";
import { storageRevision } from "../shared/storage/storage.js";
import { Thumbnail } from "../shared/ui/thumbnail.js";
import { capitalised, clock } from "../shared/ui/words.js";

const LOADERS: Record<Kind, () => Promise<{ session: { rules: Pick<Rules<Playable>, "revive"> } }>> = {
  maze: () => import("../maze/session.js"),
  fifteen: () => import("../fifteen/session.js"),
  sudoku: () => import("../sudoku/session.js"),
};

/** More would push the new games off a phone's screen. */
const FIRST_SHOWN = 3;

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

export function SetAside({ kind }: { kind: Kind }): JSX.Element | null {
  void storageRevision.value;
  const stored = currentSave(kind);
  const isDamaged = useIsDamaged(stored?.save) || stored?.fault !== undefined;
  return isDamaged ? <p>Your last game cannot be opened. It is set aside under Saved games.</p> : null;
}

function Game({ id, save }: { id: string; save: Save }): JSX.Element | null {
  const { kind, preview, elapsed, editedTitle, title } = save;
  const [name, time] = [editedTitle ?? title, clock(elapsed)];
  return useIsDamaged(save) ? null : (
    <a href={`#/${kind}?game=${encodeURIComponent(id)}`}>
      <Thumbnail kind={kind} preview={preview} />
      <span>
        <span class="unseen">Continue {kind}: </span>
        <strong>{name}</strong>
        <small>
          {capitalised(kind)} · {time}
        </small>
      </span>
    </a>
  );
}

export function UnderWay(): JSX.Element | null {
  void storageRevision.value;
  const [games, isWhole] = [gamesUnderWay(), useSignal(false)];
  return games.length === 0 ? null : (
    <section class="shelf under-way" aria-labelledby="under-way">
      <header>
        <h2 id="under-way">Continue</h2>
        {games.length > FIRST_SHOWN && (
          <button type="button" aria-expanded={isWhole.value} onClick={() => (isWhole.value = !isWhole.value)}>
            {isWhole.value ? "Fewer" : `All ${games.length}`}
          </button>
        )}
      </header>
      <div>
        {games.slice(0, isWhole.value ? undefined : FIRST_SHOWN).map(({ key, save }) => (
          <Game key={key} id={key} save={save} />
        ))}
      </div>
    </section>
  );
}
