import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { drawRings } from "../../test/pictures.js";
import { decodePicture } from "../formats/picture/decode.js";
import { channelOf, mapPixels } from "../formats/picture/pixels.js";
import * as api from "../index.js";

const { generate, maskOfPicture, openPicture, parsePicture, pictureFormat, plainPicture, toPng } = api;
const maze = generate({ rows: 6, columns: 9, seed: 1 });
const own = toPng(maze);
const refusal = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });

async function decoder(bytes) {
  const { data, info } = await sharp(bytes).autoOrient().ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();
function chunk(type, ...parts) {
  const body = Buffer.concat([type, ...parts].map((part) => Buffer.from(part)));
  return Buffer.concat([words(body.length - 4), body, words(crc32(body))]);
}
const header = (side) => chunk("IHDR", words(side, side), [8, 2, 0, 0, 0]);
const png = (...chunks) => Buffer.concat([own.subarray(0, 8), header(10), ...chunks, chunk("IEND")]);
const zeros = (length) => deflateSync(Buffer.alloc(length));
const [rows, large] = [chunk("IDAT", zeros(310)), zeros(20_000_000)];

test("pixels give the maze and the shape that their file gives", async () => {
  const { width, height, data } = await decoder(own);
  const pixels = { width, height, data: new Uint8ClampedArray(data) };
  expect(parsePicture(pixels).maze).toEqual(maze);
  expect(maskOfPicture(pixels)).toEqual(maskOfPicture(own));
  for (const wrong of [{ width: width + 1 }, { height: 0.5 }, { data: [...data] }, { file: "a.png" }])
    expect(() => parsePicture({ ...pixels, ...wrong })).toThrow(refusal("bad-option", "must be"));
});

test("our own PNG, and any plain picture for a shape, never reach the caller's decoder", async () => {
  const [unused, jpeg] = [vi.fn(), await sharp(own).jpeg({ progressive: true }).toBuffer()];
  expect(await openPicture(own, unused)).toBe(own);
  expect(await plainPicture(jpeg, unused)).toBe(jpeg);
  expect(unused).not.toHaveBeenCalled();
  for (const call of [openPicture, plainPicture]) {
    await expect(call(own, null)).rejects.toEqual(refusal("bad-option", "decoder"));
    await expect(call("a.png", unused)).rejects.toEqual(refusal("bad-option", "bytes"));
  }
});

test.each([
  ["data", png(chunk("IDAT", large))],
  ["colour profile", png(chunk("iCCP", "name\0\0", large), rows)],
  ["text", png(rows, chunk("zTXt", "name\0\0", large))],
  ["international text", png(chunk("iTXt", "name\0\x01\0en\0\0", large), rows)],
  ["many texts", png(...Array(20).fill(chunk("zTXt", "name\0\0", zeros(1_000_000))), rows)],
])("a small PNG whose %s would fill the memory is refused before it is decoded", async (_, bytes) => {
  const unused = vi.fn();
  for (const read of [parsePicture, maskOfPicture]) expect(() => read(bytes)).toThrow(refusal("too-large", "10 by 10"));
  await expect(openPicture(bytes, unused)).rejects.toEqual(refusal("too-large", "10 by 10"));
  expect(unused).not.toHaveBeenCalled();
});

test.each([
  ["a second header", png(header(60_000), rows)],
  ["too few rows", png(chunk("IDAT", zeros(279)))],
  ["megabytes past its stream's end", png(rows, chunk("IDAT", Buffer.alloc(2_000_000)))],
  ["no end", png(rows).subarray(0, -12)],
  [
    "no end, as a JPEG",
    drawRings([[0], [0]])
      .jpeg()
      .subarray(0, -500),
  ],
])("a picture with %s is refused, though a browser would show it", (_, bytes) =>
  expect(openPicture(bytes, vi.fn())).rejects.toEqual(refusal("bad-picture", "damaged")),
);

test.each([1, 2, 3, 5, 9])("an interlaced PNG of %d pixels a side, with a colour profile, is whole", async (side) => {
  const bytes = await sharp(own).resize(side, side).withIccProfile("srgb").png({ progressive: true }).toBuffer();
  expect(await openPicture(bytes, decoder)).toMatchObject({ width: side, height: side });
});

test("a JPEG that is coded as RGB keeps its colours", async () => {
  const { data, ...size } = await decoder(own);
  // These are the samples that a writer of YCbCr stores unchanged. Halved colours keep them within its range.
  const stored = Buffer.from(data);
  for (let at = 0; at < data.length; at += 4) {
    const [y, cb, cr] = [...data.subarray(at, at + 3)].map((value, channel) =>
      channel ? value / 2 - 64 : 64 + value / 2,
    );
    stored.set(Uint8ClampedArray.of(y + 1.402 * cr, y - 0.344 * cb - 0.714 * cr, y + 1.772 * cb), at);
  }
  const plain = await sharp(stored, { raw: { ...size, channels: 4 } })
    .jpeg({ quality: 95, chromaSubsampling: "4:4:4" })
    .toBuffer();
  const adobe = Buffer.from("\xff\xee\0\x0eAdobe\0d\0\0\0\0\0", "latin1");
  const bytes = Buffer.concat([plain.subarray(0, 2), adobe, plain.subarray(2)]);
  const [ours, theirs] = [decodePicture(bytes), decodePicture(await decoder(bytes))];
  const isRed = (colour) => +(channelOf(colour, 16) > channelOf(colour, 8) + 40);
  const count = (pixels) => mapPixels(pixels, isRed).reduce((sum, each) => sum + each, 0);
  expect(count(theirs)).toBeGreaterThan(100);
  expect(count(ours) / count(theirs)).toBeCloseTo(1, 1);
});

test.each([
  ["PGM", "P5\n2 2\n255\n\0\0\0\0"],
  ["HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
  ["AVIF", "\0\0\0\x18ftypmif1\0\0\0\0mif1avif"],
  ["SVG", '\xef\xbb\xbf<?xml version="1.0"?>\r\n<!-- A maze -->\r\n<svg viewBox="0 0 5 5">'],
])("%s is refused by name where it cannot be decoded", async (name, text) => {
  const bytes = Buffer.from(text, "latin1");
  expect(() => parsePicture(bytes)).toThrow(refusal("bad-picture", name));
  await expect(openPicture(bytes, async () => undefined)).rejects.toEqual(refusal("bad-picture", name));
});

test.each(["P1\n3 3\n1 0 1", "BM\n###\n#S#\n#F#\n###\n###", "<!DOCTYPE html><svg >", ""])("%j is no picture", (text) =>
  expect(pictureFormat(Buffer.from(text))).toBeUndefined(),
);

test("a picture of any format is refused for its size before it is decoded", async () => {
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="9000"/>');
  const gif = Buffer.from("GIF89a\xff\xff\xff\xff\0\0\0;", "latin1");
  for (const bytes of [svg, gif])
    await expect(openPicture(bytes, vi.fn())).rejects.toEqual(refusal("too-large", "65,000,000"));
});

test("of an animation the first frame is read, and a note says so", async () => {
  const frames = [own, toPng(generate({ rows: 6, columns: 9, seed: 2 }))];
  const [bytes, notes] = [
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
    [],
  ];
  expect(parsePicture(await openPicture(bytes, decoder), { onNote: (note) => notes.push(note) }).maze).toEqual(maze);
  expect(notes.join(" ")).toContain("first frame");
});

const rings = () => sharp(drawRings([[0], [Math.PI], [0]]).png()).extend({ left: 60, top: 20, background: "white" });
test.each([...[1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => ["jpeg", orientation]), ["png", 6], ["webp", 6]])(
  "the way on a %s of orientation %d is the same as SVG and as PNG",
  async (format, orientation) => {
    const bytes = await rings().withMetadata({ orientation }).toFormat(format, { quality: 95 }).toBuffer();
    const { byPixels } = parsePicture(await openPicture(bytes, decoder));
    const greys = (file) => sharp(Buffer.from(file)).removeAlpha().greyscale().raw().toBuffer();
    const svg = byPixels.toSvg();
    const [drawn, expected] = [await greys(svg), await greys(byPixels.toPng())];
    expect(drawn.filter((grey, at) => !(Math.abs(grey - expected[at]) < 128)).length).toBeLessThan(20);
    const held = await sharp(Buffer.from(/base64,([^"]+)/.exec(svg)[1], "base64")).metadata();
    expect([held.format, held.orientation]).toEqual([format === "jpeg" ? "jpeg" : "png", undefined]);
  },
);

test("a flat picture lies on white, and stands upright", async () => {
  const raw = { width: 2, height: 1, channels: 4 };
  const picture = sharp(Buffer.from([200, 10, 30, 255, 0, 0, 0, 0]), { raw });
  const file = await picture.clone().png().toBuffer();
  expect([...api.flatPicture(file, "rgb").data]).toEqual([200, 10, 30, 255, 255, 255]);
  const turned = await picture.flatten({ background: "#fff" }).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { width, height, channels, data } = api.flatPicture(turned, "grey");
  expect([width, height, channels, data[0] < 100, data[1] > 230]).toEqual([1, 2, 1, true, true]);
});
