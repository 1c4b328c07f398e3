// Enter your own, whose tools are loaded when it is first opened.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { onDemand } from "../shared/ui/on-demand.js";
import { draft, endDraft } from "./editor/draft.js";

const { parts, load } = onDemand("The editor", () => import("./editor/parts.js"));

export function EditorTools(): JSX.Element {
  useEffect(() => void load().then((loaded) => loaded ?? endDraft()), []);
  return parts.value ? <parts.value.Controls /> : <div class="entering" />;
}

/** Lies over the board's squares. */
export function EditorLayer(): JSX.Element | null {
  return draft.value && parts.value ? <parts.value.Layer /> : null;
}
