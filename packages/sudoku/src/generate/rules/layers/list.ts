// Every way of laying clues, in the order that they get their pick of the room. A new one is a file, and a line here.
import { arrow } from "./arrow.js";
import { greater } from "./greater.js";
import { allBlack, allDots, allWhite, kropki } from "./kropki.js";
import type { Layer } from "./layer.js";
import { oddEven } from "./odd-even.js";
import { renban } from "./renban.js";
import { sandwich } from "./sandwich.js";
import { thermo } from "./thermo.js";
import { whisper } from "./whisper.js";
import { allXv, xv } from "./xv.js";

export const LAYERS: readonly Layer[] = [
  allDots,
  allWhite,
  allBlack,
  allXv,
  arrow,
  thermo,
  whisper,
  renban,
  xv,
  kropki,
  greater,
  oddEven,
  sandwich,
];
