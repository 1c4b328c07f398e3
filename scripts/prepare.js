// npm runs this when it installs from a git URL, and then needs a build. pnpm runs it during the build's own install.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  execSync("npm run -s build", { stdio: "inherit", env: { ...process.env, npm_config_global: "false" } });
}
