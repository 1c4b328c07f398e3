import fc from "fast-check";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { anyMazes, perfectMazes } from "../../test/mazes.js";
import { FORMATS, format, generate, MazeError, parse, parseBinary, solve, toPng, toSvg } from "../index.js";

const movesOf = (maze) => solve(maze, { algorithm: "bfs" }).moves;

test.each([{ columnsFirst: true }, { wall: "7" }, { wall: "S." }])("%j changes nothing in a link", (options) => {
  for (const text of ["2 2\n0 0\n0 1\n77\n*|", "#####\n#S.F#\n#####"]) {
    const notes = [];
    const link = `https://example.org/#/maze?puzzle=${encodeURIComponent(text)}`;
    expect(parse(link, { ...options, onNote: (note) => notes.push(note) })).toEqual(parse(text));
    expect(notes[0]).toContain("A link is read");
  }
});

test.each(["native", "drawing", "plus", "micromouse"])("%s reads back", (to) => {
  fc.assert(fc.property(anyMazes, (maze) => void expect(parse(format(maze, { to }))).toEqual(maze)));
});

test.each(["grid", "movingai"])("%s keeps the way through", (to) => {
  fc.assert(
    fc.property(perfectMazes, (maze) => void expect(movesOf(parse(format(maze, { to })))).toBe(2 * movesOf(maze))),
  );
});

test("our pictures read back, with or without decoration", () => {
  fc.assert(
    fc.property(anyMazes, fc.boolean(), (maze, distances) => {
      expect(parseBinary(toPng(maze, { path: solve(maze).path, distances }))).toEqual(maze);
    }),
    { numRuns: 25 },
  );
});

test.each(FORMATS)("%s survives the way that people save it", (to) => {
  const clean = format(generate({ rows: 4, columns: 6, seed: 1 }), { to });
  for (const saved of [
    clean.replaceAll("\n", "\r\n"),
    clean.replaceAll("\n", "\r"),
    `\ufeff${clean}\n\n`,
    `My maze\n\n${clean}`,
  ]) {
    expect(parse(saved)).toEqual(parse(clean));
  }
});

test("a header that is columns-first is read, with a note", () => {
  const notes = [];
  const maze = parse("3 2\n0 0\n2 1\n__7\n**|", { onNote: (note) => notes.push(note) });
  expect([maze.rows, maze.finishes, notes.length]).toEqual([2, [{ row: 1, column: 2 }], 1]);
});

test("a fault has its place, and a header that lies allocates nothing", () => {
  expect(() => parse("2 3\n0 0\n1 2\n__7\n*?|")).toThrow(expect.objectContaining({ line: 5, column: 2 }));
  expect(() => parse("90000 90000\n0 0\n1 1\n_7")).toThrow(expect.objectContaining({ code: "too-large" }));
  expect(() => parse("9000 9000\n0 0\n1 1\n_7")).toThrow(MazeError);
});

test("damaged text gives a maze or a MazeError", () => {
  const damaged = fc
    .tuple(
      anyMazes,
      fc.constantFrom(...FORMATS),
      fc.nat(),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(..."+-|#7_*SFG 0\n"), maxLength: 4 }),
    )
    .map(([maze, to, at, cut, added]) => {
      const text = format({ ...maze, start: { row: 0, column: 0 }, finishes: [{ row: 1, column: 1 }] }, { to });
      return text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut);
    });
  fc.assert(
    fc.property(fc.oneof(fc.string(), damaged), (text) => {
      try {
        expect(solve(parse(text)).visited).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
      }
    }),
    { numRuns: 1000 },
  );
});

const PICTURE = [..."# ####   #### ##   ## ###"].map((symbol) => symbol === "#");
test.each([
  ["grey", 1, 8, [0], [255]],
  ["16-bit grey", 1, 16, [900], [60_000]],
  ["grey on nothing", 2, 8, [0, 255], [0, 0]],
  ["colour", 3, 8, [0, 0, 90], [255, 255, 200]],
  ["16-bit colour on nothing", 4, 16, [0, 0, 0, 65_535], [0, 0, 0, 0]],
])("a %s picture is read", (_, channels, depth, wall, floor) => {
  const data = (depth === 8 ? Uint8Array : Uint16Array).from(PICTURE.flatMap((isWall) => (isWall ? wall : floor)));
  expect(movesOf(parseBinary(encode({ width: 5, height: 5, channels, depth, data })))).toBe(8);
});

test("a picture that declares a huge size is refused", () => {
  const bytes = toPng(generate({ rows: 2, seed: 1 }));
  new DataView(bytes.buffer, bytes.byteOffset).setBigUint64(16, (90_000n << 32n) | 90_000n);
  expect(() => parseBinary(bytes)).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("an SVG uses plain attributes, and draws a path only when given one", () => {
  const maze = generate({ seed: 1 });
  const solved = toSvg(maze, { path: solve(maze).path });
  expect(solved).not.toMatch(/style|class=/);
  expect(solved.length).toBeGreaterThan(toSvg(maze).length);
});
