import { encode } from "uqr";
import { type Block, linked } from "./blocks.js";

/** A module's side in points: 6 dots of a 300 dpi press, or 5 (0.42 mm) in a code that would pass an inch. */
const MODULE = { usual: 1.44, least: 1.2 };
/** A scanner needs four modules of white on each side. Margins and the gaps between puzzles are wider. */
export const CLEARANCE = 4 * MODULE.usual;
/** What the largest code holds. */
const MOST_LINK_BYTES = 2953;

/** A code, with its quiet zone above it. */
export interface Code extends Block {
  readonly width: number;
}

/** Nothing, if no code holds so long a link. */
export function qrCode(link: string): Code | undefined {
  if (new TextEncoder().encode(link).length > MOST_LINK_BYTES) return undefined;
  const { size, data } = encode(link, { border: 0, boostEcc: true });
  const module = size * MODULE.usual > 72 ? MODULE.least : MODULE.usual;
  const width = size * module;
  const round = (length: number): number => +length.toFixed(2);
  const draw: Block["draw"] = (left, top) => {
    let d = "";
    data.forEach((modules, y) => {
      for (let x = 0; x < size; x++) {
        const from = x;
        while (modules[x]) x++;
        if (x === from) continue;
        const run = round((x - from) * module);
        d += `M${round(round(left) + from * module)} ${round(round(top + CLEARANCE) + y * module)}h${run}v${module}h${-run}z`;
      }
    });
    return [{ kind: "ink", d }];
  };
  return { ...linked({ height: width + CLEARANCE, draw }, width, () => link), width };
}
