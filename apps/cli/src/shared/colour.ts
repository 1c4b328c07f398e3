import picocolors from "picocolors";
import { hasScreen } from "./output.js";

/** Whether stdout may carry colour: a terminal, unless NO_COLOR or TERM=dumb says otherwise. */
export const hasColour = (): boolean => hasScreen() && !process.env.NO_COLOR;

export const colours = picocolors.createColors(hasColour());
