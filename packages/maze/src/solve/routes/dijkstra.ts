import { bestFirst } from "./best-first.js";
import { UNGUIDED } from "./frontier.js";
import type { Query, Routing } from "./query.js";

/** Takes first the cell that is cheapest to reach, and so spreads every way alike. */
export const dijkstra = (query: Query): Routing => bestFirst(query, UNGUIDED);
