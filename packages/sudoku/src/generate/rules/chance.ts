import { permutation, type Random } from "@puzzlestack/stack/puzzle";

export const pick = <T>(items: readonly T[], random: Random): T => items[random(items.length)];

export const shuffled = <T>(items: readonly T[], random: Random): T[] =>
  permutation(items.length, random).map((index) => items[index]);
