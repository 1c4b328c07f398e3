// The bytes are the data within a link, since nearly any change to the packed text only damages it.
import { parse } from "@puzzlestack/sudoku";
import lz from "lz-string";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  parse(`https://sudokupad.app/scl${lz.compressToBase64(bytes.toString())}`);
});
