// tsx inline-kernel.ts ENTRY TARGET [FLAG...]
// Compiles a kernel and inlines it, so that callers have no file to load and nothing to await.
import { writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const FLAGS = "-O3 --runtime stub --noAssert --disableWarning 112 --use abort= -o kernel.wasm";

const [entry, target, ...flags] = process.argv.slice(2);
let bytes: Uint8Array = new Uint8Array();
const { error } = await asc.main([entry, ...FLAGS.split(" "), ...flags], {
  stderr: process.stderr,
  writeFile: (_, contents) => {
    if (typeof contents !== "string") bytes = contents;
  },
});
if (error) throw error;
await writeFile(target, `export const KERNEL_BASE64: string = "${Buffer.from(bytes).toString("base64")}";\n`);
