// Finds the board in a link: ours, Simon Tatham's or a slidy program's.
import { LIMITS } from "../model/board.js";

export interface Link {
  /** The board, if the link holds one that can be read. */
  readonly text?: string;
  /** What is wrong if it does not. */
  readonly fault: string;
  /** Other programs write the width first, and end with the blank last. */
  readonly isForeign: boolean;
}

/** A link that a chat cut short may end in half an escape, so each is decoded alone. Boards are ASCII. */
const decode = (text: string): string =>
  text.replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

function ours(address: string): Link | undefined {
  const query = /#\/?fifteen\/?\?(.*)/i.exec(address)?.[1];
  if (query === undefined) return undefined;
  const puzzle = /(?:^|&)puzzle=([^&]*)/.exec(query)?.[1];
  const fault = "this link holds no board. Take the one under Share.";
  return { text: puzzle && decode(puzzle.replaceAll("+", " ")), fault, isForeign: false };
}

/** After the page comes `#WIDTHxHEIGHT:TILES`, or `#WIDTHxHEIGHT#SEED`. One number is a square's side. */
function tatham(address: string): Link | undefined {
  const [, game, id] = /(?:^|\/)(\w+)\.html(?:\?[^#]{0,500})?#(\d.*)/i.exec(address) ?? [];
  if (game?.toLowerCase() !== "fifteen") {
    const fault = `this link is to Simon Tatham's ${game}, which is another puzzle.`;
    return game && /sgtatham/i.test(address) ? { fault, isForeign: true } : undefined;
  }
  const [, width, height = width, tiles] = /^(\d+)(?:x(\d+))?:(\d[\d,]*)/i.exec(decode(id)) ?? [];
  const fault = 'this link holds a random seed or a size, and no tiles. Take the link "by game ID".';
  return { text: tiles && `${width}x${height}:${tiles}`, fault, isForeign: true };
}

/** The board is a parameter's value or the fragment: rows between slashes, or a size and a run. */
function slidy(address: string): Link | undefined {
  const query = /slidy/i.test(address) && /^[^?#.]*\.[^?#]*[?#](.*)/.exec(address)?.[1];
  if (!query) return undefined;
  const values = query.split(/[&#?]/).map((pair) => decode(pair.replace(/^\w+=/, "").replace(/[+_]/g, " ")));
  const text = values.find((value) => /^(\d+x\d+:|\d+[ ,][\d ,]*\/)[\d ,/]+$/.test(value));
  const fault = "this slidy link holds no board in plain text, and replays are not read. Give its scramble.";
  return { text, fault, isForeign: true };
}

const LINKS = [ours, tatham, slidy];

/** The first link on a line, outside its comment. */
export function linkIn(line: string): Link | undefined {
  if (!/[#?]/.test(line) || line.length > LIMITS.line) return undefined;
  for (const word of line.match(/"[^"]*"|[^\s"'<>()]+/g) ?? []) {
    if (/^(#(?!\/)|\/\/)/.test(word)) return undefined;
    const address = word.replace(/^"|["\s,;.]{1,50}$/g, "");
    for (const read of LINKS) {
      const link = read(address);
      if (link) return link;
    }
  }
  return undefined;
}
