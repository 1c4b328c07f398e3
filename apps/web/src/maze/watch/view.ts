import type { View } from "../../shared/watch/watch.js";
import { Board } from "./board.js";
import { MakingBoard, MakingPanel, makingTip } from "./making.js";
import { Panel } from "./panel.js";
import { isMaking } from "./run.js";

const SOLVING: View = {
  Board,
  Panel,
  tip: "Amber squares wait in the stack, queue or open list. Teal ones have been visited.",
};
const MAKING = { Board: MakingBoard, Panel: MakingPanel, aside: "Making a maze" };

export const view = (): View => (isMaking.value ? { ...MAKING, tip: makingTip.value } : SOLVING);
