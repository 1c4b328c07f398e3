import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Playable, Rules } from "../shared/session/rules.js";
import { attempt } from "../shared/storage/attempt.js";
import type { Save } from "../shared/storage/format.js";
import type { Kind } from "../shared/storage/kinds.js";

const LOADERS: Record<Kind, () => Promise<{ session: { rules: Pick<Rules<Playable>, "revive"> } }>> = {
  maze: () => import("../maze/session.js"),
  fifteen: () => import("../fifteen/session.js"),
  sudoku: () => import("../sudoku/session.js"),
};

/** Only a puzzle's own code can tell whether a save's moves can be made, so the answer follows the first paint. */
export function useIsDamaged(save: Save | undefined): boolean {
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
