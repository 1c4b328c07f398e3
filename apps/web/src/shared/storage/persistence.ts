import { signal } from "@preact/signals";
import { embed } from "../session/address.js";

/** Whether the browser has declined to keep the site's storage for good. */
export const mayBeErased = signal(false);

let hasAsked = false;

/** Asks the browser never to clear the storage by itself. Some ask the player, so it waits until there is work to lose. */
export function askToPersist(): void {
  if (hasAsked || embed) return;
  hasAsked = true;
  void Promise.resolve(navigator.storage?.persist?.())
    .catch(() => false)
    .then((isKept) => {
      mayBeErased.value = !isKept;
    });
}
