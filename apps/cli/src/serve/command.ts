import type { CommandModule } from "yargs";
import { wholeNumber } from "../shared/options.js";

export const serveCommand: CommandModule<object, { port: number | undefined; host: string }> = {
  command: "serve",
  describe: "Serve the web app and print its address",
  builder: (argv) =>
    argv
      .option("port", {
        describe: "0 picks a free one",
        defaultDescription: "1515, or a free one",
        coerce: wholeNumber("port", 0, 65_535),
        requiresArg: true,
      })
      .option("host", { type: "string", describe: "The address to listen on", default: "127.0.0.1", requiresArg: true })
      .example("$0 serve --port 8080", "Serve at http://127.0.0.1:8080/"),
  handler: async ({ port, host }) => (await import("./serve.js")).serve(port, host),
};
