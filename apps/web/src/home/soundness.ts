import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Kind } from "../shared/kinds.js";
import type { Playable, Rules } from "../shared/rules.js";
import { attempt } from "../shared/saves/attempt.js";
import type { Save } from "../shared/saves/format.js";

const LOADERS: Record<Kind, () => Promise<{ table: { rules: Pick<Rules<Playable>, "revive"> } }>> = {
  maze: () => import("../maze/table.js"),
  fifteen: () => import("../fifteen/table.js"),
  sudoku: () => import("../sudoku/table.js"),
};

/** Only a puzzle's own code can tell whether a save's moves can be made, so the answer follows the first paint. */
export function useIsDamaged(save: Save | undefined): boolean {
  const damaged = useSignal<Save | undefined>(undefined);
  useEffect(() => {
    if (!save) return;
    LOADERS[save.kind]().then(
      ({ table }) => {
        if (!attempt(() => table.rules.revive(save.game as never, save.preview))) damaged.value = save;
      },
      // The puzzle's page reports code that cannot be loaded.
      () => {},
    );
  }, [save]);
  return save !== undefined && damaged.value === save;
}
