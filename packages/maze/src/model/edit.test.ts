import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { anyMazes, perfectMazes, SIDES } from "../../test/mazes.js";
import { edit, format, Game, generate, parse } from "../index.js";

const BOXED_IN = "#######\n#S....#\n#.###.#\n#.#.#.#\n#.###.#\n#....E#\n#######";
const way = fc.constantFrom(...SIDES);
const square = fc.record({ row: fc.nat(3), column: fc.nat(3) }, { noNullPrototype: true });
const kind = fc.constantFrom("wall", "wall", "block", "block", "start", "finish");
const moves = fc.array(fc.oneof(fc.record({ kind, square, side: way }), fc.record({ run: way })), { size: "medium" });
const texts = fc.constantFrom("1 1\n0 0\n0 0\n7", "1 4\n0 0\n0 3\n___7", "4 1\n0 0\n3 0\n7\n|\n|\n|", BOXED_IN);

function play(maze, turns) {
  const game = new Game(maze);
  for (const turn of turns) game.move(turn);
  return game;
}
const edited = fc
  .tuple(
    fc.oneof(
      anyMazes,
      texts.map((text) => parse(text)),
    ),
    moves,
  )
  .map((start) => play(...start).board);
const withFinishes = fc.tuple(edited, fc.array(fc.nat(80), { maxLength: 3 })).map(([maze, picks]) => {
  const all = Array.from(maze.cells, (_, at) => ({ row: Math.floor(at / maze.columns), column: at % maze.columns }));
  const { row, column } = maze.finishes[0];
  const isFinish = (_, at) => at === row * maze.columns + column || (picks.includes(at) && maze.cells[at] !== 16);
  return { ...maze, finishes: all.filter(isFinish) };
});

test.each(["native", "drawing", "plus", "micromouse"])("an edited maze survives %s text", (to) => {
  const mazes = to === "native" ? edited : withFinishes;
  fc.assert(fc.property(mazes, (maze) => void expect(parse(format(maze, { to }))).toEqual(maze)));
});

test("any maze survives a save, with more edits and walks", () => {
  fc.assert(
    fc.property(withFinishes, moves, (maze, turns) => {
      const game = play(maze, turns);
      const copy = Game.fromJSON(JSON.parse(JSON.stringify(game)));
      expect([copy.puzzle, copy.board, copy.trail]).toEqual([maze, game.board, game.trail]);
    }),
  );
});

test("a save without its except lines opens with every move", () => {
  fc.assert(
    fc.property(edited, moves, (maze, turns) => {
      const game = play(maze, turns);
      const saved = game.toJSON();
      const copy = Game.fromJSON({ ...saved, puzzle: saved.puzzle.replace(/\n# except.*/g, "") });
      expect([copy.trail, copy.toJSON().moves]).toEqual([game.trail, saved.moves]);
    }),
    { numRuns: 300 },
  );
});

test("only the squares that are excepted are floor, and one outside is refused", () => {
  const [rule, exception] = format(parse(BOXED_IN)).split(/\n(?=# except)/);
  expect([exception, parse(rule).cells[24]]).toEqual(["# except row 3, column 3", 16]);
  expect(() => parse(`${rule}\n# except row 3, column 7`)).toThrow(expect.objectContaining({ line: 12 }));
});

test("the lines about solid squares survive other spaces and capitals", () => {
  expect(parse(format(parse(BOXED_IN)).replaceAll(" ", "\u00a0").toUpperCase())).toEqual(parse(BOXED_IN));
});

test("blocking squares twice, in any order, gives the maze back", () => {
  const twice = fc
    .array(square)
    .chain((some) => fc.shuffledSubarray([...some, ...some], { minLength: 2 * some.length }));
  fc.assert(
    fc.property(perfectMazes, twice, (maze, squares) => {
      const blocks = squares.map((at) => ({ kind: "block", square: at }));
      expect(play(maze, blocks).board).toEqual(maze);
    }),
  );
});

test("a saved block without walls opens every side", () => {
  const block = { kind: "block", square: { row: 1, column: 1 } };
  const game = Game.fromJSON({ puzzle: "2 3\n0 0\n1 0\n__7\n__|", moves: [block, block, "RDL"], cursor: 3 });
  expect(game.isWon).toBe(true);
});

test.each([
  { kind: "finish", square: { row: 1, column: 1 } },
  { kind: "start", square: { row: 5, column: 5 } },
])("moving the $kind onto the other end wins nothing", (change) => {
  const game = play(parse(BOXED_IN), [change]);
  expect(game.isWon).toBe(false);
  for (const step of change.kind === "finish" ? ["right", "left"] : ["left", "right"]) game.move(step);
  expect([game.moveCount, game.isWon]).toEqual([2, false]);
  while (game.undo());
  expect([game.hasEdits, new Game(game.board).hasEdits]).toEqual([true, false]);
});

test("a board that is held never changes, and undo and redo bring each one back", () => {
  fc.assert(
    fc.property(anyMazes, moves, fc.infiniteStream(fc.boolean()), (maze, turns, looks) => {
      const [game, held, expected] = [new Game(maze), [], [structuredClone(maze)]];
      const look = (at) => looks.next().value && held.push([game.board, expected[at]]);
      for (const turn of turns.filter((each) => each.kind)) {
        if (game.move(turn).status === "illegal") continue;
        expected.push(edit(structuredClone(expected.at(-1)), game.toJSON().moves.at(-1)));
        look(expected.length - 1);
      }
      for (let at = expected.length - 2; game.undo(); at--) look(at);
      for (let at = 1; game.redo(); at++) look(at);
      for (const [board, copy] of [...held, [maze, expected[0]]]) expect(board).toEqual(copy);
    }),
  );
});

test("a thousand edits copy the squares once, and so does their save", () => {
  const game = new Game(generate({ rows: 300, seed: 1 }));
  let copies = 0;
  const construct = (Bytes, args) => {
    if (args[0]?.length === 300 * 300) copies++;
    return new Bytes(...args);
  };
  vi.stubGlobal("Uint8Array", new Proxy(Uint8Array, { construct }));
  onTestFinished(() => vi.unstubAllGlobals());
  for (let at = 0; at < 1000; at++) game.move({ kind: "block", square: { row: 1 + (at >> 8), column: at & 255 } });
  expect([game.toJSON().cursor, copies]).toEqual([1000, 1]);
  Game.fromJSON({ ...game.toJSON(), cursor: 500 });
  // One more is for the floor that the moves prove.
  expect(copies).toBe(3);
});
