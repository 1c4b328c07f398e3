import picocolors from "picocolors";

/** Whether stdout may carry colour: a terminal, unless NO_COLOR or TERM=dumb says otherwise. */
export const hasColour = (): boolean =>
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

export const colours = picocolors.createColors(hasColour());
