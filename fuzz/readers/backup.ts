import { looksLikeBackup, restoreBackup } from "../../apps/web/src/shared/storage/backup.js";
import { texts } from "../storage.js";
import { type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const text = bytes.toString();
  texts.clear();
  looksLikeBackup(text);
  restoreBackup(text);
  // The second time, each entry meets one that is there already.
  restoreBackup(text);
});
