import fc from "fast-check";
import { decode, encode } from "fast-png";
import { describe, expect, test } from "vitest";
import {
  checkPictureSize,
  draw,
  edit,
  generate,
  maskOfShape,
  maskOfText,
  parseBinary,
  parsePicture,
  sketch,
  solve,
  toPng,
  toSvg,
} from "../index.js";
import { gridOf } from "../model/grids/index.js";
import { OUTSIDE, squareAt } from "../model/maze.js";
import { GRID_NAMES } from "../model/names.js";
import { link, walledGrid } from "../model/passages.js";
import { BANDS, bandColour, COLOURS } from "../model/shades.js";
import { doorIn } from "./gaps.js";
import { rasterise } from "./raster.js";

const dataOf = (drawing, role) =>
  drawing.shapes.flatMap((shape) => (shape.role.endsWith(role) ? [shape.d ?? "disc"] : [])).join("");

/** The colour of a maze's PNG at a point of its grid. */
function eyeOn(maze, options) {
  const [{ left, top, width }, picture] = [draw(maze, options), decode(toPng(maze, options))];
  const pitch = Math.round(picture.width / width);
  return ({ x, y }) => {
    const at = 3 * (Math.floor((y - top) * pitch) * picture.width + Math.floor((x - left) * pitch));
    return [...picture.data.subarray(at, at + 3)];
  };
}

/** A maze with one corridor, through the sides given. */
function corridor(name, rows, columns, first, sides) {
  const layout = walledGrid(name, rows, columns);
  const [grid, cells] = [gridOf(layout), [first]];
  for (const side of sides) {
    link(grid, layout.cells, cells.at(-1), side);
    cells.push(grid.neighbour(cells.at(-1), side));
  }
  const path = cells.map((cell) => squareAt(layout, cell));
  return { grid, path, maze: { ...layout, start: path[0], finishes: [path.at(-1)] } };
}

describe.each(GRID_NAMES)("on a %s grid", (name) => {
  const maze = generate({
    grid: name,
    rows: 6,
    seed: 3,
    ...(name === "square" && { shape: maskOfShape("heart"), rows: 12 }),
  });
  const grid = gridOf(maze);
  const doors = [...maze.cells.keys()].flatMap((cell) =>
    Array.from({ length: maze.cells[cell] === OUTSIDE ? 0 : grid.sides }, (_, side) => ({ cell, side })).filter(
      ({ side }) => grid.edgeOf(cell, side),
    ),
  );
  const isWallIn = (eye, { cell, side }) => {
    const [door, centre] = [doorIn(grid, grid.edgeOf(cell, side)), grid.centreOf(cell)];
    const back = name === "weave" ? 1 / 3 : 0;
    const [red] = eye({ x: door.x + back * (centre.x - door.x), y: door.y + back * (centre.y - door.y) });
    return red === COLOURS.wall[0];
  };
  const isClosed = ({ cell, side }) => !(maze.cells[cell] & ((name === "weave" ? 17 : 1) << side));

  test("the picture has a wall just where the maze has one", () => {
    const eye = eyeOn(maze, { distances: true });
    expect(doors.map((door) => isWallIn(eye, door))).toEqual(doors.map(isClosed));
    expect(eye({ x: -0.3, y: -0.3 })).toEqual(COLOURS.floor);
  });

  test("gaps open only the border, once for each end that is on it", () => {
    const eye = eyeOn(maze, { gaps: true });
    const isOuter = ({ cell, side }) => (maze.cells[grid.neighbour(cell, side)] ?? OUTSIDE) === OUTSIDE;
    const opened = doors.filter((door) => isClosed(door) && !isWallIn(eye, door));
    const ends = [maze.start, ...maze.finishes].map(({ row, column }) => row * maze.columns + column);
    const onBorder = ends.filter((end) => doors.some((door) => door.cell === end && isOuter(door)));
    expect(opened.map(({ cell }) => cell).sort()).toEqual(onBorder.sort());
    expect(opened.length > 0 && opened.every(isOuter)).toBe(true);
  });

  test("path data is absolute, and walls come in long lines", () => {
    const drawing = draw(maze, { gaps: true, distances: true });
    expect(drawing.shapes.map(({ d = "" }) => d).join("")).toMatch(/^[MLHVAZ\d .-]+$/);
    expect(dataOf(drawing, "wall").split("M").length).toBeLessThan(doors.filter(isClosed).length / 4);
  });

  test("a sketch marks each cell in a place of its own", () => {
    const drawn = sketch(maze);
    const text = [...drawn.lines(undefined, () => "@")].join("");
    expect(text.split("@").length - 1).toBe(maze.cells.filter((bits) => bits !== OUTSIDE).length);
    const { row, column } = drawn.placeOf(maze.start);
    expect([...drawn.lines({ top: row, left: column, rows: 1, columns: 1 })]).toEqual(["S"]);
  });
});

test("a walk round a ring is one arc", () => {
  const { maze, path } = corridor("circle", 3, 1, 24, [1, 1]);
  expect(dataOf(draw(maze, { path }), "solution")).toBe("M3.647 0.585A2.5 2.5 0 0 1 5.415 2.353");
});

test("a walk passes under a bridge", () => {
  const { maze, path, grid } = corridor("weave", 3, 3, 3, [6]);
  for (const side of [0, 1]) link(grid, maze.cells, 4, side);
  expect(dataOf(draw(maze, { path }), "solution")).toBe("M0.5 1.5H1M2 1.5H2.5");
  expect([...sketch(maze).lines()].slice(3, 6)).toEqual([
    "┌─────┤   ├─────┐",
    "│ S   │   │   F │",
    "└─────┤   ├─────┘",
  ]);
});

test("with gaps, a maze of squares keeps its blocks, and an inner end its mark", () => {
  const drawing = draw("#####\n#S F \n#####", { gaps: true });
  expect(dataOf(drawing, "start")).toBe("disc");
  expect(dataOf(drawing, "block")).toContain("M");
});

test("a picture's limits are known before the maze is made", () => {
  const check = (size, format, options) => () => checkPictureSize(size, format, options);
  expect(check({ grid: "hex", rows: 1000, columns: 1000 }, "png")).not.toThrow();
  expect(check({ grid: "hex", rows: 1200, columns: 1200 }, "png")).toThrow(/40,000,000 pixels/);
  expect(check({ grid: "hex", rows: 1500, columns: 1500 }, "svg")).toThrow(/2,000,000 cells/);
  expect(check({ rows: 5000, columns: 5000 }, "png")).toThrow(/150,000,000 pixels/);
  expect(check({ rows: 5000, columns: 5000 }, "png", { isMadeOfBlocks: true })).not.toThrow();
});

test("the paper is cropped to a word on the circle grid", () => {
  const { width, height } = draw(generate({ grid: "circle", shape: maskOfText("MAZE"), seed: 1 }));
  expect(width).toBeGreaterThan(2.5 * height);
});

test("a text mask's solid squares can be left white", () => {
  const maze = generate({ mask: "X..\n...", seed: 1 });
  expect(dataOf(draw(maze), "block")).not.toBe("");
  expect(dataOf(draw(maze, { blocks: false }), "block")).toBe("");
});

test("the tuned drawing of a plain maze has the pixels of the general one", () => {
  const options = fc.record({
    rows: fc.integer({ min: 2, max: 6 }),
    columns: fc.integer({ min: 2, max: 6 }),
    seed: fc.nat(),
  });
  const pixelsOf = (drawing) => Buffer.from(rasterise(drawing, 90, 90, 10.1, 1)).toString("hex");
  fc.assert(
    fc.property(options, fc.boolean(), fc.boolean(), (size, gaps, distances) => {
      const maze = generate({ ...size, braid: 0.5 });
      const look = { gaps, distances, path: solve(maze).path };
      expect(pixelsOf(draw(maze, look))).toBe(pixelsOf(draw(maze, { ...look, blocks: false })));
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe("a maze with costs", () => {
  const square = { row: 1, column: 2 };
  const priced = (grid) => edit(generate({ grid, rows: 4, seed: 1 }), { kind: "cost", square, cost: 2.5 });

  test.each(GRID_NAMES)("shows them on a %s grid", (name) => {
    const maze = priced(name);
    const centre = gridOf(maze).centreOf(maze.columns + 2);
    const labels = draw(maze, { distances: true }).shapes.filter(({ role }) => role === "cost");
    expect(labels).toMatchObject([{ text: "2.5", x: expect.closeTo(centre.x), y: expect.closeTo(centre.y) }]);
    expect(eyeOn(maze, { gaps: true })(centre)).toEqual(bandColour(BANDS));
    expect(draw(maze, { costs: maze.cells.map(() => 1) })).toEqual(draw({ ...maze, costs: undefined }));
  });

  test("comes back whole from its sharp PNG", () => {
    const maze = priced();
    for (const look of [{}, { distances: true, path: solve(maze).path }])
      expect(parseBinary(toPng(maze, look))).toEqual(maze);
  });

  test("is refused from a picture that only shades them, or that has been changed", () => {
    const maze = priced();
    const sharp = decode(toPng(maze));
    const turned = encode({ ...sharp, data: sharp.data.slice().reverse() });
    const svg = { width: 1, height: 1, data: new Uint8Array(4), file: new TextEncoder().encode(toSvg(maze)) };
    for (const picture of [toPng(maze, { gaps: true }), toPng(priced("hex")), turned, svg])
      expect(() => parsePicture(picture)).toThrow(/maze with costs/);
  });
});
