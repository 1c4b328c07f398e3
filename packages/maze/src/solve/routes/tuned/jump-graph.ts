/*
 * Jump point search over a graph that grows as searches need it. A point is a square where a run meets a forced turn,
 * with that run's heading. Its edges lead by one sweep and one run to the next points, and its box holds every square
 * that they pass, so that most points rule out a finish by arithmetic. No answer depends on how much is built.
 */

import { createPath, type Path } from "../../../model/path.js";
import { REPORT_MASK } from "../../../model/progress.js";
import { boxAround, estimateTo } from "../network.js";
import type { Route, Trip } from "../route.js";
import { DIAGONAL, FIRST_DIAGONAL, headingOf, lowestHeading, type SquareNetwork } from "../square-network.js";
import type { Labels } from "./labels.js";

// A point's fields. Its key is `4 * square + heading`, and its edges run from FIRST, or -1 until they are found, to END.
const KEY = 0;
const X = 1;
const Y = 2;
const PARENT = 3;
const FIRST = 4;
const END = 5;
/** Its box: how far that reaches up, down, right and left. */
const REACH = 6;
const POINT_SIZE = 10;

// An edge's fields: the point and the square that it leads to, its moves, and how many of those are diagonal.
const TO = 0;
const SQUARE = 1;
const MOVES = 2;
const DIAGONALS = 3;
const EDGE_SIZE = 4;

/** The first point stands for the start of each search in turn. */
const START = 0;
const DONE = -1;

/** A point with one edge leaves no choice, so it need not wait in the heap. So many may go ahead before one does. */
const MOST_AHEAD = 32;
/** Beyond a point with more edges than this the floor is open, and it does not pay to look for such points. */
const FEW_EDGES = 6;

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

/**
 * Takes one sweep and one run from a square to another, and gives 0 if a wall bars them. Given a `way`, it lists the
 * squares that they leave there from `at` on, past any wall, and gives the next free place.
 */
function walk(network: SquareNetwork, from: number, to: number, way?: Int32Array, at = 1): number {
  for (let cell = from; cell !== to; ) {
    const down = network.yOf(to) - network.yOf(cell);
    const across = down && network.branches[0] ? 0 : network.xOf(to) - network.xOf(cell);
    const heading = headingOf(across, down);
    const offset = network.offsets[heading];
    for (let count = Math.min(Math.abs(across || down), Math.abs(down || across)); count > 0; count--) {
      if (way) way[at++] = cell;
      else if (!(network.steps[cell] & (1 << heading))) return 0;
      cell += offset;
    }
  }
  return at;
}

/** Every square of a way, from its jump points, which are given from the finish back. */
export function fillIn(network: SquareNetwork, turns: readonly number[], moves: number): Int32Array {
  const way = new Int32Array(moves + 1);
  way[moves] = turns[0];
  for (let turn = turns.length - 1, at = 0; turn > 0; turn--) at = walk(network, turns[turn], turns[turn - 1], way, at);
  return way;
}

export class JumpGraph {
  readonly #network: SquareNetwork;
  /** By key: the steps straight on to the next forced turn or, as a negative number, to the wall. 0 until it is known. */
  readonly #runs: Int32Array;
  /** By square: the headings whose runs are known to end at a wall. It stays in the cache where `#runs` would not. */
  readonly #deadEnds: Uint8Array;
  /** By key: its point. An entry counts only if that point has the key, so none needs clearing. */
  readonly #pointOf: Int32Array;
  #points: Int32Array = new Int32Array(POINT_SIZE);
  #edges: Int32Array = new Int32Array(0);
  #pointsEnd = POINT_SIZE;
  #edgesEnd = 0;

  constructor(network: SquareNetwork) {
    this.#network = network;
    this.#runs = new Int32Array(4 * network.size);
    this.#deadEnds = new Uint8Array(network.size);
    this.#pointOf = new Int32Array(4 * network.size);
  }

  /** Forgets the runs that lead to a square whose steps have changed, and the edges, which follow quickly from runs. */
  forget(changed: number): void {
    const { steps, offsets } = this.#network;
    for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
      for (let cell = changed; ; cell -= offsets[heading]) {
        this.#runs[4 * cell + heading] = this.#deadEnds[cell] = 0;
        if (!(steps[cell] & (1 << (heading ^ 1)))) break;
      }
    }
    this.#pointsEnd = POINT_SIZE;
    this.#edgesEnd = 0;
  }

  route(labels: Labels, { start, finishes, report }: Trip): Route {
    const { costs, stamps, vias, queue } = labels;
    const stamp = labels.begin();
    const network = this.#network;
    const estimate = estimateTo(network, finishes);
    const { left, right, top, bottom } = boxAround(network, finishes);
    const kept = this.#edgesEnd;
    this.#place(START, 4 * start);
    this.#connect(START, network.steps[start] & network.allowed);
    // The start's edges are read before any others are found, which may then take their room.
    this.#edgesEnd = kept;
    costs[start << 1] = 0;
    stamps[start << 2] = stamp;
    vias[start << 2] = START;

    let best = Infinity;
    let last = START;
    let end = start;
    let visited = 0;
    let ahead = 0;
    // The point that was found last and may go ahead, which is spared a trip through the queue.
    let held = -1;
    for (let point = START; point >= 0 && queue.bound < best; point = held < 0 ? queue.pop() : held) {
      held = -1;
      const key = this.#points[point + KEY];
      const cell = key >> 2;
      if (vias[cell << 2] !== point) continue;
      if (this.#points[point + FIRST] < 0) this.#connect(point, network.onwardFrom(cell, key & 3));
      const points = this.#points;
      const edges = this.#edges;
      const g = costs[cell << 1];
      const x = points[point + X];
      const y = points[point + Y];
      const first = points[point + FIRST];
      const count = points[point + END] - first;
      if (point !== START && (count > EDGE_SIZE || ++ahead > MOST_AHEAD)) {
        const f = g + estimate(x, y);
        if (f > queue.bound) {
          queue.push(f, point);
          continue;
        }
        ahead = 0;
      }
      vias[cell << 2] = DONE;
      if ((++visited & REPORT_MASK) === 0) report?.(visited);

      // A sum is negative where the point's box misses the box around the finishes.
      if (
        (((points[point + REACH] + bottom - y) | (points[point + REACH + 1] + y - top)) >= 0 &&
          ((points[point + REACH + 2] + x - left) | (points[point + REACH + 3] + right - x)) >= 0) ||
        point === START
      ) {
        for (const finish of finishes) {
          const rest = network.span(Math.abs(network.xOf(finish) - x), Math.abs(network.yOf(finish) - y));
          if (g + rest < best && walk(network, cell, finish)) {
            best = g + rest;
            last = point;
            end = finish;
          }
        }
      }

      for (let edge = first; edge < first + count; edge += EDGE_SIZE) {
        const next = edges[edge + SQUARE];
        const cost = g + edges[edge + MOVES] + (DIAGONAL - 1) * edges[edge + DIAGONALS];
        if (stamps[next << 2] === stamp && cost >= costs[next << 1]) continue;
        const to = edges[edge + TO];
        costs[next << 1] = cost;
        stamps[next << 2] = stamp;
        vias[next << 2] = to;
        points[to + PARENT] = point;
        if (count > FEW_EDGES * EDGE_SIZE) queue.push(cost + estimate(points[to + X], points[to + Y]), to);
        else {
          if (held >= 0) queue.push(0, held);
          held = to;
        }
      }
    }
    return best < Infinity ? this.#routeTo(end, last, visited) : { status: "unsolvable", algorithm: "jps", visited };
  }

  /** The route whose last jump point is `last`. Its squares are filled in when they are first asked for. */
  #routeTo(finish: number, last: number, visited: number): Route {
    const network = this.#network;
    const points = this.#points;
    const turns = [finish];
    let x = network.xOf(finish);
    let y = network.yOf(finish);
    let moves = 0;
    let diagonals = 0;
    for (let point = last; ; point = points[point + PARENT]) {
      const across = Math.abs(points[point + X] - x);
      const down = Math.abs(points[point + Y] - y);
      const both = network.branches[0] ? 0 : Math.min(across, down);
      moves += across + down - both;
      diagonals += both;
      x = points[point + X];
      y = points[point + Y];
      turns.push(points[point + KEY] >> 2);
      if (point === START) break;
    }
    let path: Path | undefined;
    return {
      status: "solved",
      algorithm: "jps",
      cost: moves - diagonals + Math.SQRT2 * diagonals,
      moves,
      visited,
      get path() {
        path ??= createPath(fillIn(network, turns, moves), network.columns);
        return path;
      },
    };
  }

  #place(point: number, key: number): void {
    const points = this.#points;
    points[point + KEY] = key;
    points[point + X] = this.#network.xOf(key >> 2);
    points[point + Y] = this.#network.yOf(key >> 2);
    points[point + FIRST] = -1;
    for (let way = 0; way < FIRST_DIAGONAL; way++) points[point + REACH + way] = 0;
  }

  /** Finds a point's edges and its box. */
  #connect(point: number, headings: number): void {
    const { steps, offsets, branches } = this.#network;
    this.#points[point + FIRST] = this.#edgesEnd;
    for (let rest = headings; rest !== 0; rest &= rest - 1) {
      const heading = lowestHeading(rest);
      const isSweep = branches[heading] !== 0;
      let cell = this.#points[point + KEY] >> 2;
      let swept = 0;
      do {
        if (isSweep) {
          cell += offsets[heading];
          swept++;
        }
        const diagonals = heading < FIRST_DIAGONAL ? 0 : swept;
        // The start needs no box, and so nothing from a run that leads nowhere.
        const wanted = point === START ? steps[cell] & ~this.#deadEnds[cell] : -1;
        for (let runs = (branches[heading] || 1 << heading) & wanted; runs !== 0; runs &= runs - 1) {
          const way = lowestHeading(runs);
          const run = steps[cell] & (1 << way) && (this.#runs[4 * cell + way] || this.#measure(cell, way));
          const reach = diagonals + Math.abs(run);
          if (reach > this.#points[point + REACH + way]) this.#points[point + REACH + way] = reach;
          if (run > 0) this.#addEdge(4 * (cell + run * offsets[way]) + way, swept + run, diagonals);
          else this.#deadEnds[cell] |= 1 << way;
        }
      } while (isSweep && steps[cell] & (1 << heading));
      if (isSweep && heading < FIRST_DIAGONAL) this.#points[point + REACH + heading] = swept;
    }
    this.#points[point + END] = this.#edgesEnd;
  }

  #addEdge(key: number, moves: number, diagonals: number): void {
    let point = this.#pointOf[key];
    if (point === START || point >= this.#pointsEnd || this.#points[point + KEY] !== key) {
      point = this.#pointOf[key] = this.#pointsEnd;
      this.#pointsEnd += POINT_SIZE;
      this.#points = withRoom(this.#points, this.#pointsEnd);
      this.#place(point, key);
    }
    const edge = this.#edgesEnd;
    this.#edgesEnd += EDGE_SIZE;
    const edges = withRoom(this.#edges, this.#edgesEnd);
    edges[edge + TO] = point;
    edges[edge + SQUARE] = key >> 2;
    edges[edge + MOVES] = moves;
    edges[edge + DIAGONALS] = diagonals;
    this.#edges = edges;
  }

  /** Finds the run from a square whose first step is open, and so that of each square along it. */
  #measure(from: number, heading: number): number {
    const network = this.#network;
    const offset = network.offsets[heading];
    let cell = from;
    let onward: number;
    do {
      cell += offset;
      onward = network.onwardFrom(cell, heading);
    } while (onward === 1 << heading && this.#runs[4 * cell + heading] === 0);
    let run = onward === 1 << heading ? this.#runs[4 * cell + heading] : 0;
    const sign = run < 0 || !onward ? -1 : 1;
    while (cell !== from) {
      cell -= offset;
      run += sign;
      this.#runs[4 * cell + heading] = run;
    }
    return run;
  }
}
