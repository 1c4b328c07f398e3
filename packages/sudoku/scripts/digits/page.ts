// Paints a grid as a newspaper or an app shows it. Its digits are random, and make no puzzle.
import { MARGIN, SIDE, SQUARE } from "../../src/photo/grid/straighten.js";
import { Canvas, type Ink, type Placement, type Point } from "./canvas.js";
import type { Chance } from "./chance.js";
import type { Face, Families } from "./fonts.js";
import { curveThrough, strokesOf } from "./pen.js";

export interface Label {
  /** 0 where there is no large digit. */
  readonly digit: number;
  readonly isHandwritten: boolean;
}

const EMPTY: Label = { digit: 0, isHandwritten: false };
const solid = (grey: number): Ink => ({ grey, opacity: 1 });
const upright = ([x, y]: Point, height: number, stretch = 1): Placement => ({
  x,
  y,
  height,
  stretch,
  slant: 0,
  tilt: 0,
});
const CENTRES = Array.from(
  { length: 81 },
  (_, square): Point => [MARGIN + ((square % 9) + 0.5) * SQUARE, MARGIN + (Math.floor(square / 9) + 0.5) * SQUARE],
);

export class Page {
  readonly canvas = new Canvas();
  readonly #chance: Chance;
  readonly #families: Families;

  constructor(chance: Chance, families: Families) {
    this.#chance = chance;
    this.#families = families;
  }

  #face(): Face {
    return this.#chance.pick(this.#chance.pick(this.#families[this.#chance.happens(0.45) ? "common" : "other"]));
  }

  #near([x, y]: Point, deviation: number): Point {
    return [x + this.#chance.spread(deviation), y + this.#chance.spread(deviation)];
  }

  #print(face: Face, digit: number, place: Placement, ink: Ink, spread = 0): void {
    const glyph = face[digit];
    const height = place.height * glyph.height;
    this.canvas.glyph(glyph, { ...place, height, y: place.y + 0.7 * place.height * glyph.drop }, ink, spread);
  }

  #write(digit: number, [x, y]: Point, height: number, pen: number, ink: Ink): void {
    const chance = this.#chance;
    const [stretch, slant, tilt] = [chance.between(0.7, 1.25), 0.06 + chance.spread(0.14), chance.spread(0.08)];
    const place = { x, y, height, stretch, slant, tilt };
    if (chance.happens(0.35)) {
      const glyph = chance.pick(this.#families.handwriting)[0][digit];
      this.canvas.glyph(glyph, { ...place, slant: slant - 0.06 }, ink, pen / 2 - 0.75 * glyph.depth * height);
      return;
    }
    // A digit is gone over again when its writer has changed their mind.
    const isRetraced = chance.happens(0.08);
    for (const stroke of strokesOf(digit, place, chance)) {
      this.canvas.stroke(stroke, pen, ink, [chance.between(0.7, 1), chance.between(0.55, 1)]);
      if (!isRetraced) continue;
      const [dx, dy] = this.#near([0, 0], 1.2);
      this.canvas.stroke(
        stroke.map(([u, v]) => [u + dx, v + dy]),
        pen,
        ink,
      );
    }
  }

  /** Pencil marks in rising order, and most often few. */
  #marks(most: number): number[] {
    const count = Math.min(most, this.#chance.pick([1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9]));
    const digits = new Set<number>();
    while (digits.size < count) digits.add(this.#chance.whole(1, 9));
    return [...digits].sort();
  }

  #lines(thin: number, thick: number, thinInk: Ink, thickInk: Ink, gap: number): void {
    const hasBorder = this.#chance.happens(0.85);
    for (const line of [1, 2, 4, 5, 7, 8, 3, 6, ...(hasBorder ? [0, 9] : [])]) {
      const [width, ink, length] = line % 3 ? [thin, thinInk, SQUARE - gap] : [thick, thickInk, SQUARE + 1];
      for (let step = 0.5; step < 9; step++) {
        this.canvas.box([MARGIN + line * SQUARE, MARGIN + step * SQUARE], width, length, ink);
        this.canvas.box([MARGIN + step * SQUARE, MARGIN + line * SQUARE], length, width, ink);
      }
    }
  }

  /** Mirrored print from the other side of the page: text, headlines or another grid's digits. */
  #showThrough(grey: number): void {
    const chance = this.#chance;
    const ink = { grey, opacity: chance.between(0.04, 0.2) };
    for (let block = chance.whole(2, 5); block > 0; block--) {
      const [face, height] = [this.#face(), chance.pick([12, 16, 22, 28, 34, 60])];
      const [left, top] = [chance.between(-50, 350), chance.between(-50, 400)];
      const [across, down] = chance.happens(0.5) ? [0.7 * height, 1.6 * height] : [1.8 * height, 1.8 * height];
      for (let y = top; y < top + 130; y += down) {
        for (let x = left; x < left + 220; x += across) {
          if (chance.happens(0.8)) this.canvas.glyph(face[chance.whole(0, 9)], upright([x, y], height, -1), ink, 0, 3);
        }
      }
    }
  }

  /** A speck, a smudge, or a stray line. */
  #dirt(centre: Point, grey: number): void {
    const chance = this.#chance;
    const at = this.#near(centre, 12);
    const size = chance.between(1.5, 6);
    if (chance.happens(0.45)) this.canvas.box(at, size, size, { grey, opacity: chance.between(0.2, 1) }, size / 2);
    else {
      const points = Array.from({ length: chance.whole(2, 4) }, () => this.#near(at, 4));
      const isSmudge = chance.happens(0.5);
      const ink = { grey, opacity: isSmudge ? chance.between(0.02, 0.12) : chance.between(0.2, 0.7) };
      this.canvas.stroke(curveThrough(points), isSmudge ? 3 * size : 1.2, ink);
    }
  }

  /** The zigzag that strikes something out. */
  #scribble([x, y]: Point, reach: number, pen: number, ink: Ink): void {
    const [count, angle] = [this.#chance.whole(7, 14), this.#chance.between(0, Math.PI)];
    const points = Array.from({ length: count }, (_, i) => {
      const [u, v] = [reach * ((2 * i) / count - 1), i % 2 ? reach : -reach];
      return this.#near(
        [x + u * Math.cos(angle) - v * Math.sin(angle), y + u * Math.sin(angle) + v * Math.cos(angle)],
        reach / 5,
      );
    });
    this.canvas.stroke(points, pen, ink);
  }

  #handwrittenMarks([x, y]: Point, isBesideDigit: boolean, pen: number, ink: Ink): void {
    const chance = this.#chance;
    const marks = this.#marks(isBesideDigit ? 3 : 6);
    const isScattered = !isBesideDigit && chance.happens(0.25);
    const isCentral = !isBesideDigit && marks.length > 1 && chance.happens(0.3);
    const height = SQUARE * chance.between(0.17, isCentral ? 0.48 : isBesideDigit || isScattered ? 0.28 : 0.36);
    const [step, edge] = [height * chance.between(0.65, 0.95), SQUARE / 2 - 3 - height / 2];
    const across = Math.min(marks.length, Math.floor(44 / step));
    const slack = Math.max(0, 21 - (across * step) / 2);
    const left = x - ((across - 1) * step) / 2 + slack * chance.pick(isBesideDigit ? [-1, 1] : [-1, -1, 0, 1]);
    const top = y + (isCentral ? chance.between(-8, 3) : marks.length > across || chance.happens(0.75) ? -edge : edge);
    for (const [i, mark] of marks.entries()) {
      const at: Point = isScattered
        ? [x + (((mark - 1) % 3) - 1) * edge, y + (Math.floor((mark - 1) / 3) - 1) * edge]
        : [left + (i % across) * step, top + Math.floor(i / across) * 1.2 * height];
      this.#write(mark, this.#near(at, 1), height, Math.min(pen, height / 6), ink);
      if (chance.happens(0.08)) this.#scribble(at, height / 3, 1, ink);
    }
  }

  /** Faint pencil would vanish in a poor photo, and teach that a blank square may hold a digit. */
  paintPaper(isForPoorPhoto: boolean): Label[] {
    const [chance, { canvas }] = [this.#chance, this];
    const paper = chance.between(170, 250);
    const black = paper * chance.between(0.03, 0.5);
    canvas.greys.fill(paper);
    const shading = chance.pick(["none", "none", "none", "regions", "squares"]);
    const shade = { grey: black, opacity: chance.between(0.08, 0.45) };
    for (const [square, centre] of CENTRES.entries()) {
      const isOddRegion = (Math.floor(square / 27) + Math.floor((square % 9) / 3)) % 2 === 1;
      if (shading === "regions" ? isOddRegion : shading === "squares" && chance.happens(0.3))
        canvas.box(centre, SQUARE, SQUARE, shade);
    }
    if (chance.happens(0.45)) this.#showThrough(black);
    const thin = chance.between(0.6, 2.8);
    this.#lines(
      thin,
      thin + chance.between(0, 4.5),
      { grey: black, opacity: chance.between(0.35, 1) },
      solid(black),
      0,
    );

    const height = SQUARE * (chance.happens(0.15) ? chance.between(0.32, 0.5) : 0.6 + chance.spread(0.085));
    const [offsetX, offsetY] = [chance.spread(1.2), chance.spread(2)];
    const [spread, isPlayed] = [chance.between(-0.3, 0.5), chance.happens(isForPoorPhoto ? 0.2 : 0.75)];
    return CENTRES.map((centre) => {
      const pen = chance.between(isForPoorPhoto ? 1.8 : 1.1, chance.happens(0.8) ? 2.5 : 3.8);
      const pencil = { grey: black, opacity: chance.between(isForPoorPhoto ? 0.65 : 0.3, 1) };
      const digit = chance.whole(1, 9);
      while (chance.happens(0.13)) this.#dirt(centre, black);
      if (chance.happens(isPlayed ? 0.35 : 0.6)) {
        const at = this.#near([centre[0] + offsetX, centre[1] + offsetY], 0.8);
        const place = upright(at, height * chance.between(0.92, 1.08), 1 + chance.spread(0.09));
        const slant = chance.happens(0.02) ? 0.2 : chance.spread(0.03);
        const ink = { grey: black, opacity: chance.between(chance.happens(0.1) ? 0.45 : 0.8, 1) };
        this.#print(this.#face(), digit, { ...place, slant, tilt: chance.spread(0.025) }, ink, spread);
        // Newsprint takes ink unevenly.
        for (let flaw = chance.pick([0, 0, 0, 2, 6]); flaw > 0; flaw--) {
          canvas.box(this.#near(at, 6), 3, 3, { grey: paper, opacity: chance.between(0.2, 0.7) }, 1.5);
        }
        if (chance.happens(0.015)) canvas.box(this.#near(at, 1.5), 40, 42, pencil, 20, pen);
        return { digit, isHandwritten: false };
      }
      if (!isPlayed) return EMPTY;
      if (chance.happens(0.15)) {
        const erased = { grey: black, opacity: chance.between(0.015, 0.075) };
        this.#write(chance.whole(1, 9), this.#near(centre, 3), SQUARE * 0.6, pen + 1.5, erased);
      }
      if (chance.happens(0.62)) {
        this.#write(digit, this.#near(centre, 2.8), SQUARE * chance.between(0.42, 0.85), pen, pencil);
        if (chance.happens(0.18)) this.#handwrittenMarks(centre, true, pen, pencil);
        return { digit, isHandwritten: true };
      }
      if (chance.happens(0.6)) this.#handwrittenMarks(centre, false, pen, pencil);
      else if (chance.happens(0.15)) this.#scribble(this.#near(centre, 5), chance.between(5, 13), pen, pencil);
      return EMPTY;
    });
  }

  #printedMarks([x, y]: Point, height: number, ink: Ink): void {
    const [chance, face] = [this.#chance, this.#face()];
    const layout = chance.pick(["keypad", "keypad", "keypad", "corners", "row", "rows", "corners and row"]);
    const reach = chance.between(Math.max(10, 1.05 * height), 16);
    const mark = (digit: number, dx: number, dy: number, size = height): void =>
      this.#print(face, digit, upright([x + dx, y + dy], size), ink);
    if (layout === "keypad") {
      for (const digit of chance.happens(0.06) ? [5] : this.#marks(9)) {
        const [dx, dy] = [(((digit - 1) % 3) - 1) * reach, (Math.floor((digit - 1) / 3) - 1) * reach];
        // Some apps light up the marks of the chosen digit.
        if (chance.happens(0.05))
          this.canvas.box([x + dx, y + dy], 15, 15, { ...ink, opacity: 0.35 }, chance.pick([2, 7.5]));
        mark(digit, dx, dy);
      }
    }
    if (layout.startsWith("corners")) {
      for (const [i, digit] of this.#marks(8).entries())
        mark(digit, [-1, 1, -1, 1, 0, 0, -1, 1][i] * 15, [-1, -1, 1, 1, -1, 1, 0, 0][i] * 15);
    }
    if (layout.includes("row")) {
      const marks = this.#marks(9);
      const across = Math.min(marks.length, layout === "rows" ? chance.whole(3, 5) : 9);
      const size = Math.min(height * (marks.length > 1 ? chance.between(1, 1.3) : 1), 54 / across);
      const top =
        layout === "rows" && chance.happens(0.5) ? -15 : -0.65 * size * (Math.ceil(marks.length / across) - 1);
      for (const [i, digit] of marks.entries()) {
        mark(digit, ((i % across) - (across - 1) / 2) * 0.8 * size, top + Math.floor(i / across) * 1.3 * size, size);
      }
    }
  }

  paintScreen(): Label[] {
    const [chance, { canvas }] = [this.#chance, this];
    const isDark = chance.happens(0.45);
    const [ground, fore] = isDark
      ? [chance.between(0, 60), chance.between(150, 255)]
      : [chance.between(215, 255), chance.between(0, 100)];
    const tone = (low: number, high: number): Ink => solid(ground + (fore - ground) * chance.between(low, high));
    canvas.greys.fill(ground);
    const [hasDiscs, hasTiles] = [chance.happens(0.2), chance.happens(0.12)];
    const [size, radius] = [chance.between(36, 46), chance.between(2, 10)];
    const [height, offsetY] = [
      SQUARE * (chance.happens(0.2) ? chance.between(0.22, 0.4) : chance.between(0.4, 0.72)),
      chance.spread(1.6),
    ];
    const labels = CENTRES.map((centre): Label => {
      const digit = chance.happens(0.52) ? chance.whole(1, 9) : 0;
      const isInverted = chance.happens(0.08);
      const isTinted = chance.happens(hasDiscs ? 0.5 : 0.3);
      const fill = isInverted ? tone(0.4, 1) : isTinted ? tone(0.04, 0.35) : tone(0, 0.08);
      if (hasDiscs && (isInverted || isTinted)) canvas.box(centre, size, size, fill, size / 2);
      else if (hasTiles) canvas.box(centre, size + 2, size + 2, fill, radius);
      else if (isInverted || isTinted) canvas.box(centre, SQUARE, SQUARE, fill);
      if (chance.happens(hasDiscs ? 0.2 : 0.06)) {
        const frame = chance.between(40, 48);
        canvas.box(
          centre,
          frame,
          frame,
          tone(0.15, 1),
          hasDiscs ? frame / 2 : chance.pick([0, 0, 6, frame / 2]),
          chance.between(1, 4),
        );
      }
      const ink = isInverted ? solid(isDark ? chance.pick([0, 0, 255]) : 255) : tone(isTinted ? 0.6 : 0.35, 1);
      if (Math.abs(ink.grey - fill.grey) < 30) return EMPTY;
      const at = this.#near([centre[0], centre[1] + offsetY], 0.6);
      if (digit === 0) {
        if (chance.happens(0.65))
          this.#printedMarks(at, Math.min(0.68 * height, SQUARE * chance.between(0.14, 0.3)), ink);
        return EMPTY;
      }
      this.#print(this.#face(), digit, upright(at, height, 1 + chance.spread(0.04)), ink, chance.between(-0.4, 0.2));
      // Some apps mark a wrong digit with a dot or a line.
      if (chance.happens(0.02)) canvas.box([centre[0] + 15, centre[1] + 15], 9, 9, tone(0.4, 1), 4.5);
      if (chance.happens(0.02)) canvas.box([at[0], at[1] + height / 2 + 3], 0.8 * height, 1.5, ink);
      return { digit, isHandwritten: false };
    });
    const thin = chance.between(0.5, 2.2);
    const thinInk = chance.happens(0.15) ? solid(ground) : tone(0.08, 0.8);
    this.#lines(thin, thin + chance.between(0, 3.5), thinInk, tone(0.25, 1), chance.pick([0, 0, 0, 14]));
    return labels;
  }

  /** Folds in the paper, which show as a light line beside a dark one. */
  crease(): void {
    const chance = this.#chance;
    const [x, y] = [chance.between(0, SIDE), chance.between(0, SIDE)];
    const angle = chance.pick([0, Math.PI / 2, chance.between(0, Math.PI)]) + chance.spread(0.05);
    const points = Array.from({ length: 25 }, (_, i) =>
      this.#near([x + (i - 12) * 24 * Math.cos(angle), y + (i - 12) * 24 * Math.sin(angle)], 0.7),
    );
    this.canvas.stroke(points, chance.between(1, 5), { grey: 0, opacity: chance.between(0.04, 0.35) });
    this.canvas.stroke(
      points.map(([u, v]) => [u + 2, v + 2]),
      2,
      { grey: 240, opacity: chance.between(0, 0.6) },
    );
  }
}
