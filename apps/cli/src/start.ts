#!/usr/bin/env node
/*
 * Runs the bundle's scripts with the code that V8 compiled for them in an earlier run, since compiling takes longer than
 * most commands do. Node has such a cache only from version 22. Each command has its own file, as V8 compiles only the
 * functions that are called:
 *
 *   a checksum of the rest (4 bytes) | a line of JSON, each script's key and length | the scripts' code, in that order
 */
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

/** V8 trusts the code that it is given, so it must be whole, and from this very Node. */
const checksumOf = (bytes: Uint8Array): number => crc32(bytes, crc32(`${process.version} ${process.arch}`));

function fileNameFor(words: readonly string[]): string {
  const isHelp = words.includes("--help") || words.includes("-h");
  const command = words.slice(0, isHelp || words[0] === "book" ? 1 : 2).filter((word) => /^[a-z]+$/.test(word));
  return `${[...command, ...(isHelp ? ["help"] : [])].join("-") || "other"}.v8`;
}

/** Each script's code by its key. A file that is missing, damaged or another user's gives none. */
function readCode(path: string): Map<string, Buffer> {
  const code = new Map<string, Buffer>();
  try {
    if (statSync(path).uid !== (process.geteuid?.() ?? 0)) return code;
    const file = readFileSync(path);
    if (file.readUInt32LE() !== checksumOf(file.subarray(CHECKSUM_BYTES))) return code;
    let at = file.indexOf("\n", CHECKSUM_BYTES) + 1;
    const lengths: [key: string, length: number][] = JSON.parse(file.toString("utf8", CHECKSUM_BYTES, at));
    for (const [key, length] of lengths) {
      code.set(key, file.subarray(at, at + length));
      at += length;
    }
  } catch {
    // The scripts are compiled afresh.
  }
  return code;
}

function writeCode(path: string, scripts: ReadonlyMap<string, Script>, makeFolder: (folder: string) => void): void {
  const draft = `${path}.${process.pid}`;
  try {
    makeFolder(dirname(path));
    // An empty file comes first, so that a folder that cannot be written costs no work.
    writeFileSync(draft, "", { flag: "wx", mode: 0o600 });
    try {
      const code = [...scripts.values()].map((script) => script.createCachedData());
      const lengths = [...scripts.keys()].map((key, at) => [key, code[at].length]);
      const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), Buffer.from(`${JSON.stringify(lengths)}\n`), ...code]);
      file.writeUInt32LE(checksumOf(file.subarray(CHECKSUM_BYTES)));
      writeFileSync(draft, file);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // The next run is only slower.
  }
}

const scripts = new Map<string, Script>();
const modules = new Map<string, { exports: unknown }>();
const requireOutside = createRequire(import.meta.filename);
let known = new Map<string, Buffer>();
let isStale = false;

/** The scripts' `require`. They are CommonJS, and all lie beside this one. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return requireOutside(name);
  const loaded = modules.get(name);
  if (loaded) return loaded.exports;
  const filename = join(import.meta.dirname, name);
  const source = readFileSync(filename);
  const key = `${name} ${crc32(source)}`;
  const script = new Script(`(function(module,require,__filename){${source}\n})`, {
    filename,
    cachedData: known.get(key),
  });
  isStale ||= script.cachedDataRejected !== false;
  scripts.set(key, script);
  const module = { exports: {} };
  modules.set(name, module);
  script.runInThisContext()(module, load, filename);
  return module.exports;
}

async function useCache(): Promise<void> {
  // It fails to load for a user with no home folder, who does without.
  const cache = await import("./shared/cache-folder.js").catch(() => undefined);
  if (!cache || process.env.NODE_DISABLE_COMPILE_CACHE) return;
  const path = join(cache.cacheFolder(), "code", fileNameFor(process.argv.slice(2)));
  known = readCode(path);
  // A run that failed has compiled little of its command, and may have misspelt it.
  process.on("exit", (status) => {
    if (isStale && status === 0) writeCode(path, scripts, cache.makeFolder);
  });
}

void useCache().then(() => load("./main.js"));
