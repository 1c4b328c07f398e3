import { readdir, readFile, writeFile } from "node:fs/promises";
import type { BuildResult } from "esbuild";

/** Bundles hold other people's code, whose licences must go with it. */
export async function writeLicences(builds: readonly BuildResult[]): Promise<void> {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].sort().map(async (folder) => {
    const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find((each) => /^licen[cs]e/i.test(each));
    return `${name} (${license})\n\n${file ? await readFile(`${folder}/${file}`, "utf8") : ""}`;
  });
  await writeFile("dist/licences.txt", (await Promise.all(notices)).join("\n----\n\n"));
}
