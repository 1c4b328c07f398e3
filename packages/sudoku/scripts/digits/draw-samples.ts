// tsx draw-samples.ts FOLDER [PICTURES]
// Writes FOLDER/samples for train.py. A sample is a cut square, then its digit, then 1 if that is handwritten.
import { closeSync, openSync, writeSync } from "node:fs";
import sharp from "sharp";
import { cutSquares } from "../../src/photo/digits/cut.js";
import { capture } from "./camera.js";
import { Chance } from "./chance.js";
import { loadFamilies } from "./fonts.js";
import { Page } from "./page.js";

const [folder, pictures = "6000"] = process.argv.slice(2);
sharp.concurrency(1);
sharp.cache(false);
const families = loadFamilies(`${folder}/fonts`);
const file = openSync(`${folder}/samples`, "w");
for (let seed = 0; seed < Number(pictures); seed++) {
  const chance = new Chance(seed);
  const page = new Page(chance, families);
  const isPaper = chance.happens(0.68);
  const photo = chance.happens(isPaper ? 0.38 : 0.2) ? "poor photo" : "sharp photo";
  const shot = isPaper || chance.happens(0.15) ? photo : "screenshot";
  const labels = isPaper ? page.paintPaper(shot === "poor photo") : page.paintScreen();
  while (isPaper && chance.happens(0.4)) page.crease();
  const squares = cutSquares(await capture(page.canvas.greys, shot, chance));
  const parts = labels.flatMap(({ digit, isHandwritten }, square) => [
    new Uint8Array(squares[square].buffer),
    Uint8Array.of(digit, Number(isHandwritten)),
  ]);
  writeSync(file, Buffer.concat(parts));
}
closeSync(file);
