import { dismiss } from "../../shared/ui/notices.js";
import { WatchLink } from "../../shared/watch/link.js";
import type { View } from "../../shared/watch/watch.js";
import { Board } from "./board.js";
import { followLink, MakingBoard, MakingPanel, makingTip, WATCHED_GENERATORS } from "./making.js";
import { Panel } from "./panel.js";
import { choose, hasDiagonals, isMaking, run, show, shows } from "./run.js";

const SOLVING: View = {
  Board,
  Panel,
  tip: "Amber squares wait in the stack, queue or open list. Teal ones have been visited.",
};
const MAKING = { Board: MakingBoard, Panel: MakingPanel, aside: "Making a maze" };

export function begin(query: URLSearchParams | undefined): void {
  if (!query) return;
  dismiss("game");
  const generator = WATCHED_GENERATORS.find((name) => name === query.get("watch"));
  const link = new WatchLink(query, generator ? "options" : "diagonals");
  if (generator) {
    followLink(generator, query.get("options"), link.step);
    return;
  }
  // A wrong name is answered with the generators' too.
  const name = link.choice("watch", [...shows.value, ...WATCHED_GENERATORS]);
  hasDiagonals.value = link.choice("diagonals", ["on", "off"]) === "on";
  isMaking.value = false;
  choose(shows.value.find((each) => each === name) ?? show.value);
  run.goTo(link.step);
}

export const view = (): View => (isMaking.value ? { ...MAKING, tip: makingTip.value } : SOLVING);
