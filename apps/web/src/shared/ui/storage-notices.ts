// What a person is told about storage, on every page.
import { effect } from "@preact/signals";
import { forks, storageFault } from "../storage/outbox.js";
import { mayBeErased } from "../storage/persistence.js";
import { topicOf } from "../storage/revision.js";
import { flag } from "../storage/setting.js";
import { exportEverything } from "../storage/transfer.js";
import { dismiss, notify } from "./notices.js";

const REMEDIES = { full: "Delete some saved games", blocked: "Allow site data" };
const FORKED: Readonly<Record<string, string | undefined>> = {
  game: "This game went on in another tab too. Both are kept under Saved games.",
  draft: "This draft was changed in another tab too. Both are kept.",
};

const hasWarned = flag("warned-of-erasing", false);
/** Only Chromium's browsers let a page offer to install itself. */
let installer: (Event & { prompt?(): Promise<unknown> }) | undefined;

export function explainFault(): void {
  const fault = storageFault.value;
  if (!fault) dismiss("storage");
  else
    notify(
      "storage",
      `Not saved: this browser's storage is ${fault}. ${REMEDIES[fault]}, or export everything from Saved games. You can play on.`,
    );
}

function install(): void {
  const prompted = installer?.prompt?.();
  installer = undefined;
  if (prompted) dismiss("erasing");
  else
    notify(
      "erasing",
      "An installed app keeps it: choose Add to Home Screen or Install in the browser's menu. If it starts empty, open an export there.",
      { Export: exportEverything },
    );
}

export function tellOfStorage(): void {
  addEventListener("beforeinstallprompt", (event) => {
    installer = event;
  });
  effect(explainFault);
  effect(() => {
    const words = FORKED[topicOf(forks.value.at(-1)?.from ?? "")];
    if (words) notify("tabs", words);
  });
  effect(() => {
    if (!mayBeErased.value || hasWarned.peek() || matchMedia("(display-mode: standalone)").matches) return;
    hasWarned.value = true;
    notify("erasing", "This browser may erase your work.", {
      Install: install,
      Export: exportEverything,
    });
  });
}
