// The maze that `generate` or `play` is asked to make.
import {
  GENERATE_OPTIONS,
  type GenerateOptions,
  generateMany,
  maskOfPicture,
  pictureFormat,
  plainPicture,
} from "@puzzlestack/maze";
import { fromFields } from "@puzzlestack/stack/puzzle";
import { decoder, whenDecoded } from "../shared/decoder.js";
import { decode, type Input, openInput, readBytes } from "../shared/input.js";
import { checkUsed } from "../shared/options.js";
import { atInput } from "../shared/report.js";
import type { RecipeArguments } from "./options.js";

async function readMask(input: Input): Promise<Pick<GenerateOptions, "shape" | "mask">> {
  const bytes = await readBytes(input);
  if (!pictureFormat(bytes)) return { mask: decode(bytes) };
  return { shape: await whenDecoded(input, plainPicture(bytes, decoder).then(maskOfPicture)) };
}

/** `input` is the mask's file, if there is one. */
export async function recipeOf(args: RecipeArguments): Promise<{ recipe: GenerateOptions; input?: Input }> {
  const { mask, ...options } = fromFields(GENERATE_OPTIONS, args);
  const input = mask === undefined ? undefined : openInput(mask);
  const recipe = checkUsed(GENERATE_OPTIONS, { ...options, ...(input && (await readMask(input))), seed: args.seed });
  // This makes no maze yet, but finds a mask's faults while they can be told with its name.
  if (input) atInput(input, () => generateMany(recipe));
  return { recipe, input };
}
