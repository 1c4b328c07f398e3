import { type Daily, seedOf } from "../shared/daily/daily.js";
import type { Order } from "./settings.js";

/** Players compare their dailies, so what this gives must not change. */
export const dailyOptions = (daily: Daily): Order => ({
  seed: seedOf(daily),
  rules: [],
  size: 9,
  level: daily.level,
  symmetry: "rotational",
});
