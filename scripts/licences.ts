import { readdir, readFile, writeFile } from "node:fs/promises";
import type { BuildResult } from "esbuild";

/** Bundles hold other people's code, whose licences must go with it, as must those of `packages` whose files are copied. */
export async function writeLicences(builds: readonly BuildResult[], packages: readonly string[] = []): Promise<void> {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...[...folders].sort(), ...packages].map(async (folder) => {
    const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const files = (await readdir(folder)).filter((each) => /^licen[cs]e/i.test(each));
    const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, "utf8")));
    return `${name} (${license})\n\n${texts.join("\n")}`;
  });
  await writeFile("dist/licences.txt", (await Promise.all(notices)).join("\n----\n\n"));
}
