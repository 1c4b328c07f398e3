import type { JSX } from "preact";
import { storageFault, warnOfStorage } from "../saves/storage.js";

/** Stands for as long as anything is not saved. */
export function SaveMark(): JSX.Element | null {
  return storageFault.value ? (
    <button type="button" class="save-mark" onClick={warnOfStorage}>
      Not saved
    </button>
  ) : null;
}
