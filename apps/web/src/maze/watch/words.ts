import type { Replay, RouteReplay, RouteStep, Step } from "@puzzlestack/maze";
import { plural } from "../../shared/ui/words.js";
import { sayCost } from "../board/geometry.js";
import { figure, pairOf } from "../paint/labels.js";

const sayScores = (step: Step | RouteStep): string =>
  "from" in step ? `: g ${figure(step.g)}, h ${figure(step.h)}, f ${figure(step.f)}` : "";

export const sayStep = ({ last }: Replay | RouteReplay): string =>
  last ? `${last.action} ${pairOf(last.square)}${sayScores(last)}.` : "";

export function sayOutcome(name: string, { outcome }: Replay | RouteReplay): string | undefined {
  if (outcome?.status !== "solved")
    return outcome && (outcome.status === "stuck" ? outcome.reason : `${name} found that there is no way through.`);
  const price =
    outcome.cost !== undefined && outcome.cost !== outcome.moves ? `, costing ${sayCost(outcome.cost)}` : "";
  return `${name} visited ${plural(outcome.visited, "square")} and found a way of ${plural(outcome.moves, "move")}${price}.`;
}
