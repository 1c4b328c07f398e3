import { showStatus } from "./report.js";

const QUIET_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** A progress bar on stderr. It shows only on a terminal, and only once the work has proved slow. */
export function createProgress(label: string): (progress: { done: number; total?: number }, detail?: string) => void {
  let due = Date.now() + QUIET_MS;
  return ({ done, total }, detail = "") => {
    if (!process.stderr.isTTY || Date.now() < due) return;
    due = Date.now() + REDRAW_MS;
    const share = total ? Math.min(1, done / total) : undefined;
    const bar =
      share === undefined
        ? ""
        : `${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${Math.floor(share * 100)}%`;
    showStatus([label, bar, detail].filter(Boolean).join(" "));
  };
}

process.once("exit", () => showStatus(""));
