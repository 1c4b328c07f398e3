import { dirname, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

/** These need tmux, and `npm test` needs only Node and npm. `npm run test:terminal` runs them. */
const TERMINAL = ["apps/cli/test/terminal.test.ts"];
const ALL = ["{packages,apps}/*/{src,book,test}/**/*.test.ts", "test/**/*.test.ts"];

const TEST_CODE = /\.test\.ts$|[\\/]packages[\\/]\w+[\\/]test[\\/]/;
/** It loads its package twice, which Node's own loader cannot do. */
const NEEDS_SOURCE = /without-assembly\.test\.ts$/;
const PACKAGE_SOURCE = /([\\/]packages[\\/]\w+[\\/])src(?=[\\/])/;

/**
 * Hands the tests a package's built modules in place of its source. Vite makes each use of an import a getter's call,
 * which halves the solvers' speed. Only `npm test` asks for this, since it has just built them.
 */
const builtPackages: Plugin = {
  name: "built-packages",
  enforce: "pre",
  resolveId(source, importer = "") {
    if (!source.startsWith(".") || !TEST_CODE.test(importer) || NEEDS_SOURCE.test(importer)) return null;
    const path = resolve(dirname(importer), source);
    return PACKAGE_SOURCE.test(path) ? path.replace(PACKAGE_SOURCE, "$1dist") : null;
  },
};

export default defineConfig(({ mode }) => ({
  plugins: mode === "built" ? [builtPackages] : [],
  test: {
    ...(mode === "terminal" ? { include: TERMINAL } : { include: ALL, exclude: [...TERMINAL, "**/node_modules/**"] }),
    server: { deps: { external: [/\/packages\/\w+\/dist\//] } },
    // By default one core is left idle.
    maxWorkers: "100%",
    setupFiles: ["./vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
