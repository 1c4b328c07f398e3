// Where positions wait. A stack gives back the newest, a queue the oldest, and a heap the most promising.
import { LinkedStack } from "@puzzlestack/stack";
import { OpenList } from "@puzzlestack/stack/puzzle";
import type { Node } from "./problem.js";

export type Frontier = LinkedStack<Node> | Queue | Heap;

/** A search has taken one node from its frontier, and put in its children. */
export interface Turn {
  readonly node: Node;
  readonly frontier: Frontier;
  /** How many positions it has in memory. */
  readonly kept: number;
  /** The most that an iterative search allows in this round. */
  readonly bound?: number;
}

/** A search pauses after each turn, so that it can be watched or stopped. Its last turn takes the goal. */
export type Search = Generator<Turn, Turn>;

export class Queue {
  readonly #nodes: Node[] = [];
  #front = 0;

  get size(): number {
    return this.#nodes.length - this.#front;
  }

  push(node: Node): void {
    this.#nodes.push(node);
  }

  pop(): Node {
    return this.#nodes[this.#front++];
  }

  first(count: number): Node[] {
    return this.#nodes.slice(this.#front, this.#front + count);
  }
}

/** Gives the least `f` first, among equals the greatest `tie`, and then the newest. */
export class Heap {
  size = 0;
  readonly #list = new OpenList();
  readonly #nodes: Node[] = [];

  get everPushed(): number {
    return this.#nodes.length;
  }

  push(node: Node, f: number, tie: number): void {
    // The list gives its least item first, so places are negated.
    this.#list.push(f, tie, -this.#nodes.length);
    this.#nodes.push(node);
    this.size++;
  }

  pop(): Node {
    const node = this.#nodes[-this.#list.item];
    this.#list.pop();
    this.size--;
    return node;
  }

  first(count: number): Node[] {
    const entries = Array.from({ length: Math.min(count, this.size) }, () => {
      const { f, g, item } = this.#list;
      this.#list.pop();
      return { f, g, item };
    });
    for (const { f, g, item } of entries) this.#list.push(f, g, item);
    return entries.map(({ item }) => this.#nodes[-item]);
  }
}

/** Up to `count` of the nodes that wait, the next first. The frontier is left as it was. */
export function headOf(frontier: Frontier, count: number): Node[] {
  if (!(frontier instanceof LinkedStack)) return frontier.first(count);
  const head = Array.from({ length: Math.min(count, frontier.size) }, () => frontier.pop());
  for (const node of head.toReversed()) frontier.push(node);
  return head;
}
