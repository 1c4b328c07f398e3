import { everyMark, someMarks } from "./marks.js";

export const xv = someMarks("xv", ["x", "v"], 1);
export const allXv = everyMark("all-xv", ["x", "v"]);
