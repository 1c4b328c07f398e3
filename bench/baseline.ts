import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { figure, report } from "./measure.js";
import { PIPE, type Timing } from "./turns.js";

/** These benchmarks, bound to the packages of a checkout. Subpaths, which only make their input, stay those of this one. */
async function bundle(checkout: string, outfile: string): Promise<string> {
  const entryOf = (name: string): string =>
    resolve(checkout, name.replace("@puzzlestack", "packages"), "dist/index.js");
  if (!existsSync(entryOf("@puzzlestack/stack"))) {
    console.error(`${checkout} is not a built checkout. Run \`npm run build\` there.`);
    process.exit(2);
  }
  await build({
    entryPoints: ["bench/run.ts"],
    bundle: true,
    packages: "external",
    format: "esm",
    outfile,
    plugins: [
      {
        name: "checkout",
        setup: (bundler) =>
          bundler.onResolve({ filter: /^@puzzlestack\/[^/]+$/ }, ({ path }) => ({
            path: pathToFileURL(entryOf(path)).href,
            external: true,
          })),
      },
    ],
  });
  return outfile;
}

/** Runs a benchmark, pausing before each timed run, and keeps each least time in `times`. */
async function* turnsOf(args: readonly string[], times: Map<string, number>): AsyncGenerator<void> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, BENCH_TURNS: "1" },
    stdio: ["ignore", "inherit", "inherit", "pipe"],
  });
  const [exited, pipe] = [once(child, "exit"), child.stdio[PIPE] as Duplex];
  for await (const line of createInterface({ input: pipe })) {
    const message: Timing | "waiting" = JSON.parse(line);
    if (message === "waiting") {
      yield;
      pipe.write("\n");
    } else times.set(message.name, Math.min(message.cpu, times.get(message.name) ?? message.cpu));
  }
  assert.equal((await exited)[0], 0, `${args.join(" ")} failed.`);
}

/** The two checkouts take turns, so that a slow spell of the machine falls on both. */
export async function compareWith(baseline: string, rounds: number, args: readonly string[]): Promise<void> {
  assert.ok(rounds >= 1, "--rounds must be 1 or more.");
  const scripts = [await bundle(".", "bench/dist/ours.js"), await bundle(baseline, "bench/dist/baseline.js")];
  const times = scripts.map(() => new Map<string, number>());
  for (let round = 0; round < rounds; round++) {
    const waiting = scripts.map((script, side) => turnsOf([script, ...args], times[side]));
    if (round % 2 === 1) waiting.reverse();
    for (let next = waiting.shift(); next; next = waiting.shift()) if (!(await next.next()).done) waiting.push(next);
  }
  for (const [name, ours] of times[0]) {
    const theirs = times[1].get(name);
    const comparison = theirs
      ? [`baseline ${figure(theirs)} ms`, `${(ours / theirs).toFixed(2)} times the time`]
      : ["the baseline lacks it"];
    report(name, `${figure(ours)} ms of CPU`, ...comparison);
  }
}
