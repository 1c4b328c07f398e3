// Watch it think, which is loaded when it is first opened.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onDemand } from "../shared/ui/on-demand.js";
import { mode } from "./session.js";

const { parts, load } = onDemand("Watch", () => import("./watch/parts.js"));

export const WatchBoard = (): JSX.Element => (parts.value ? <parts.value.Board /> : <div class="lanes" />);

export function WatchPanel(): JSX.Element {
  useLayoutEffect(() => {
    void load().then((loaded) => {
      if (!loaded) mode.value = "walk";
    });
  }, []);
  return parts.value ? <parts.value.Panel /> : <div class="pair" />;
}
