// A link that holds its puzzle. Nothing is fetched.
import type { Place } from "@puzzlestack/stack/puzzle";
import type { Entry } from "../../entry.js";
import { readLine } from "../../line.js";
import { ruleInName } from "../other-rules.js";
import { unescaped } from "./escapes.js";
import { readSoloId } from "./solo.js";
import { unpackSquares } from "./sudoku-exchange.js";
import { readPackedBoard } from "./sudokuwiki.js";
import { refuseVariant } from "./variant.js";

const LINK = /^(https?:\/\/|[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}(:\d+)?[/?#])/i;
const SQUARES = /^[\d._*x-]{60,}$/i;
const RULE_PARAMETER =
  /[?&#](?:variant|rules?|constraints?)=(?!(?:classic|standard|normal|none)?(?:&|$))([\w,+-]{1,40})|[?&](shape|cages|regions)=/i;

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
