// Reads an answer as moves: from directions, from the numbers of the tiles that slide, or from the boards on the way.
import { readDirections } from "@puzzlestack/stack/puzzle";
import { type Board, MOVES, type Move, movingTile, WAY_NAMES } from "../model/board.js";
import type { Notation } from "./replay.js";

/** Letters in some notation, or tile letters up to the first step that is no move. */
export type Reading =
  | { readonly kind: "letters"; readonly letters: string; readonly notation?: Notation }
  | { readonly kind: "steps"; readonly letters: string; readonly fault?: string; readonly tile?: number }
  | { readonly kind: "unreadable"; readonly reason: string };

/** What `solve` prints before the moves, for one board and in a batch. */
const OWN_HEADING =
  /^(?:[\d,]+ (?:multi-tile )?moves? to the \S+ goal, .*\n|The board is at the \S+ goal already\.|\d+ \S+ (?:optimal|unproven)\b)/;
/** With `--all`, the first solution stands for the rest. */
const OWN_LIST = /\n(?:[UDLR\d]+\n)*(?:These are all|No other solution|There are more;|The search stopped) .*\n/;
const OWN_LEGEND = /^Each letter is the way that the (tile|blank) [\s\S]*/m;
const NUMBERING = /^ *(?:(?:move|step) \d+ ?(?:[.):]|$)(?: [udlr], tile \d+$)?|\d+[.):](?= +\S))/gim;
const BLANK = /^(?:0+|[._*x]|_+|null|none)$/i;
/** As in "move the blank down". */
const NAMES_BLANK =
  /\b(?:the )?(?:blank|empty)(?: tile| space| square)?(?: moves| goes)?:?(?= +(?:up|down|left|right|[udlr]+)\b)/gi;
const CELL = /[^\s|,;/"'[\](){}+=>→\u2500-\u257f-]+/g;
const TILE_STEP = /(?:(?:move|slide) )?(?:tile )?(?<!\d)(\d+)[ :]*(up|down|left|right|[udlr])\b/gi;

const moveNamed = (way: string): Move | undefined => MOVES.find((move) => WAY_NAMES[move] === way);

interface TileStep {
  readonly tile: number;
  readonly way?: string;
}

function followTiles(start: Board, steps: readonly TileStep[]): Reading {
  const tiles = [...start.tiles];
  const letters: Move[] = [];
  let blank = tiles.indexOf(0);
  for (const { tile, way } of steps) {
    const move = MOVES.find((each) => tiles[movingTile(start, blank, each)] === tile);
    if (!move || (way && way !== move)) {
      const exists = tile < tiles.length;
      const cause = move
        ? `can only slide ${WAY_NAMES[move]}`
        : exists
          ? "is not beside the blank"
          : "is not on the board";
      const fault = `Move ${letters.length + 1} cannot be made: tile ${tile} ${cause}.`;
      return { kind: "steps", letters: letters.join(""), fault, ...(exists && { tile }) };
    }
    const from = movingTile(start, blank, move);
    [tiles[blank], tiles[from], blank] = [tile, 0, from];
    letters.push(move);
  }
  return { kind: "steps", letters: letters.join("") };
}

/** The puzzle itself may head the boards, or be left out. */
function followBoards(start: Board, boards: readonly (readonly number[])[]): Reading {
  const letters: Move[] = [];
  let tiles = start.tiles;
  for (const [at, next] of boards.entries()) {
    const changed = next.filter((tile, square) => tile !== tiles[square]).length;
    if (at === 0 && changed === 0) continue;
    const [blank, from] = [tiles.indexOf(0), next.indexOf(0)];
    const move = MOVES.find((each) => from >= 0 && movingTile(start, blank, each) === from);
    if (!move || changed !== 2 || next[blank] !== tiles[from]) {
      const before = at === 0 ? "the puzzle" : `board ${at}`;
      const fault = `Move ${letters.length + 1} cannot be made: board ${at + 1} is not one slide from ${before}.`;
      return { kind: "steps", letters: letters.join(""), fault };
    }
    letters.push(move);
    tiles = next;
  }
  return { kind: "steps", letters: letters.join("") };
}

function readNumbers(start: Board, words: readonly string[]): Reading {
  const area = start.tiles.length;
  // Where every tile is one digit, they may be run together.
  const isRun = (word: string): boolean => area <= 10 && (word.length > 2 || words.length === 1 || area === 4);
  const cells = words.flatMap((word) => (!BLANK.test(word) && isRun(word) ? [...word] : word));
  const numbers = cells.map((cell) => (BLANK.test(cell) ? 0 : Number(cell)));
  if (!numbers.includes(0) && numbers.every(Number.isInteger))
    return followTiles(
      start,
      numbers.map((tile) => ({ tile })),
    );
  // Each board may have its side above it.
  for (const head of [0, 1]) {
    const length = area + head;
    if (numbers.length % length > 0) continue;
    const boards = Array.from({ length: numbers.length / length }, (_, at) =>
      numbers.slice(at * length, (at + 1) * length),
    );
    const isBoard = (board: readonly number[]): boolean =>
      (!head || board[0] === start.rows) && board.filter((tile) => tile === 0).length === 1;
    if (boards.every(isBoard))
      return followBoards(
        start,
        boards.map((board) => board.slice(head)),
      );
  }
  return {
    kind: "unreadable",
    reason: `The numbers are neither tiles to slide nor ${start.rows}x${start.columns} boards.`,
  };
}

export function readAnswer(start: Board, given: string): Reading {
  const stated = OWN_LEGEND.exec(given)?.[1];
  const text = given.replace(OWN_HEADING, "").replace(OWN_LIST, "\n").replace(OWN_LEGEND, "");
  const unnumbered = text.replace(NUMBERING, "");
  // A last dot is a full stop, unless other dots show that it is a blank.
  const words =
    unnumbered
      .replace(/\b(?:move|slide|tiles?|then|and)\b|(?<=\d)\.$/gi, (word, at: number) =>
        word === "." && unnumbered.indexOf(".") < at ? word : " ",
      )
      .match(CELL) ?? [];
  if (words.length > 0 && words.every((word) => /^[\d._]+$/.test(word) || BLANK.test(word)))
    return readNumbers(start, words);
  const steps = Array.from(unnumbered.matchAll(TILE_STEP), ([, tile, way]) => ({
    tile: Number(tile),
    way: way[0].toUpperCase(),
  }));
  // "5 up" names a tile where no run is so long.
  const namesTiles =
    /\btile\b/i.test(text) || steps.some(({ tile, way }) => tile >= ("UD".includes(way) ? start.rows : start.columns));
  if (
    steps.length > 0 &&
    namesTiles &&
    !/[\p{L}\d]/u.test(unnumbered.replace(TILE_STEP, "").replace(/\b(?:then|and)\b/gi, ""))
  )
    return followTiles(start, steps);
  const ways = text.replace(NAMES_BLANK, " ");
  const runs = readDirections(ways);
  if (typeof runs === "string")
    return {
      kind: "unreadable",
      reason: `${runs} Give the letters U, D, L and R, the tiles that slide, or the boards.`,
    };
  const letters = runs.map(({ way, count }) => moveNamed(way)?.repeat(count));
  if (letters.includes(undefined)) return { kind: "unreadable", reason: "A tile slides only up, down, left or right." };
  return {
    kind: "letters",
    letters: letters.join(""),
    notation: stated === "tile" || stated === "blank" ? stated : ways === text ? undefined : "blank",
  };
}
