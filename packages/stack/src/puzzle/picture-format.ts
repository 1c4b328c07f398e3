// Tells a picture's format from its first bytes. It needs no decoder, so a page can ask before it loads one.

/** Enough for the comments and declarations above an SVG's root. */
const HEAD_BYTES = 8192;

// A PBM in plain text (P1) is missing on purpose: it is a grid of 0 and 1, and is read as text.
const SIGNATURES = Object.entries({
  PNG: /^\x89PNG\r\n.\n/s,
  JPEG: /^\xff\xd8\xff/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  AVIF: /^.{4}ftyp(.{4}){0,6}avi[fs]/s,
  SVG: /^(\xef\xbb\xbf)?\s*<((?!!doctype html)[?!].*<)?svg[\s>]/is,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  HEIC: /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  BMP: /^BM.{13}\0\0\0/s,
  PBM: /^P4\s+[#\d]/,
  PGM: /^P[25]\s+[#\d]/,
  PPM: /^P[36]\s+[#\d]/,
  PSD: /^8BPS\0/,
  "JPEG XL": /^(\xff\n|\0\0\0\fJXL )/,
  "JPEG 2000": /^\0\0\0\fjP {2}/,
});

/** A part of a file, with a character for each byte. */
export const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The name of a picture's format, such as "WebP", or nothing for a file that is no picture. */
export function pictureFormatOf(bytes: Uint8Array): string | undefined {
  const head = textAt(bytes, 0, HEAD_BYTES);
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0];
}
