import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { runProgram, splitCommand } from "../src/shared/check/program.js";
import { CLI, ROOT, run, scratch } from "./run.js";

const BOARD = "1 2 3/4 0 6/7 5 8";
const SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const jsonl = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
const verdicts = (result) => result.json().map(({ verdict }) => verdict);

describe("check", () => {
  test("marks one answer, from a flag or a file", () => {
    const path = join(scratch, "answer.txt");
    writeFileSync(path, "UU\n");
    const right = run(["fifteen", "check", BOARD, "--answer", "UL"]);
    expect(right).toMatchObject({ status: 0, stdout: expect.stringMatching(/^right\. .*2 moves/), stderr: "" });
    const wrong = run(["fifteen", "check", BOARD, "--answer", path, "--json"]);
    expect([wrong.status, wrong.json()]).toMatchObject([1, [{ verdict: "wrong", move: 2 }]]);
  });

  test("refuses a class list whose accents would be lost", () => {
    const [path, marks] = ["plain.csv", "plain-marks.csv"].map((name) => join(scratch, name));
    writeFileSync(path, `name,puzzle,answer\r\nZoë,${BOARD},UL\r\n`, "latin1");
    const refused = run(["fifteen", "check", path, "-o", marks]);
    expect([refused.status, existsSync(marks)]).toEqual([2, false]);
    expect(refused.stderr).toContain('save it as "CSV UTF-8"');
  });

  test("is pointed to for a wrong grid below a sudoku", () => {
    const { stderr } = run("sudoku solve", `${SUDOKU}\n${SOLVED.replace("5346", "5364")}\n`);
    expect(stderr).toContain("puzzlestack sudoku check");
  });

  test("a class list is made from rows, with no column added", () => {
    const path = join(scratch, "list.csv");
    run(["maze", "convert", "-o", path], jsonl([{ puzzle: "S#F", id: "007" }]));
    expect(readFileSync(path, "utf8")).toBe("\uFEFFpuzzle,id\r\nS#F,007\r\n");
  });

  test("marks a class list into a file, and sums it up", () => {
    const path = join(scratch, "marks.csv");
    const answers = { Ada: "UL", Ben: "RLUL", "=Cy": "UU", "Di\x1b[2J": "no idea" };
    const rows = Object.entries(answers).map(([name, answer]) => `${name};${BOARD};${answer}`);
    const { status, stderr } = run(
      `fifteen check -o ${path}`,
      ["Name;Puzzle;Answer", ...rows, "Ed;1 1/2 0;U"].join("\n"),
    );
    expect(status).toBe(2);
    expect(stderr).toContain("=Cy (puzzle 3): wrong. ");
    expect(stderr).toContain("Di?[2J (puzzle 4): unreadable. ");
    expect(stderr).toContain("4 answers: 2 right (50%), 1 wrong, 1 unreadable.\nOptimal: 1 of 2 right ways.\n1 row");
    const marks = readFileSync(path, "utf8").trim().split("\r\n");
    expect(marks).toHaveLength(6);
    expect(marks[3]).toMatch(/^'=Cy;.*;UU;wrong;/);
  });

  test("takes no other column for the answer, unless it is named", () => {
    const table = `puzzle,solution\n${SUDOKU},${SOLVED}\n${SUDOKU},${SOLVED}\n`;
    expect(run("sudoku check", table)).toMatchObject({ status: 2, stderr: expect.stringContaining("--field") });
    expect(verdicts(run("sudoku check --field Solution --json", table))).toEqual(["right", "right"]);
  });

  test.each([
    [["--answer", "UL"], `${BOARD}\n${BOARD}`, "--answer is for one puzzle"],
    [["--answer", "lost.txt"], BOARD, "cannot read lost.txt"],
    [[], "puzzle,answer\n", "no row below its header"],
    [["--run", "no-such-solver {}"], `${BOARD}\n${BOARD}`, "cannot run no-such-solver: no such program."],
  ])("refuses %j, once", (flags, input, message) => {
    const { status, stdout, stderr } = run(["fifteen", "check", ...flags], input);
    expect([status, stdout, stderr.split(message).length]).toEqual([2, "", 2]);
  });

  test.each([
    ["maze", "+--+--+\n|S  * |\n+--+  +\n|F  * |\n+--+--+", "right"],
    ["maze", "Homework\n\n#####\n#S*F#\n#####", "right"],
    ["maze", "#####\n#S#F#\n#*#*#\n#...#\n#####", "wrong"],
    ["sudoku", `${SUDOKU} ${SOLVED.replace("534", "535")}`, "wrong"],
    ["sudoku", `${SUDOKU}\n${SOLVED}`, "right"],
    ["fifteen", `puzzle,answer\n${BOARD},U`, "incomplete"],
  ])("is pointed to for an answer beside a %s, and marks it: %j", (kind, text, verdict) => {
    expect(run(`${kind} solve`, text).stderr).toMatch(/passed over.* check/);
    const marked = run(`${kind} check --json`, text);
    expect(verdicts(marked)).toEqual([verdict]);
    expect(marked.stderr).not.toContain("passed over");
  });

  test("marks a faulty grid below a lone sudoku", () => {
    const text = [SUDOKU, SOLVED.replace("534", "535")].map((line) => line.replace(/.{9}/g, "$&\n")).join("\n");
    expect(verdicts(run("sudoku check --json", text))).toEqual(["wrong"]);
  });

  test("tells a program the goal that a file of boards sets", () => {
    const command = `"${process.execPath}" "${CLI}" fifteen solve`;
    const marked = run(["fifteen", "check", "--run", command, "--json"], "goal: blank-first\n1 0/2 3\n1 3/2 0");
    expect(marked.json()).toMatchObject(Array(2).fill({ verdict: "right", puzzle: expect.stringContaining("goal") }));
  });

  test("is not pointed to for the stars of the native format", () => {
    expect(run("maze solve", "2 3\n1 1\n0 2\n__7\n*_7\n").stderr).not.toContain("check");
  });

  test.each([
    ["maze", ["2 3\n1 1\n0 2\n__7\n*_7", "1 2\n0 0\n0 1\n77"]],
    ["fifteen", [BOARD, "2 1 3/4 5 6/7 8 0"]],
    ["sudoku", [SUDOKU, SUDOKU.replace("53.", "531")]],
  ])("finds our own %s solver right, also where it exits with 1", (kind, puzzles) => {
    const command = `"${process.execPath}" "${CLI}" ${kind} solve {}`;
    const marked = run([kind, "check", "--run", command, "--json"], jsonl(puzzles.map((puzzle) => ({ puzzle }))));
    expect(verdicts(marked)).toEqual(["right", "right"]);
  });
});

describe("a program", () => {
  const shell = (script, seconds = 20) => runProgram(["sh", "-c", script], "$(echo text)", seconds);
  const isRunning = (pid) => {
    const stat = `/proc/${pid}/stat`;
    return existsSync(stat) && !/\) Z /.test(readFileSync(stat, "utf8"));
  };
  const expectEnded = (pid) => expect.poll(() => isRunning(Number.parseInt(pid, 10)), { timeout: 10_000 }).toBe(false);

  test("is split at quotes, with nothing expanded", () => {
    expect(splitCommand(`java 'My Maze' "$HOME" * --in={}`)).toEqual(["java", "My Maze", "$HOME", "*", "--in={}"]);
    for (const bad of ["", "java 'Maze", "java Maze < {}", "a | b"]) expect(() => splitCommand(bad)).toThrow("--run");
  });

  test("gets the puzzle as its input, or in a private file that is then removed", async () => {
    expect(await shell("cat /dev/stdin")).toMatchObject({ printed: "$(echo text)\n", status: 0 });
    const [text, mode, path] = (await shell("cat {} -; ls -l {} | cut -c1-10; echo {}")).printed.split("\n");
    expect([text, mode, existsSync(path)]).toEqual(["$(echo text)", "-rw-------", false]);
  });

  test("fails with the last of its error output, made safe", async () => {
    const { failure } = await shell(
      String.raw`seq 9999 >&2; printf '\033[31mno\010 way\n' >&2; yes '  at Main' | head -1024 >&2; exit 3`,
    );
    expect(failure).toMatch(/^The program exited with status 3: …[\d ]{200,300} 9999 no\? way at Main$/);
  });

  test("is stopped at the limits of time and output", async () => {
    expect((await shell("sleep 100", 0.05)).failure).toBe("The program was stopped after 0.05 seconds.");
    expect((await shell("yes")).failure).toContain("over 10 MB");
  });

  test("takes its children with it, though they hold its output open", async () => {
    const { printed, status } = await shell("sleep 100 & echo $!");
    expect([status, printed]).toEqual([0, expect.stringMatching(/^\d+\n$/)]);
    await expectEnded(printed);
  });

  test("ends with its children on Ctrl-C", async () => {
    const told = join(scratch, "told");
    const command = `sh -c 'sleep 100 & echo $! {} > ${told}; wait'`;
    const env = { ...process.env, PUZZLESTACK_CACHE: scratch };
    const cli = spawn(process.execPath, [CLI, "fifteen", "check", BOARD, "--run", command], { env });
    await expect.poll(() => existsSync(told) && readFileSync(told, "utf8"), { timeout: 20_000 }).toMatch(/\n/);
    cli.kill("SIGINT");
    expect(await once(cli, "exit")).toEqual([null, "SIGINT"]);
    const [pid, path] = readFileSync(told, "utf8").trim().split(" ");
    await expectEnded(pid);
    expect(existsSync(path)).toBe(false);
  });
});

test("the teachers' guide works as it is written", { timeout: 120_000 }, () => {
  const guide = /## Set and mark homework\n(.*?)\n## /s.exec(readFileSync(join(ROOT, "docs/teachers.md"), "utf8"))[1];
  const blocks = (language) =>
    Array.from(guide.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")), ([, code]) => code);
  const [[make, handOut, mark, runSolver], [summary, found]] = [blocks("sh"), blocks("text")];
  const cwd = join(scratch, "class");
  mkdirSync(cwd);
  symlinkSync(join(ROOT, "examples"), join(cwd, "examples"));
  const env = { ...process.env, PUZZLESTACK_CACHE: scratch };
  const follow = (code) =>
    spawnSync("sh", ["-ec", `puzzlestack() { node "${CLI}" "$@"; }\n${code}`], { cwd, env, encoding: "utf8" });
  const table = (name) => Papa.parse(readFileSync(join(cwd, name), "utf8").trim(), { header: true }).data;

  expect(follow(make + handOut).status).toBe(0);
  expect(readdirSync(cwd).filter((name) => /^maze-\d\d\.png$/.test(name))).toHaveLength(30);
  const rows = table("class.csv");
  expect(new Set(rows.map(({ puzzle }) => puzzle)).size).toBe(30);
  expect(rows.filter(({ solution }) => solution === "unsolvable")).toHaveLength(3);

  const slips = [
    { name: "Ada", answer: "DDDDDD" },
    { name: "Ben", answer: "unsolvable" },
    { name: "Cleo", answer: rows[2].solution.slice(0, 9) },
  ];
  const answered = rows.map((row, at) => ({ ...row, name: "", answer: row.solution, ...slips[at] }));
  writeFileSync(join(cwd, "class.csv"), Papa.unparse(answered));
  expect(follow(mark)).toMatchObject({ status: 1, stderr: summary });
  expect(table("marks.csv").filter(({ verdict }) => verdict === "right")).toHaveLength(27);

  const { stdout, stderr } = follow(runSolver);
  for (const line of found.split("\n")) if (line !== "…") expect(stdout + stderr).toContain(line);
});
