// Enter your own, whose tools are loaded when it is first opened.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { notify } from "../shared/ui/notices.js";
import { draft, endDraft } from "./draft.js";

const parts = signal<typeof import("./editor/parts.js") | undefined>(undefined);

async function load(): Promise<void> {
  try {
    parts.value = await import("./editor/parts.js");
  } catch {
    endDraft();
    notify("update", "The editor could not be loaded.", { Reload: () => location.reload() });
  }
}

export function EditorTools(): JSX.Element {
  useEffect(() => void load(), []);
  return parts.value ? <parts.value.Controls /> : <div class="entering" />;
}

/** Lies over the board's squares. */
export function EditorLayer(): JSX.Element | null {
  return draft.value && parts.value ? <parts.value.Layer /> : null;
}
