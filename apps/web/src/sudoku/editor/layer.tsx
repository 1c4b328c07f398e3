// Takes the pointer while a tool draws, and shows what the board cannot: unfinished regions, fog, and faulty or spare clues.
import { useSignal } from "@preact/signals";
import type { Clue, SpareClues, Square } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { select } from "../play/input.js";
import { draft, sketch } from "./draft.js";
import { found } from "./findings.js";
import { anchor, held, kind, tool } from "./hand.js";
import { draw } from "./pen.js";
import { type Mark, NO_REGION, regionName, regionsFault, sideOf, squareAt } from "./sketch.js";
import { ledTo } from "./strokes.js";
import { TOOLS } from "./tools.js";

/** A drag enters a square only this near its centre, so that a diagonal one passes between the neighbours. */
const REACH = 0.46;
/** The golden angle, which keeps any number of hues apart. */
const HUE_STEP = 137.5;

const pathOver = (squares: readonly Square[]): string =>
  squares.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("");
const pointsOf = (squares: readonly Square[]): string =>
  squares.map(({ row, column }) => `${column + 0.5},${row + 0.5}`).join(" ");

function Patch({ mark, look, side }: { mark: Mark; look: string; side: number }): JSX.Element {
  const squares = mark.squares.map((index) => squareAt(index, side));
  return (
    <g class={look}>
      <path d={pathOver(squares)} />
      {TOOLS[mark.kind]?.shape === "line" && look !== "held" && <polyline points={pointsOf(squares)} />}
      {look === "faulty" && (
        <text x={squares[0].column + 0.08} y={squares[0].row + 0.34}>
          {mark.numbers.join(" ")}?
        </text>
      )}
    </g>
  );
}

/** Where a clue is drawn, or a place on it. */
function placeOf({ kind, squares }: Clue): Square {
  const { shape } = TOOLS[kind];
  const [first, second = first] = squares;
  const along = (from: Square, to: Square, part: number): Square => ({
    row: from.row + (to.row - from.row) * part,
    column: from.column + (to.column - from.column) * part,
  });
  if (shape === "corner")
    return {
      row: Math.min(...squares.map(({ row }) => row)) + 0.5,
      column: Math.min(...squares.map(({ column }) => column)) + 0.5,
    };
  if (shape === "diagonal" || shape === "lane" || shape === "side") return along(first, second, -0.9);
  return shape === "edge" || shape === "line"
    ? along(first, second, 0.5)
    : along(first, { row: first.row - 1, column: first.column - 1 }, 0.25);
}

/** A dashed ring lies round each. */
function Spare({ givens, clues }: SpareClues): JSX.Element {
  const rings = [
    ...givens.map((square) => ({ ...square, radius: 0.4 })),
    ...clues.map((clue) => ({ ...placeOf(clue), radius: 0.26 })),
  ];
  return (
    <g class="spare">
      {rings.map(({ row, column, radius }, at) => (
        <circle key={at} cx={column + 0.5} cy={row + 0.5} r={radius} />
      ))}
    </g>
  );
}

function Regions({ regions, side }: { regions: readonly number[]; side: number }): JSX.Element {
  const squares = regions.map((region, index) => ({ region, index, ...squareAt(index, side) }));
  const borders = squares.map(
    ({ region, index, row, column }) =>
      (regions[index - side] === region ? "" : `M${column} ${row}h1`) +
      (column > 0 && regions[index - 1] === region ? "" : `M${column} ${row}v1`),
  );
  return (
    <g class="regions">
      {squares
        .filter(({ region }) => region !== NO_REGION)
        .map(({ region, index, row, column }) => (
          <g key={index}>
            <rect x={column} y={row} width="1" height="1" fill={`hsl(${region * HUE_STEP + 200} 70% 55% / 0.25)`} />
            <text x={column + 0.7} y={row + 0.9}>
              {regionName(region)}
            </text>
          </g>
        ))}
      <path d={borders.join("")} />
    </g>
  );
}

export function Layer(): JSX.Element {
  const now = sketch.value;
  const [side, { shape }] = [sideOf(now), tool.value];
  const stroke = useSignal<number[]>([]);
  const showsRegions = shape === "region" || regionsFault(now) !== undefined;

  const follow = (event: PointerEvent & { currentTarget: SVGSVGElement }): void => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const [x, y] = [((event.clientX - left) / width) * side, ((event.clientY - top) / height) * side];
    const [column, row] = [x, y].map((place) => Math.max(0, Math.min(side - 1, Math.floor(place))));
    const reach = shape === "line" || shape === "diagonal" ? REACH : 0.55;
    if (stroke.value.length === 0) stroke.value = [row * side + column];
    else if (Math.hypot(x - column - 0.5, y - row - 0.5) < reach)
      stroke.value = ledTo(stroke.value, row * side + column, side, !["area", "region", "fog"].includes(shape));
  };
  const drop = (): void => {
    stroke.value = [];
  };
  const pending = stroke.value.length > 0 ? stroke.value : anchor.value === undefined ? [] : [anchor.value];
  return (
    <svg
      class="sketch"
      viewBox={`0 0 ${side} ${side}`}
      aria-hidden="true"
      data-drawing={shape !== "digits"}
      data-regions={showsRegions}
      onPointerDown={(event) => {
        if (!event.isPrimary || event.button !== 0) return;
        // The focus goes to the square instead.
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={(event) => event.isPrimary && stroke.value.length > 0 && follow(event)}
      onPointerUp={(event) => {
        const drawn = stroke.value;
        if (!event.isPrimary || drawn.length === 0) return;
        drop();
        draw(drawn);
        select(squareAt(drawn[drawn.length - 1], side));
      }}
      onPointerCancel={drop}
      // Chrome would take a quick drag for a fling, and spend the next tap on stopping it.
      onTouchStart={(event) => event.preventDefault()}
    >
      {showsRegions && <Regions regions={now.regions ?? now.values.map(() => NO_REGION)} side={side} />}
      {now.fog && (
        <path
          class="in-fog"
          d={pathOver(now.values.flatMap((_, index) => (now.fog?.includes(index) ? [] : squareAt(index, side))))}
        />
      )}
      {draft.value?.faulty.map((mark, at) => (
        <Patch key={at} mark={mark} look="faulty" side={side} />
      ))}
      {found.value.spare && <Spare {...found.value.spare} />}
      {held.value && <Patch mark={held.value} look="held" side={side} />}
      {pending.length > 0 && (
        <Patch mark={{ kind: kind.value, squares: pending, numbers: [] }} look="pending" side={side} />
      )}
    </svg>
  );
}
