import fc from "fast-check";
import { expect, test } from "vitest";
import { MazeError, parseScenarios, parseWeights } from "../../index.js";

const MAP = "1111\n1111\n1111";
const { maze } = parseWeights(MAP);

test.each([
  "190\n231",
  "\ufeff19#\r\n231\r\n\r\n",
  "Level 2\n\n1 9 0\n2 3 1",
  "```\n190\n231\n```",
  "1,9,#,\n,,\n2,3,1,",
  '"1";"9";"0"\n"2";"3";"1"',
  "[\n  [1, 9, 0],\n  [2, 3, 1]\n]",
  "1.0e+00\t9.0\t0\n2\t3\t1",
])("the weights %j read alike", (text) => {
  const { maze, costs } = parseWeights(text);
  expect([...costs]).toEqual([1, 9, 0, 2, 3, 1]);
  expect([maze.squares[2], maze.start, maze.finishes]).toEqual([16, { row: 0, column: 0 }, [{ row: 1, column: 2 }]]);
});

test.each([
  ["12\n1x", 2, /"x" is not a cost/],
  ["S12\n111", 1, /"S" is not a cost/],
  ["NaN,1\n1,1", 1, /"NaN" is not a cost/],
  ["123\n12", 2, /2 costs/],
  ["1,2\n1,,2", 2, /missing/],
  ["1,5;2\n1,5;2", 1, /decimal/],
  ["1 -2", 1, /"-2"/],
  ["", 1, /no costs/],
])("the weights %j are refused at their place", (text, line, message) => {
  expect(() => parseWeights(text)).toThrow(expect.objectContaining({ line, message: expect.stringMatching(message) }));
});

test("a scenario gives x before y, and its map's name may hold spaces", () => {
  expect(parseScenarios("version 1\r\n\r\n0\tmy map.map\t4\t3\t3\t0\t1\t2\t2.83\r\n", maze)).toEqual([
    {
      line: 3,
      map: "my map.map",
      start: { row: 0, column: 3 },
      finish: { row: 2, column: 1 },
      length: 2.83,
      tolerance: 0.01,
    },
  ]);
});

test.each([
  ["version 1\n0 a.map 3 4 0 0 1 1 1.41", 2, /3 wide and 4 high, but the map is 4 wide and 3 high/],
  ["0 a.map 4 3 0 0 1 1 1.41\n0 b.map 4 3 0 0 1 1 1.41", 2, /b\.map/],
  ["0 a.map 4 3 0 0 1 1 1,41", 1, /decimal comma/],
  ["0 a.map 4 3 0 0 1 1", 1, /9 fields/],
  ["version 2", 1, /version 1/],
])("the scenarios %j are refused with their line", (text, line, message) => {
  expect(() => parseScenarios(text, maze)).toThrow(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test("any text is read or refused", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."0134#.,; \t\n[e-x"), size: "medium" });
  fc.assert(
    fc.property(
      texts,
      fc.constantFrom(parseWeights, (text) => parseScenarios(text, maze)),
      (text, read) => {
        try {
          read(text);
        } catch (error) {
          expect(error).toBeInstanceOf(MazeError);
        }
      },
    ),
  );
});

test.each([
  ["999\n121", "9"],
  ["XXX\n121", "X"],
  ["@ @ #\n1 2 1", "@"],
])("the weights %j take %s as a wall", (text, wall) => {
  expect([...parseWeights(text, { wall }).costs]).toEqual([0, 0, 0, 1, 2, 1]);
});

test("a first row of costs that may be the size is told of", () => {
  const notes = [];
  parseWeights("2 2\n1 5\n3 1", { onNote: (note) => notes.push(note) });
  expect(notes).toContain("Taking line 1 as costs. If it gives the size, remove it.");
});
