// Installs and builds, quietly unless that fails. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

const LOCK = ".turbo/build.lock";

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, "utf8")), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

// Both ends of a pipe may run `npm run cli`, and two builds at once would delete each other's files.
mkdirSync(".turbo", { recursive: true });
for (;;) {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    break;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    if (isAbandoned()) rmSync(LOCK, { force: true });
    await setTimeout(100);
  }
}
if (!existsSync("apps/cli/dist")) console.error("Installing and building, which takes about a minute the first time…");
const build = spawnSync("npm run -s pnpm -- exec turbo run build --output-logs=errors-only", {
  shell: true,
  stdio: ["ignore", "pipe", "pipe"],
  maxBuffer: 2 ** 28,
});
rmSync(LOCK, { force: true });
if (build.status !== 0) {
  console.error(`${build.stdout}${build.stderr}`);
  process.exitCode = 1;
}
