import type { JSX } from "preact";
import { StepsSheet } from "./steps.js";
import { TechniquesSheet } from "./techniques.js";

export { Outline } from "./outline.js";
export { listSteps } from "./steps.js";

export function Sheets(): JSX.Element {
  return (
    <>
      <StepsSheet />
      <TechniquesSheet />
    </>
  );
}
