// JSudoku's killers, as 3x3:d:k:6150:6150:…. A d adds the diagonals, and each square has 256 times its cage's sum plus
// the cage's number. A square with no sum is in no cage.
import { Board } from "../../../model/board.js";
import { fail } from "../../../model/error.js";
import { entryOfBoard } from "../../native.js";
import { type Format, puzzle } from "../format.js";
import { squaresWith } from "./areas.js";

const CODE = /\b(\d)x(\d):(\w{0,9}):([a-z]\w{0,9}):([\w:]{8,2000})/;

function boardOf([, height, width, flags, kind, body]: readonly string[]): Board {
  if (height + width !== "33" || !/^d?$/.test(flags) || kind !== "k")
    fail(`this JSudoku code begins "${height}x${width}:${flags}:${kind}:". Only "3x3::k:" and "3x3:d:k:" can be read.`);
  const codes = body
    .replace(/:$/, "")
    .split(":")
    .map((code) => (code ? Number(code) : Number.NaN));
  if (codes.length !== 81) fail(`this JSudoku code has ${codes.length} squares, not 81. Copy it again.`);
  if (!codes.every(Number.isInteger)) fail("this JSudoku code is damaged. Copy it again.");
  const clues = [...new Set(codes)]
    .filter((code) => code >= 256)
    .map((code) => ({ kind: "cage", squares: squaresWith(codes, code), numbers: [Math.floor(code / 256)] }));
  return new Board(
    codes.map(() => 0),
    undefined,
    undefined,
    { rules: flags ? ["diagonals"] : [], clues },
  );
}

export const jsudokuCode: Format = ({ text, placeAt }) => {
  const code = CODE.exec(text);
  if (!code) return undefined;
  return {
    found: [
      puzzle(
        entryOfBoard(
          () => boardOf(code),
          () => placeAt(code.index),
        ),
      ),
    ],
  };
};
