// npm run fuzz [READER] [SECONDS]
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { SEEDS } from "./seeds.js";

// Its versifier makes inputs of megabytes, on which no time is surprising. The other mutations stop at 4 KB.
// The timeout is for hangs, and also counts the time to load the target.
const CAPS = "--timeout 60 --rss-limit-mb 1024 --no-versifier";
const FUZZER = `npx --yes jsfuzz@1.0.15 target.cjs inputs --exact-artifact-path find ${CAPS}`;

/** The packages come from their source, so that a fix needs no build, and the page's storage is kept in memory. */
const redirects: Plugin = {
  name: "redirects",
  setup({ onResolve }) {
    onResolve({ filter: /^@puzzlestack\// }, ({ path }) => {
      const [, name, entry = ""] = path.split("/");
      const file = resolve("packages", name, "src", `${entry}.ts`);
      return {
        path: existsSync(file) ? file : resolve("packages", name, "src", entry, "index.ts"),
        sideEffects: false,
      };
    });
    onResolve({ filter: /^\.\/storage\.js$/ }, () => ({ path: resolve("fuzz/storage.ts") }));
  },
};

/** Returns whether the reader stood up. Inputs that reached new code are kept for the next run. */
async function fuzz(reader: string, seconds: string): Promise<boolean> {
  const folder = `fuzz/dist/${reader}`;
  console.log(`${reader}: instrumenting its code, and then fuzzing for ${seconds} s…`);
  mkdirSync(`${folder}/inputs`, { recursive: true });
  rmSync(`${folder}/find`, { force: true });
  for (const [at, seed] of SEEDS[reader]().entries()) writeFileSync(`${folder}/inputs/seed-${at}`, seed);
  await build({
    entryPoints: [`fuzz/readers/${reader}.ts`],
    outfile: `${folder}/target.cjs`,
    bundle: true,
    platform: "node",
    // The fuzzer's parser knows no newer syntax.
    target: "es2018",
    supported: { bigint: true },
    plugins: [redirects],
  });
  const env = { ...process.env, FUZZ_SECONDS: seconds };
  const { status, stdout, stderr } = spawnSync(FUZZER, {
    cwd: folder,
    env,
    shell: true,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const lines = stdout.split("\n");
  const progress = lines.findLast((line) => /^#[1-9]/.test(line));
  // A target that cannot be loaded leaves the fuzzer's status at 0.
  const isSound = status === 0 && progress !== undefined;
  console.log(`${reader}: ${progress ?? "no input was run"}`);
  if (!isSound) console.log(lines.filter((line) => !line.startsWith("#")).join("\n"), stderr, `See ${folder}.`);
  return isSound;
}

const [chosen = "all", seconds = "30"] = process.argv.slice(2);
const readers = Object.keys(SEEDS).filter((name) => chosen === "all" || name === chosen);
if (readers.length === 0 || !(Number(seconds) > 0)) {
  console.error(`Usage: npm run fuzz [all|${Object.keys(SEEDS).join("|")}] [SECONDS]`);
  process.exit(2);
}
for (const reader of readers) if (!(await fuzz(reader, seconds))) process.exitCode = 1;
