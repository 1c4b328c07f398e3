import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { storageFault } from "../storage/outbox.js";
import { dismiss, notify } from "./notices.js";

const REMEDIES = { full: "Delete some saved games", blocked: "Allow site data" };

function explain(): void {
  const fault = storageFault.value;
  if (!fault) dismiss("storage");
  else
    notify(
      "storage",
      `Not saved: this browser's storage is ${fault}. ${REMEDIES[fault]}, or export everything from More. You can play on.`,
    );
}
effect(explain);

/** Stands for as long as anything is not saved. */
export function SaveMark(): JSX.Element | null {
  return storageFault.value ? (
    <button type="button" class="save-mark" onClick={explain}>
      Not saved
    </button>
  ) : null;
}
