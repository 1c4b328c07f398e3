import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its full path.");
  return found;
}

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: {
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
    serviceWorkers: "block",
    reducedMotion: "reduce",
    actionTimeout: 30_000,
  },
  projects: [
    { name: "laptop", testDir: "e2e", use: { viewport: { width: 1280, height: 720 } } },
    { name: "phone", testDir: "e2e", use: { viewport: { width: 360, height: 740 }, hasTouch: true } },
    { name: "packaging", testDir: "../../packaging", timeout: 900_000 },
  ],
});
