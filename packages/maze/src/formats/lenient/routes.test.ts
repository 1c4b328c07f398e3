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
  "[[1,9,0],[2,3,1]]",
  "[[1,9,float('inf')],[2,3,1]]",
  "1 9 0\n2,3,1",
  "int costs[2][3] = {{1, 9, 0}, /* top */\n  {2, 3, 1}}; // 6 squares",
  "int[][] costs = new int[][] {\n  new int[] {1, 9, 0},\n  new int[] {2, 3, 1},\n};",
  "var c = new float[2,3] { {1f, 9f, 0f}, {2f, 3f, 1f} };",
  "let c: [[u8; 3]; 2] = [[1, 9, 0], [2, 3, 1]];",
  "vec![vec![1, 9, 0], vec![2, 3, 1]]",
  "const int c[] = {\n  1, 9, 0,\n  2, 3, 1\n};",
  "[[ 1.  9.\n   inf]\n [ 2.  3.\n   1.]]",
  "array([[1, 9, 0],\n       [2, 3, 1]], dtype=int32)",
  "((1, 9, 0), (2, 3, 1))",
  "[1,9,0]\n[2,3,1]",
  "C = [1 9 0; 2 3 1];",
  "1,9,0;2,3,1",
  '["190", "231"]',
  '{"name": "hill", "costs": [[1,9,0],[2,3,1]]}',
  ",0,1,2\n0,1,9,0\n1,2,3,1",
  "   0  1  2\n0  1  9  0\n1  2  3  1",
  "row,a,b,c\n1,1,9,0\n2,2,3,1",
  "a,b,c\n1,9,0\n2,3,1",
  "| a | b | c |\n|---|---|---|\n| 1 | 9 | 0 |\n| 2 | 3 | 1 |",
  ",,1,9,0\n,,2,3,1",
  "2 3\n1 9 0\n2 3 1",
  "2 3\n190\n231",
  "Costs (level 2), 0 = wall\n1 9 0\n2 3 1\nLeast cost: 6",
])("the weights %j read alike", (text) => {
  const { maze, costs } = parseWeights(text);
  expect([...costs]).toEqual([1, 9, 0, 2, 3, 1]);
  expect([maze.cells[2], maze.start, maze.finishes]).toEqual([16, { row: 0, column: 0 }, [{ row: 1, column: 2 }]]);
});

test.each([
  ["12\n1x", 2, /"x" is not a cost/],
  ["S12\n111", 1, /"S" is not a cost/],
  ["NaN,1\n1,1", 1, /"NaN" is not a cost/],
  ["123\n12", 2, /2 squares/],
  ["1,2\n1,,2", 2, /missing/],
  ['1,"1,000",1\n1,"2,000",1', 1, /"1,000" may part thousands or decimals/],
  ["1,1,000,1\n1,2,000,1", 1, /thousands/],
  ["1,5;2.5\n1;2", 1, /"1,5"/],
  ["[[None,None],[1,1],[1,1]]", 1, /not all numbers/],
  ["1 2\n1 2\nnan nan", 3, /"nan"/],
  ["1.000;2\n1;2", 1, /thousands/],
  ["x,y,cost\n0,0,1\n0,1,5", 1, /list of squares/],
  ["2,,3\n2,1,7\n4,2,1", 1, /missing/],
  ["1 3\n2 1 7\n4 2 1\n1 1 1", 1, /1 by 3/],
  ["[[1,2],[3]]", 1, /1 square/],
  ["[[[1,2],[3,4]],\n[[5,6],[7,8]]]", 2, /beside a maze|not understood/i],
  ["[[1 2 3]\n [1 2 3]\n ...\n [4 5 6]]", 3, /not understood/],
  ["int c[2][3] = {1,2,3,4,5,6};", 1, /2 by 3/],
  ["0,1,2\n5,1,1\n1,9,1", 1, /number the columns/],
  ["0,5,1\n1,1,7\n2,9,1", 1, /number the rows/],
  ["2 2\n1 5\n3 1", 1, /give the size/],
  ["4 4\n1 5 1\n3 1 1", 1, /4 by 4/],
  ["9 = wall\n191\n111", 1, /--wall/],
  ["torus\n191\n111", 1, /changes the rules/],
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

test.each([
  ["1,5;2\n1,250;3", [1.5, 2, 1.25, 3]],
  ["1,5 2\n1,25 3", [1.5, 2, 1.25, 3]],
  ['"1,5",2\n1,3', [1.5, 2, 1, 3]],
  ['"1,000",2.5\n1,3', [1000, 2.5, 1, 3]],
  ["size: 3x2\n2 2\n1 5\n3 1", [2, 2, 1, 5, 3, 1]],
])("the weights %j are %j", (text, costs) => expect([...parseWeights(text).costs]).toEqual(costs));

test.each([
  ["99", "1 99 9", [1, 0, 9]],
  ["8,9", "1 8 9 10 2", [1, 0, 0, 10, 2]],
  ["-1,10", "1 -1 10 2", [1, 0, 0, 2]],
])("--wall %s names whole costs where there are such", (wall, text, costs) => {
  expect([...parseWeights(text, { wall }).costs]).toEqual(costs);
});

test("the ends of a weighted map may stand beside it", () => {
  const { maze } = parseWeights("start: 0 2\ngoal: 1 0\n191\n111");
  expect([maze.start, maze.finishes]).toEqual([{ row: 0, column: 2 }, [{ row: 1, column: 0 }]]);
});
