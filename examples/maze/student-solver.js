// A student's depth-first maze solver, with one bug for `maze check --run` to find:
//   puzzlestack maze check mazes.csv --run "node examples/maze/student-solver.js {}"
import { readFileSync } from "node:fs";

// The native format: the size, the start, the finish, and then a character for each square.
const lines = readFileSync(process.argv[2], "utf8").split("\n");
const [[rows, columns], start, finish] = lines.slice(0, 3).map((line) => line.split(" ").map(Number));
const squares = lines.slice(3);

const hasTopWall = (row, column) => "7_".includes(squares[row][column]);
const hasRightWall = (row, column) => "7|".includes(squares[row][column]);

function openMoves(row, column) {
  const moves = [];
  if (row > 0 && !hasTopWall(row, column)) moves.push(["U", row - 1, column]);
  if (row < rows - 1 && !hasTopWall(row + 1, column)) moves.push(["D", row + 1, column]);
  if (column < columns - 1 && !hasRightWall(row, column)) moves.push(["R", row, column + 1]);
  if (column > 1 && !hasRightWall(row, column - 1)) moves.push(["L", row, column - 1]);
  return moves;
}

const stack = [["", ...start]];
const visited = new Set([String(start)]);
while (stack.length > 0) {
  const [, row, column] = stack.at(-1);
  if (row === finish[0] && column === finish[1]) break;
  const next = openMoves(row, column).find(([, ...square]) => !visited.has(String(square)));
  if (next) {
    visited.add(String(next.slice(1)));
    stack.push(next);
  } else {
    stack.pop();
  }
}
console.log(stack.length > 0 ? stack.map(([letter]) => letter).join("") : "unsolvable");
