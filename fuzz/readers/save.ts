import { readSave } from "../../apps/web/src/shared/storage/format.js";
import { reopen } from "../reopen.js";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const { save } = readSave(bytes.toString());
  if (save) reopen(save.kind, save.game, save.preview);
});
