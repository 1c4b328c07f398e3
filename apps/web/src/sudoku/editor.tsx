// The editor, whose tools are loaded when it is first opened.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { onDemand } from "../shared/ui/on-demand.js";
import { draft, endDraft } from "./editor/draft.js";
import { session } from "./session.js";

const { parts, load } = onDemand("The editor", () => import("./editor/parts.js"));

/** Its parts, while it is open. */
export const editor = computed(() => draft.value && parts.value);

export async function editThisPuzzle(): Promise<void> {
  const { puzzle } = session.game;
  (await load())?.editPuzzle(puzzle);
}

export function EditorTools(): JSX.Element {
  useEffect(() => void load().then((loaded) => loaded ?? endDraft()), []);
  return parts.value ? <parts.value.Controls /> : <div class="entering" />;
}

/** Lies over the board's squares. */
export function EditorLayer(): JSX.Element | null {
  return editor.value ? <editor.value.Layer /> : null;
}
