import type { Board } from "../../model/board.js";
import type { ProgressOptions } from "../../model/progress.js";
import type { Tables } from "../tables/tables.js";
import { deepen, type Steering } from "./deepen.js";
import { prepare } from "./root.js";
import { Member, type Searched } from "./team.js";

export interface OptimalOptions extends ProgressOptions {
  readonly maxNodes?: number;
  /** Gives up once no solution can be this short. */
  readonly maxMoves?: number;
  readonly team?: SharedArrayBuffer;
}

/** IDA* on a board as each of its goals sees it. The goals take turns at each bound, so the nearer one is found. */
export function searchOptimally(boards: readonly Board[], tables: Tables, options: OptimalOptions): Searched {
  const {
    maxNodes = Number.POSITIVE_INFINITY,
    maxMoves = Number.POSITIVE_INFINITY,
    team,
    onProgress,
    shouldStop,
  } = options;
  const roots = boards.map((board) => prepare(board, tables));
  const member = team && new Member(team);
  let lowerBound = Math.min(...roots.map(({ estimate }) => estimate));
  let isOver = false;
  const steering: Steering = {
    nodes: 0,
    claim: member && (() => member.claim()),
    pulse() {
      const nodes = member?.countNodes(this.nodes) ?? this.nodes;
      onProgress?.({ stage: "search", lowerBound, nodes });
      isOver = nodes >= maxNodes || !!(member?.isBeaten || member?.isStopped || shouldStop?.());
      return isOver;
    },
  };
  const end = (found?: Searched["found"]): Searched => {
    const searched = { found, lowerBound, nodes: steering.nodes };
    return member?.finish(searched) ?? searched;
  };
  while (lowerBound <= maxMoves) {
    // All solutions for one goal are odd, or all are even.
    const isDue = ({ estimate }: (typeof roots)[number]): boolean =>
      estimate <= lowerBound && (lowerBound - estimate) % 2 === 0;
    for (const [goal, root] of roots.entries()) {
      const solution = isDue(root) ? deepen(root, lowerBound, steering) : undefined;
      if (solution !== undefined) return end({ goal, solution });
      if (isOver || member?.isBeaten || member?.isStopped || steering.nodes >= maxNodes) return end();
    }
    lowerBound++;
  }
  return end();
}
