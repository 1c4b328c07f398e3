import { bestFirst } from "./best-first.js";
import type { Query, Routing } from "./query.js";

/** Takes first the cell whose cost so far plus estimate is least. The estimate is never too high, so the way is cheapest. */
export const aStar = (query: Query): Routing => bestFirst(query, { estimate: query.estimate });
