// The outline of a step and the study view, which are loaded when first wanted.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { onDemand } from "../shared/ui/on-demand.js";
import { sheet } from "../shared/ui/sheet.js";
import { shownStep } from "./board/small-digits.js";
import { session } from "./session.js";

const { parts, load } = onDemand("This part of the page", () => import("./study/parts.js"));

export async function openStudy(): Promise<void> {
  if (await load()) sheet.value = "study";
}

/** Opens the study view with every step of the position listed. It counts as help. */
export async function showAllSteps(): Promise<void> {
  await openStudy();
  await parts.value?.listSteps();
}

/** Stands under the step's message, and is put away with it. */
export function StepOutline(): JSX.Element | null {
  const shown = shownStep();
  const isWanted = shown?.isWhole && shown.step.outline !== undefined && session.messages.current.value !== undefined;
  useEffect(() => void (isWanted && load()), [isWanted]);
  return isWanted && parts.value ? <parts.value.Outline branches={shown.step.outline ?? []} /> : null;
}

export function StudySheet(): JSX.Element | null {
  return parts.value ? <parts.value.StudySheet /> : null;
}
