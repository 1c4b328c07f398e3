// Installs and builds, quietly unless that fails. Plain JavaScript, since nothing is installed yet.
import { exec } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const LOCKER = "proper-lockfile";

// Not a blocking call, since a timer has to keep the lock fresh.
const run = (command, cwd) => promisify(exec)(command, { cwd, maxBuffer: 2 ** 28 });
const lockerIn = (folder) => createRequire(resolve(folder, "package.json"))(LOCKER);

/** The install itself needs the lock, so in a fresh clone each process fetches a passing copy of the library. */
async function loadLocker() {
  try {
    return lockerIn(".");
  } catch {
    const version = JSON.parse(readFileSync("package.json", "utf8")).devDependencies[LOCKER];
    const folder = mkdtempSync(join(tmpdir(), "puzzlestack-"));
    try {
      await run(`npm install --prefix . --no-audit --ignore-scripts --loglevel error "${LOCKER}@${version}"`, folder);
      return lockerIn(folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

try {
  const { lock } = await loadLocker();
  mkdirSync(".turbo", { recursive: true });
  // Both ends of a pipe may run `npm run cli`, and two builds at once would delete each other's files.
  const unlock = await lock(".turbo", {
    lockfilePath: ".turbo/building",
    retries: { retries: 9000, factor: 1, minTimeout: 200 },
  });
  if (!existsSync("apps/cli/dist"))
    console.error("Installing and building, which takes about a minute the first time…");
  await run("npm run -s pnpm -- exec turbo run build --output-logs=errors-only").finally(unlock);
} catch (error) {
  console.error(`${error.stdout ?? ""}${error.stderr || error.message}`);
  process.exitCode = 1;
}
