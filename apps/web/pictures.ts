// The pictures of the gallery and of Make: the packages' own drawings, in each theme's colours.
import { readFileSync } from "node:fs";
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import { type Drawing, renderSvg, type Shape, STYLES } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import type { PictureName } from "./src/shared/ui/gallery.js";

type Theme = "light" | "dark";

const TOKENS = readFileSync("src/styles/tokens.css", "utf8");

function token(name: string, theme: Theme): string {
  const found = new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(TOKENS);
  if (!found) throw new Error(`tokens.css has no colour --${name}.`);
  return found[theme === "light" ? 1 : 2];
}

/** The page paints these roles with its own tokens, where the role table has colours for white paper. */
const ROLE_TOKENS: Record<string, string | undefined> = {
  wall: "ink",
  "round-wall": "ink",
  "corridor-wall": "ink",
  "region-edge": "ink",
  given: "ink",
  "square-edge": "line",
  solution: "accent",
  start: "accent",
  finish: "mark",
};

function colourOf({ role, colour }: Shape, theme: Theme): string | undefined {
  const own = colour ?? ROLE_TOKENS[role] ?? STYLES[role][theme]?.[STYLES[role].fill ? "fill" : "stroke"];
  return own === undefined || own.startsWith("#") ? own : token(own, theme);
}

/** It has no paper, since it lies on a card. */
function paint(drawing: Drawing, theme: Theme): string {
  const shapes = drawing.shapes.filter(({ role }) => role !== "paper");
  return renderSvg({ ...drawing, shapes: shapes.map((shape) => ({ ...shape, colour: colourOf(shape, theme) })) });
}

/** A 9×9 would be a blur at this size. */
const sudokuOf = (options: sudoku.GenerateOptions): Drawing => sudoku.draw(sudoku.generate({ size: 4, ...options }));

/** In the cages' order, so that neighbours differ. */
const CAGE_TINTS = [
  "accent-soft",
  "mark-soft",
  "mark-soft",
  "danger-soft",
  "accent-soft",
  "danger-soft",
  "accent-soft",
];

/** At this size a cage's dashes are too fine to see, and so are the sums until they are larger. */
function tintCages(killer: sudoku.Board): Drawing {
  const drawing = sudoku.draw(killer);
  const tints = (killer.variant?.clues ?? []).map(({ squares }, index): Shape => {
    const d = squares.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("");
    return { kind: "path", role: "cost", colour: CAGE_TINTS[index % CAGE_TINTS.length], d };
  });
  const enlarge = (shape: Shape): Shape =>
    shape.kind === "text" ? { ...shape, x: shape.x + 0.25, y: shape.y + 0.25, size: 0.55 } : shape;
  return { ...drawing, shapes: [...tints, ...drawing.shapes.map(enlarge)] };
}

/** How much of a maze's margin is cut off, in cells. */
const TRIM = 0.35;

/** With the first half of its way walked. */
function mazeOf(options: maze.GenerateOptions): Drawing {
  const board = maze.generate({ seed: 12, ...options });
  const way = maze.hint(board)?.path ?? [];
  const drawing = maze.draw(board, { path: way.slice(0, Math.ceil(way.length / 2)), blocks: false });
  const { left, top, width, height } = drawing;
  return { ...drawing, left: left + TRIM, top: top + TRIM, width: width - 2 * TRIM, height: height - 2 * TRIM };
}

/** The tiles are filled, as they are on the page. */
function tilesOf(board: fifteen.Board): Drawing {
  const drawing = fifteen.draw(board);
  const shapes = drawing.shapes.flatMap((shape): Shape[] => {
    if (shape.role === "tile") return [{ ...shape, role: "cost", colour: "accent" }];
    return shape.kind === "text" ? [{ ...shape, colour: "surface" }] : [];
  });
  return { ...drawing, shapes };
}

const svgOf = (side: number, parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">${parts.join("")}</svg>`;

/** A built-in picture, 400 units a side, cut into the tiles of a 4×4. */
function cutUp(name: string, { tiles }: fifteen.Board): string {
  const picture = readFileSync(`public/pictures/${name}.svg`, "utf8").replace(/^<svg[^>]*>|<\/svg>\s*$/g, "");
  const corner = (index: number): number[] => [100 * (index % 4), 100 * Math.floor(index / 4)];
  const pieces = tiles.flatMap((tile, index) => {
    const [x, y] = corner(index);
    const frame = `x="${x + 3}" y="${y + 3}" width="94" height="94" viewBox="${corner(tile - 1).join(" ")} 100 100"`;
    return tile === 0 ? [] : `<svg ${frame}><use href="#picture"/></svg>`;
  });
  return svgOf(400, [`<defs><g id="picture">${picture}</g></defs>`, ...pieces]);
}

function pageOf(drawings: Drawing[], theme: Theme): string {
  const sheet = `<rect x="13" y="1" width="74" height="98" rx="3" fill="none" stroke="${token("muted", theme)}"/>`;
  const placed = drawings.map((drawing, index) =>
    paint(drawing, theme).replace(/width="\d+" height="\d+"/, `x="29" y="${6 + 46 * index}" width="42" height="42"`),
  );
  return svgOf(100, [sheet, ...placed]);
}

/** Each file's name and text. */
export function drawPictures(): [string, string][] {
  const tiles = fifteen.generate({ moves: 6, goal: "blank-last", seed: 3 });
  const round = mazeOf({ grid: "circle", rows: 4 });
  const pictures: Record<PictureName, Drawing | ((theme: Theme) => string)> = {
    classic: sudokuOf({ size: 6, seed: 1 }),
    killer: tintCages(sudoku.generate({ size: 4, rules: ["killer"], seed: 1 })),
    jigsaw: sudokuOf({ rules: ["jigsaw"], size: 5, seed: 2 }),
    thermo: sudokuOf({ rules: ["thermo"], seed: 1 }),
    square: mazeOf({ rows: 7 }),
    round,
    woven: mazeOf({ grid: "weave", rows: 6 }),
    shaped: mazeOf({ shape: "heart", rows: 11 }),
    hexagon: mazeOf({ grid: "hex", rows: 6, columns: 5 }),
    triangle: mazeOf({ grid: "triangle", rows: 5, columns: 8 }),
    numbers: tilesOf(tiles),
    picture: () => cutUp("lighthouse", tiles),
    goal: tilesOf(fifteen.spiralBoard({ rows: 3, columns: 3 })),
    book: (theme) => pageOf([sudokuOf({ seed: 1 }), round], theme),
  };
  return Object.entries(pictures).flatMap(([name, picture]) =>
    (["light", "dark"] as const).map((theme): [string, string] => [
      `${name}-${theme}.svg`,
      typeof picture === "function" ? picture(theme) : paint(picture, theme),
    ]),
  );
}
