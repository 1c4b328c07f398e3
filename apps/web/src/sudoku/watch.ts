// Watch, which is loaded when it is first opened.
import { onDemand } from "../shared/ui/on-demand.js";
import { session } from "./session.js";

const { load } = onDemand("Watch", () => import("./watch/parts.js"));

/** What stands in place of the game while it is watched. */
export const watch = session.until<Awaited<ReturnType<typeof load>>>("move");

export function startWatch(): Promise<void> {
  return session.work.run("Loading", load, (parts) => {
    parts?.begin();
    watch.value = parts;
  });
}

export function endWatch(): void {
  watch.value = undefined;
}
