import { ALL_BUT_DIVISION } from "../names.js";
import {
  createGrid,
  type Edge,
  estimateByBox,
  findInnerSides,
  type Grid,
  type GridKind,
  type GridParts,
  NOWHERE,
  type Point,
} from "./grid.js";

const [INWARDS, CLOCKWISE, ANTICLOCKWISE, OUTWARDS] = [0, 1, 2, 3];
const NAMES = ["inwards", "clockwise", "anticlockwise", "outwards and anticlockwise", "outwards and clockwise"];
const FROM_CENTRE = ["up and right", "right", "down and right", "down and left", "left", "up and left"];
const FIRST_RING = 6;

/** A ring has as many cells as the one inside it, or twice as many if that makes them more nearly square. */
function ringLengths(rings: number): number[] {
  const lengths = [1, FIRST_RING];
  for (let ring = 2; ring < rings; ring++)
    lengths.push(lengths[ring - 1] * Math.round((2 * Math.PI * ring) / lengths[ring - 1]));
  return lengths.slice(0, rings);
}

/** Row 0 is the centre, whose six sides all lead outwards. Each later row is a ring, clockwise from the top. */
function circleGrid(rows: number): Grid {
  const lengths = ringLengths(rows);
  const columns = lengths[rows - 1];
  const outerSidesOf = (ring: number): number =>
    ring === 0 ? FIRST_RING : (lengths[ring + 1] ?? lengths[ring]) / lengths[ring];
  const pointAt = (radius: number, turns: number): Point => ({
    x: rows + radius * Math.sin(2 * Math.PI * turns),
    y: rows - radius * Math.cos(2 * Math.PI * turns),
  });
  const arc = (radius: number, from: number, to: number): Edge => ({
    from: pointAt(radius, from),
    to: pointAt(radius, to),
    arc: { radius, isClockwise: to > from },
  });
  const neighbour = (cell: number, side: number): number => {
    const ring = Math.floor(cell / columns);
    const place = cell - ring * columns;
    const length = lengths[ring];
    const outer = ring === 0 ? side : side - OUTWARDS;
    if (outer >= 0) {
      const count = outerSidesOf(ring);
      return outer < count && ring + 1 < rows ? (ring + 1) * columns + place * count + outer : NOWHERE;
    }
    if (side === INWARDS) return (ring - 1) * columns + Math.floor((place * lengths[ring - 1]) / length);
    return ring * columns + ((place + (side === CLOCKWISE ? 1 : length - 1)) % length);
  };
  const sideBack = (cell: number, side: number): number => {
    if (cell === 0 || side >= OUTWARDS) return INWARDS;
    if (side !== INWARDS) return CLOCKWISE + ANTICLOCKWISE - side;
    const ring = Math.floor(cell / columns);
    return (ring === 1 ? 0 : OUTWARDS) + ((cell - ring * columns) % outerSidesOf(ring - 1));
  };
  const parts: GridParts = {
    rows,
    columns,
    width: 2 * rows,
    height: 2 * rows,
    sides: FIRST_RING,
    lengthOf: (ring) => lengths[ring],
    nameOf(cell, side) {
      if (cell === 0) return `outwards, ${FROM_CENTRE[side]}`;
      return side === OUTWARDS && outerSidesOf(Math.floor(cell / columns)) === 1 ? "outwards" : NAMES[side];
    },
    centreOf(cell) {
      const ring = Math.floor(cell / columns);
      return ring === 0 ? pointAt(0, 0) : pointAt(ring + 0.5, ((cell % columns) + 0.5) / lengths[ring]);
    },
    neighbour,
    innerSides() {
      const inner = new Uint8Array(rows * columns);
      for (let ring = 0; ring < rows; ring++)
        for (let cell = ring * columns; cell < ring * columns + lengths[ring]; cell++)
          inner[cell] = findInnerSides(neighbour, FIRST_RING, cell);
      return inner;
    },
    edgeOf(cell, side) {
      const ring = Math.floor(cell / columns);
      const turnsAt = (share: number): number => ((cell % columns) + share) / lengths[ring];
      const outer = ring === 0 ? side : side - OUTWARDS;
      if (outer >= 0) {
        const count = outerSidesOf(ring);
        return outer < count ? arc(ring + 1, turnsAt(outer / count), turnsAt((outer + 1) / count)) : undefined;
      }
      if (side === INWARDS) return arc(ring, turnsAt(1), turnsAt(0));
      return side === ANTICLOCKWISE
        ? { from: pointAt(ring, turnsAt(0)), to: pointAt(ring + 1, turnsAt(0)) }
        : { from: pointAt(ring + 1, turnsAt(1)), to: pointAt(ring, turnsAt(1)) };
    },
  };
  return createGrid(parts, sideBack);
}

/** The centre gives none. */
const LETTER_SIDES = [[], [INWARDS, CLOCKWISE]];
const ROUND_CENTRE = [0, 1, 2, 3, 4, 5];
const ROUND_OTHERS = [INWARDS, ANTICLOCKWISE, OUTWARDS, OUTWARDS + 1, CLOCKWISE];

export const circle: GridKind = {
  title: "Circle",
  noun: "circular maze",
  isSquare: false,
  isRound: true,
  isWoven: false,
  generators: ALL_BUT_DIVISION,
  sizing: { columnsPerRow: 1, cellsPerRowSquared: 3, maskScale: 2 / 3, raggedness: 1.5 },
  look: {
    wall: "round-wall",
    markRadius: 0.27,
    textRoom: 1,
    sketch: { across: 3.95, down: 1.975, left: 0.125, top: 0.25, strokes: "dots" },
  },
  geometry: circleGrid,
  letterSides: (ring) => LETTER_SIDES[Math.min(ring, 1)],
  clockwiseSides: (cell) => (cell === 0 ? ROUND_CENTRE : ROUND_OTHERS),
  estimateTo: (finishes) => estimateByBox(finishes, (rings) => rings),
};
