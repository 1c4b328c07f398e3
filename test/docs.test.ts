import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const READMES = readdirSync("packages").map((name) => `packages/${name}/README.md`);
const PACKED = [...READMES, "apps/cli/README.md"];
const GUIDES = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));

const read = (path) => readFileSync(path, "utf8");
const found = (path, pattern) => [...read(path).matchAll(pattern)].map(([, part]) => part);
const linksIn = (path) => found(path, /(?:\]\(|src=")(?!https?:)([^)"]+)/g);
const anchorsIn = (path) =>
  found(path, /^#+ (.*)$/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(["README.md", "docs/programmers.md", ...READMES])("the examples of %s print what they say", (path) => {
  const examples = found(path, /```js\n(.*?)```/gs);
  expect(examples.length).toBeGreaterThan(0);
  for (const code of examples) {
    const printed = String(
      execFileSync(process.execPath, ["--input-type=module"], {
        input: code,
        env: { ...process.env, FORCE_COLOR: "0" },
      }),
    );
    expect(printed.trimEnd().split("\n")).toEqual(
      [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map(([, said]) => said),
    );
  }
});

test.each(["README.md", "CHANGELOG.md", ...GUIDES, ...PACKED])("the links of %s lead somewhere", (path) => {
  const broken = linksIn(path).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PACKED)("%s links to no file that its tarball lacks", (path) => {
  expect(linksIn(path).filter((link) => !link.startsWith("#"))).toEqual([]);
});
