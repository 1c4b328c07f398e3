// Compiles kernel/ and inlines it, so that callers have no file to load and nothing to await.
import { writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

let bytes: Uint8Array = new Uint8Array();
const { error } = await asc.main(
  "kernel/search.ts -O3 --enable simd --runtime stub --noAssert --disableWarning 112 --use abort= -o kernel.wasm".split(
    " ",
  ),
  {
    stderr: process.stderr,
    writeFile: (_, contents) => {
      if (typeof contents !== "string") bytes = contents;
    },
  },
);
if (error) throw error;
await writeFile(
  "src/solve/kernel.generated.ts",
  `export const KERNEL_BASE64: string = "${Buffer.from(bytes).toString("base64")}";\n`,
);
