// Compiles kernel/ and inlines it, so that callers have no file to load and nothing to await.
import { writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const FLAGS = "-O3 --enable simd --runtime stub --noAssert --disableWarning 112 --use abort= -o kernel.wasm";

async function inline(entry: string, target: string): Promise<void> {
  let bytes: Uint8Array = new Uint8Array();
  const { error } = await asc.main([entry, ...FLAGS.split(" ")], {
    stderr: process.stderr,
    writeFile: (_, contents) => {
      if (typeof contents !== "string") bytes = contents;
    },
  });
  if (error) throw error;
  await writeFile(target, `export const KERNEL_BASE64: string = "${Buffer.from(bytes).toString("base64")}";\n`);
}

await inline("kernel/search.ts", "src/solve/kernel.generated.ts");
await inline("kernel/rules/search.ts", "src/solve/rules-search/kernel.generated.ts");
