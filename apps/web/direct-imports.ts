import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

const namesIn = (list: string): string[] => list.split(",").map((name) => name.trim());

/** The names that a file takes from a package, by `{ name }` or as `space.name`. */
function namesTaken(source: string, from: string): Set<string> {
  const clauses = source.matchAll(new RegExp(`(?:\\{([^{}]*)\\}|\\* as (\\w+)) from "${from}"`, "g"));
  return new Set(
    [...clauses].flatMap(([, list, space]) =>
      space
        ? [...source.matchAll(new RegExp(`\\b${space}\\.(\\w+)`, "g"))].map(([, name]) => name)
        : namesIn(list).map((name) => name.split(" as ")[0]),
    ),
  );
}

/**
 * esbuild takes a file that imports a package's index to need all that any file takes from it, which would put a solver
 * that is loaded on demand in the page's first chunks. This gives each file an index of just the names that it takes.
 */
export const directImports: Plugin = {
  name: "direct-imports",
  setup(build) {
    build.onResolve(
      { filter: /^@puzzlestack\/(maze|fifteen|sudoku|stack\/puzzle)$/, namespace: "file" },
      async ({ path, importer }) => {
        const taken = [...namesTaken(await readFile(importer, "utf8"), path)].sort();
        return { path: `${path}?${taken}`, namespace: "index", sideEffects: false };
      },
    );
    build.onLoad({ filter: /./, namespace: "index" }, async ({ path }) => {
      const [name, taken] = path.split("?");
      const index = fileURLToPath(import.meta.resolve(name));
      const contents = (await readFile(index, "utf8")).replace(
        /^export \{([^}]*)\}(.*)$/gm,
        (_, list: string, from) => {
          const kept = namesIn(list).filter((each) => namesIn(taken).includes(each.split(" as ").at(-1) ?? ""));
          return kept.join("") ? `export { ${kept} }${from}` : "";
        },
      );
      return { contents, resolveDir: dirname(index) };
    });
  },
};
