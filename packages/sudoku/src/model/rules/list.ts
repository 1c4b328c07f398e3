// Every rule. A new one is a file, and a line here. They are drawn in this order, so broad marks come before fine ones.
import { arrow } from "./arrow.js";
import { between } from "./between.js";
import { cage } from "./cage.js";
import { antiKing, antiKnight } from "./chess.js";
import { diagonals, fallingDiagonal, risingDiagonal } from "./diagonals.js";
import { disjoint } from "./disjoint.js";
import { greater } from "./greater.js";
import { allBlack, allDots, allWhite, black, nonConsecutive, white } from "./kropki.js";
import { littleKiller } from "./little-killer.js";
import { palindrome } from "./palindrome.js";
import { even, odd } from "./parity.js";
import { quad } from "./quad.js";
import { renban } from "./renban.js";
import type { ClueRule, GridRule } from "./rule.js";
import { sandwich } from "./sandwich.js";
import { thermo } from "./thermo.js";
import { whisper } from "./whisper.js";
import { windoku } from "./windoku.js";
import { allXv, v, x } from "./xv.js";

export const GRID_RULES: ReadonlyMap<string, GridRule> = new Map(
  [
    windoku,
    diagonals,
    fallingDiagonal,
    risingDiagonal,
    disjoint,
    antiKnight,
    antiKing,
    nonConsecutive,
    allWhite,
    allBlack,
    allDots,
    allXv,
  ].map((rule) => [rule.name, rule]),
);

export const CLUE_RULES: ReadonlyMap<string, ClueRule> = new Map(
  [
    even,
    odd,
    thermo,
    renban,
    whisper,
    palindrome,
    between,
    arrow,
    cage,
    white,
    black,
    x,
    v,
    greater,
    quad,
    littleKiller,
    sandwich,
  ].map((rule) => [rule.kind, rule]),
);
