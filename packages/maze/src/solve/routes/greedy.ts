import { bestFirst } from "./best-first.js";
import type { Query, Routing } from "./query.js";

/** Takes first the cell that looks nearest to a finish. It visits few, and its way may cost far more than the least. */
export const greedy = (query: Query): Routing => bestFirst(query, { estimate: query.estimate, isGreedy: true });
