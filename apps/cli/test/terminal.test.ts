import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate as generateMaze, Game as MazeGame, solve as solveMaze } from "@puzzlestack/maze";
import { explain, Game, generate, hint, SAMPLES, solve } from "@puzzlestack/sudoku";
import { expect, onTestFinished, test } from "vitest";
import { CLI, ROOT, scratch } from "./run.js";

let opened = 0;

/** Runs a command in a real terminal, in which `ps` is our CLI. Afterwards it shows the status and the terminal's state. */
function terminal(command, columns = 80, rows = 24) {
  const tmux = (...args) =>
    String(
      execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(scratch, `tmux-${number}`), ...args], { cwd: ROOT }),
    );
  const number = opened++;
  const script = `ps() { "$0" "$CLI" "$@"; }; before=$(stty -g); ${command}; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo restored; read _`;
  tmux(
    "new-session",
    "-d",
    "-x",
    `${columns}`,
    "-y",
    `${rows}`,
    "env",
    `CLI=${CLI}`,
    `PUZZLESTACK_CACHE=${scratch}`,
    "sh",
    "-c",
    script,
    process.execPath,
  );
  onTestFinished(() => void tmux("kill-server"));
  const shows = (pattern) => expect.poll(() => tmux("capture-pane", "-p"), { timeout: 60_000 }).toMatch(pattern);
  return {
    tmux,
    shows,
    async press(keys, pattern) {
      tmux("send-keys", ...keys.split(" "));
      await shows(pattern);
    },
    async ends(status) {
      await shows(new RegExp(`status ${status}\nrestored`));
      expect(tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}").trim()).toBe("0 1 1");
    },
  };
}

test("fifteen: an illegal move, a hint, undo, restart, a win and a new game", async () => {
  const game = terminal('ps fifteen play "1 2 3/4 5 6/0 7 8"');
  await game.shows(/arrows slide/);
  await game.press("Right", /0 moves[\s\S]*No tile can slide right/);
  await game.press("h", /Slide 7 left/);
  await game.press("Down Down u", /1 move\n/);
  await game.press("r Left Left", /Solved in 2 moves/);
  await game.press("n", /0 moves\n┌───┬───┬───┐\n/);
  await game.press("q", /status/);
  await game.ends(0);
});

test("maze: a piped maze is played with the terminal's keys", async () => {
  const game = terminal("printf '1 3\\n0 0\\n0 2\\n__7\\n' | ps maze play");
  await game.shows(/@ +F/);
  await game.press("Up", /A wall is in the way/);
  await game.press("S-Right q", /Solved in 2 moves/);
  await game.ends(0);
});

test("maze: a win on a weighted map tells what the way costs", async () => {
  const game = terminal("printf '192\\n' | ps maze play --weights");
  await game.shows(/0 moves, by a way that costs 0/);
  await game.press("S-Right q", /Solved in 2 moves, by a way that costs 11/);
  await game.ends(0);
});

test.each(["hex", "triangle", "circle", "weave"])("maze: a %s grid is walked to its finish", async (grid) => {
  const walk = new MazeGame(generateMaze({ grid, rows: 3, seed: 2 }));
  const keys = [...solveMaze(walk.puzzle).path].slice(1).map((square) => {
    const { direction } = walk.ways.find((way) => way.square.row === square.row && way.square.column === square.column);
    walk.move(square);
    return direction;
  });
  const game = terminal(`ps maze play --grid ${grid} --rows 3 --seed 2`);
  await game.shows(/@[\s\S]*arrows/);
  await game.press(`${keys.join(" ")} q`, new RegExp(`Solved in ${keys.length} moves`));
  await game.ends(0);
});

test("sudoku: a note, a staged hint and a win", async () => {
  const { solution } = solve(SAMPLES[0]);
  const game = terminal(`ps sudoku play ..${solution.slice(2)}`);
  await game.shows(/\[\.\] \./);
  await game.press(`p ${solution[0]} p`, /notes: \d/);
  await game.press("h h", /The technique is last square/);
  await game.press(`h h Right ${solution[1]}`, /Solved in 2 moves/);
});

test("sudoku: fog hides the givens until a right digit clears it", async () => {
  const game = terminal('ps sudoku play ".......1.3...14.; fog: r1c1"');
  await game.shows(/ 2 │░{6}│░{6}│/);
  await game.press("Right Right 3", / 2 │░░░ \. │ \. {2}1 │/);
});

test("sudoku: once a hint names its technique, the square under the cursor shows its candidates", async () => {
  const played = new Game(generate({ technique: "X-Wing", seed: 1 }));
  let [found, taken] = [hint(played), 0];
  for (; found.step.eliminations.length === 0; taken++, found = hint(played))
    played.move({ kind: "step", ...found.step });
  const [{ row, column }] = found.step.eliminations;
  const square = `r${row + 1}c${column + 1}`;
  const game = terminal(`ps sudoku play ${played.puzzle}`);
  await game.shows(/Sudoku 9x9/);
  const keys = `${"h ".repeat(4 * taken)}${"Down ".repeat(row)}${"Right ".repeat(column)}h`;
  await game.press(keys, new RegExp(`${taken} moves?\n[^]*\n${square}\n[^]*for\\s+more`));
  await game.press("h", `${square}  candidates: ${found.candidates[row * 9 + column].join(" ")}\n`);
  await game.press("p", `${square}  (digits are notes)`);
});

test("Ctrl-C and a signal both give the terminal back", async () => {
  const [interrupted, killed] = [
    terminal("ps maze play"),
    terminal(`sh -c 'echo $$ > "$PUZZLESTACK_CACHE/pid"; exec "$0" "$CLI" sudoku play' "$0"`),
  ];
  await interrupted.shows(/q quit/);
  await interrupted.press("C-c", /status/);
  await interrupted.ends(130);
  await killed.shows(/quit/);
  process.kill(Number(readFileSync(join(scratch, "pid"), "utf8")), "SIGTERM");
  await killed.ends(143);
});

test("a small window is told so, and the game appears when it grows", async () => {
  const game = terminal("ps sudoku play", 24, 8);
  await game.shows(/too\s+small/);
  game.tmux("resize-window", "-x", "80", "-y", "24");
  await game.shows(/Sudoku 9x9/);
});

test("--animate shows the stack, and ends with the result", async () => {
  const search = terminal("ps maze solve examples/maze/dead-ends.txt --animate", 100, 50);
  await search.shows(/stack: \d+/);
  await search.press("Space", /paused/);
  await search.press("+ + + + Space", /Solved the/);
  await search.ends(0);
});

test("no command waits on a terminal for missing input, and NO_COLOR holds", async () => {
  await terminal("ps sudoku solve").shows(/no input[\s\S]*status 2/);
  const plain = terminal("export NO_COLOR=1; ps maze play");
  await plain.shows(/q quit/);
  expect(plain.tmux("capture-pane", "-p", "-e")).not.toContain("\x1b[");
});

test("a hint that is too long for the window is paged", async () => {
  const puzzle = generate({ technique: "dynamic forcing chains", seed: 1 });
  const { steps } = explain(puzzle);
  const before = steps.findIndex(({ text }) => text.length > 300);
  const game = terminal(`ps sudoku play ${puzzle}`, 50, 17);
  await game.shows(/Sudoku 9x9/);
  await game.press(
    Array(4 * before + 3)
      .fill("h")
      .join(" "),
    /Page Down for more/,
  );
  const firstPage = game.tmux("capture-pane", "-p");
  game.tmux("send-keys", "NPage");
  await expect.poll(() => game.tmux("capture-pane", "-p"), { timeout: 60_000 }).not.toBe(firstPage);
});
