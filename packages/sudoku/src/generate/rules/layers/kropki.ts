import { everyMark, someMarks } from "./marks.js";

export const kropki = someMarks("kropki", ["black", "white"], 0.85);
export const allDots = everyMark("all-dots", ["black", "white"]);
export const allWhite = everyMark("all-white", ["white"]);
export const allBlack = everyMark("all-black", ["black"]);
