// A guard chases a player who locks doors behind them. After a build, run: node examples/maze/guard.js
import { Router } from "@puzzlestack/maze/router";

// A layer as Tiled exports it to CSV: -1 is empty floor, 0 a wall, 1 mud and 2 an open door.
const csv = `
-1,-1,-1, 0,-1,-1,-1, 0,-1,-1
-1,-1,-1, 2,-1,-1,-1, 2,-1,-1
-1,-1,-1, 0,-1, 1,-1, 0,-1,-1
-1,-1,-1, 0, 0, 2, 0, 0,-1,-1
-1,-1,-1,-1,-1, 1,-1,-1,-1,-1`;
const tiles = csv
  .trim()
  .split("\n")
  .map((line) => line.split(",").map(Number));
const COSTS = { "-1": 1, 0: Infinity, 1: 3, 2: 1 };
const router = new Router(tiles, { diagonals: true, tileCost: (tile) => COSTS[tile] });

const say = ({ row, column }) => `${row},${column}`;
const flight = [3, 4, 5, 6, 7, 8, 9].map((column) => ({ row: 1, column }));
let player = flight.shift();
let guard = { row: 0, column: 0 };

for (;;) {
  const left = player;
  player = flight.shift() ?? player;
  if (player !== left && tiles[left.row][left.column] === 2) {
    router.setCost(left, Infinity); // A cost of 1 opens it again.
    console.log(`The player locks the door at ${say(left)}.`);
  }
  const route = router.route({ start: guard, finishes: [player] });
  if (route.status === "unsolvable" || route.moves <= 1) {
    console.log(route.status === "solved" ? `Caught at ${say(player)}.` : "The player is safe.");
    break;
  }
  [, guard] = route.path;
  console.log(`The guard steps to ${say(guard)}${router.canSee(guard, player) ? ", and sees the player" : ""}.`);
}
