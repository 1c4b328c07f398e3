import * as v from "valibot";
import { flag, setting } from "../../shared/storage/setting.js";

export const COLOURINGS = ["none", "row", "fringe"] as const;

export const showsTimes = flag("fifteen.times", false);
export const movesByHover = flag("fifteen.hover", false);
export const isAnimated = flag("fifteen.animation", true);
export const colouring = setting("fifteen.colours", v.picklist(COLOURINGS), "none");
