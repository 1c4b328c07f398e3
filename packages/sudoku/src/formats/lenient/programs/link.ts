// A link that holds its puzzle. Nothing is fetched.
import type { Place } from "@puzzlestack/stack/puzzle";
import type { Entry } from "../../entry.js";
import { readLine } from "../../line.js";
import { ruleInName } from "../other-rules.js";
import { unescaped } from "./escapes.js";
import { readSoloId } from "./solo.js";
import { readPackedBoard } from "./sudokuwiki.js";
import { refuseVariant } from "./unread-programs.js";

const LINK = /^(https?:\/\/|[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}(:\d+)?[/?#])/i;
const SQUARES = /^[\d._*x-]{60,}$/i;
const RULE_PARAMETER =
  /[?&#](?:variant|rules?|constraints?)=(?!(?:classic|standard|normal|none)?(?:&|$))([\w,+-]{1,40})|[?&](shape|cages|regions)=/i;

// Sudoku Exchange's short links. A character is a number in base 62: its units are a square, its tens the blanks after.
const EXCHANGE_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/** The squares, one character each. Anything else is kept, for the line's reader to judge. */
const unpackSquares = (packed: string): string =>
  packed.length >= 81
    ? packed
    : packed.replace(/[A-Za-x]/g, (symbol) => {
        const number = EXCHANGE_ALPHABET.indexOf(symbol);
        return String(number % 10).padEnd(1 + Math.floor(number / 10), "0");
      });

function puzzleIn(link: string, place: Place): Entry | undefined {
  const parts = link.split(/[/?&#=]/).map(unescaped);
  const lines = parts.filter((part) => SQUARES.test(part));
  const squares =
    /sudokuexchange\.com\/.*[?&]s=([^&#]+)/i.exec(link)?.[1] ??
    lines.find((line) => /[^1-9]/.test(line)) ??
    lines.at(0);
  const fragment = /#(.*)/.exec(link)?.[1] ?? "";
  const packed =
    parts.map((part) => readPackedBoard(part, place)).find(Boolean) ?? readSoloId(unescaped(fragment), place);
  if (packed || squares === undefined) return packed;
  return readLine(SQUARES.test(squares) ? squares : unpackSquares(squares), () => place);
}

/** Nothing for a link with no puzzle in it, which may be a source or a title. */
export function readLink(link: string, place: Place): Entry | undefined {
  if (!LINK.test(link)) return undefined;
  const entry = puzzleIn(link, place);
  const rule = RULE_PARAMETER.exec(link);
  const variant = ruleInName(link.replace(/^https?:|[/.?&=#]/g, " ")) ?? rule?.[1] ?? rule?.[2];
  if (!variant || !(entry || /[?&]bd=/.test(link))) return entry;
  return refuseVariant(place, /x/i.test(variant) && /sudoku/i.test(variant) ? "diagonal (X)" : variant.toLowerCase());
}
