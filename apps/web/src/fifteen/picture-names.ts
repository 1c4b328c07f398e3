// A game names its picture: "none", a built-in one, or a photo that `keepPicture` holds.
import * as v from "valibot";
import { PICTURE } from "../shared/storage/format.js";
import { keepPicture, pictureNamed } from "../shared/storage/pictures.js";
import { setting } from "../shared/storage/setting.js";

export const BUILT_IN = ["none", "lighthouse", "balloon", "sunflower"];
export const isPhoto = (name: string): boolean => !BUILT_IN.includes(name);

// Saves without a picture share these two settings, so nothing writes them.
const sharedChoice = setting("fifteen.picture", v.picklist([...BUILT_IN, "own"]), "none");
const sharedPhoto = setting("fifteen.own-picture", PICTURE, "");

const lastChoice = setting("fifteen.last-picture", v.string(), "");
const lastPhoto = setting("fifteen.last-photo", v.string(), "");

/** The picture of a save that names none. "own" stands for the shared photo. */
export const sharedPicture = (): string => sharedChoice.value;

/** A name that a save can take to another device. */
export const portable = (name: string): string =>
  name === "own" && sharedPhoto.value ? keepPicture(sharedPhoto.value) : name;

export const pictureForNewGame = (): string => portable(lastChoice.value || sharedPicture());
export const latestPhoto = (): string | undefined => lastPhoto.value || (sharedPhoto.value ? "own" : undefined);

/** A photo that is put away stays on offer. */
export function rememberChoice(name: string, replaced: string): void {
  lastChoice.value = name;
  lastPhoto.value = [name, replaced].find(isPhoto) ?? lastPhoto.value;
}

export function addressOf(name: string): string | undefined {
  if (name === "own") return sharedPhoto.value || undefined;
  if (isPhoto(name)) return pictureNamed(name);
  return name === "none" ? undefined : `pictures/${name}.svg`;
}
