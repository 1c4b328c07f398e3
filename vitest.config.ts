import { defineConfig } from "vitest/config";

/** These need tmux, and `npm test` needs only Node and npm. `npm run test:terminal` runs them. */
const TERMINAL = ["apps/cli/test/terminal.test.ts"];
const ALL = ["{packages,apps}/*/{src,test}/**/*.test.ts", "test/**/*.test.ts"];

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === "terminal" ? { include: TERMINAL } : { include: ALL, exclude: [...TERMINAL, "**/node_modules/**"] }),
    setupFiles: ["./vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
