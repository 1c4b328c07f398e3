import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "puzzlestack-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Runs the built CLI from the repository's root. `command` is an array, or a string to split at spaces. */
export function run(command, input = "", env = {}) {
  const args = typeof command === "string" ? command.split(" ") : command;
  const options = { input, cwd: ROOT, maxBuffer: 2 ** 28, env: { ...process.env, PUZZLESTACK_CACHE: scratch, ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  const lines = String(stdout).split("\n").filter(Boolean);
  return {
    status,
    stdout: String(stdout),
    stderr: String(stderr),
    lines,
    json: () => lines.map((line) => JSON.parse(line)),
  };
}
