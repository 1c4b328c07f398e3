import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "@puzzlestack/sudoku";
import sharp from "sharp";
import { expect, test } from "vitest";
import { outlined, screenshot } from "../../../packages/sudoku/test/pictures.js";
import { run, scratch } from "./run.js";

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const draw = (givens, digits) => sharp(Buffer.from(outlined(screenshot({ givens, digits }))));

function saved(name, bytes) {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

test("a picture is scanned, by itself or within corners, and an SVG is solved from a pipe", async () => {
  const bytes = await draw(GIVENS).jpeg().toBuffer();
  const path = saved("puzzle.jpg", bytes);
  expect(run(["sudoku", "scan", path])).toMatchObject({ status: 0, stdout: `${GIVENS}\n`, stderr: "" });
  expect(run(["sudoku", "scan", path, "--json", "--corners", "62,58 603,61 598,602 57,599"]).json()).toMatchObject([
    { status: "read", digits: GIVENS, givens: GIVENS, unsure: [] },
  ]);
  expect(run("sudoku solve --json", outlined(screenshot({ givens: GIVENS }))).json()).toEqual([solve(GIVENS)]);
});

test("a player's digits are a game in progress, whose mistake a hint finds", async () => {
  const path = saved(
    "begun.png",
    await draw(GIVENS, `53127.9${GIVENS.slice(7)}`)
      .png()
      .toBuffer(),
  );
  expect(run(["sudoku", "scan", path]).stdout).toBe(`:0000:x:53+1+27.+9${GIVENS.slice(7)}::::\n`);
  expect(run(["sudoku", "hint", path, "--json"]).json()).toMatchObject([{ status: "mistake" }]);
});

test("an unsure picture is refused by other verbs, with the line to correct", async () => {
  const several = GIVENS.slice(0, 54).padEnd(81, ".");
  const path = saved("unsure.png", await draw(several).png().toBuffer());
  const scanned = run(["sudoku", "scan", path, "--json"]);
  expect([scanned.status, scanned.json()[0].status]).toEqual([1, "unsure"]);
  for (const words of [
    ["rate", path],
    ["hint", GIVENS, "--givens", path],
  ]) {
    const refused = run(["sudoku", ...words]);
    expect(refused).toMatchObject({ status: 2, stdout: "" });
    expect(refused.stderr).toMatch(/unsure\.png: the reading is unsure\./);
    expect(refused.stderr).toContain(`\n${scanned.json()[0].puzzle}\n`);
  }
});

test("what is no picture of a sudoku is refused with the reason", async () => {
  const blank = (side) => sharp({ create: { width: side, height: side, channels: 3, background: "white" } });
  const jpeg = await blank(300).jpeg().toBuffer();
  const huge = Buffer.from(jpeg);
  // The frame's header states the height and then the width.
  huge.writeUInt32BE(0x4000_4000, huge.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  const faults = [
    ["no-grid", /--corners/, jpeg],
    ["bad-picture", /JPEG picture is damaged/, jpeg.subarray(0, 100)],
    ["bad-picture", /not a picture/, GIVENS],
    ["too-large", /16384 by 16384 .* 65,000,000/, huge],
  ];
  for (const [code, words, input] of faults) {
    const { status, json, stderr } = run("sudoku scan --json", input);
    expect([status, json()[0].code]).toEqual([2, code]);
    expect(stderr).toMatch(words);
  }
  expect(run("sudoku scan --corners 1,2,3", jpeg).stderr).toMatch(/--corners takes four points/);
});
