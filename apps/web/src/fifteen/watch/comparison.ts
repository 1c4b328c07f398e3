// Every search on this board, worked out a row at a time.
import { computed, signal } from "@preact/signals";
import type { SearchReport } from "@puzzlestack/fifteen";
import { sheet } from "../../shared/ui/sheet.js";
import { capitalised } from "../../shared/ui/words.js";
import { Background } from "../../shared/workers/background.js";
import type { OnProgress } from "../../shared/workers/progress.js";
import { Work } from "../../shared/workers/work.js";
import { session } from "../session.js";
import { board, goal } from "./run.js";
import type { LabApi } from "./worker.js";

const worker = new Background<LabApi>("fifteen-lab-worker");

export const work = new Work({
  revision: () => session.revision.peek(),
  stopWorkers: () => worker.stop(),
  onFailure({ message }) {
    sheet.value = undefined;
    session.messages.refuse(capitalised(message));
  },
});

export const comparison = computed(() => ({
  board: board.value,
  goal: goal.value,
  rows: signal<readonly SearchReport[]>([]),
  isWhole: signal(false),
}));

export function startComparing(): void {
  const { board, goal, rows, isWhole } = comparison.value;
  session.markAssisted();
  sheet.value = "compare";
  if (isWhole.value) return;
  const gather = async (onProgress: OnProgress): Promise<void> => {
    rows.value = [];
    const total = await worker.call((api) => api.begin(board, goal));
    for (let done = 0; done < total; done++) {
      onProgress({ done, total, count: `${done} of ${total}` });
      const row = await worker.call((api) => api.nextRow());
      if (row) rows.value = [...rows.value, row];
    }
  };
  void work.run("Comparing", gather, () => {
    isWhole.value = true;
  });
}
