// Players' own pictures. Each is kept once, under a name made from its content, and games refer to it by that name.
import * as v from "valibot";
import { PICTURE } from "./format.js";
import { read, write } from "./storage.js";

/** FNV-1a, with the length: enough to tell one person's photos apart. */
function nameOf(picture: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < picture.length; at++) hash = Math.imul(hash ^ picture.charCodeAt(at), 0x01000193);
  return `own-${picture.length.toString(36)}-${(hash >>> 0).toString(36)}`;
}

/** Takes a JPEG as a data address, and returns its name for a save's `picture`. */
export function keepPicture(picture: string): string {
  const name = nameOf(picture);
  if (read(`picture.${name}`) !== picture) write(`picture.${name}`, picture);
  return name;
}

export function pictureNamed(name: string): string | undefined {
  const picture = read(`picture.${name}`);
  return v.is(PICTURE, picture) ? picture : undefined;
}
