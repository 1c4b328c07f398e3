// tsx scripts/api.ts check|update|reference: reads the built packages' declarations with API Extractor.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel, type IConfigFile } from "@microsoft/api-extractor";

const PUZZLES = ["maze", "fifteen", "sudoku"];
const SCRATCH = resolve(".turbo/api");
const [QUIET, LOUD] = [{ logLevel: ExtractorLogLevel.None }, { logLevel: ExtractorLogLevel.Error }];

function extract(name: string, entry: string, outputs: Partial<IConfigFile>, mayWrite: boolean): void {
  const folder = resolve("packages", name);
  const file = resolve(folder, entry);
  const compilerOptions = { target: "es2023", module: "nodenext", types: [], strict: true, skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: file,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [file] } },
      messages: {
        compilerMessageReporting: { default: LOUD },
        extractorMessageReporting: { default: QUIET },
        tsdocMessageReporting: { default: QUIET },
      },
      ...outputs,
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: mayWrite,
    printApiReportDiff: !mayWrite,
    messageCallback: (message) => {
      if (message.messageId === "console-preamble") message.handled = true;
    },
  });
  if (!succeeded) process.exitCode = 1;
}

/** Types that a signature uses are in its report, whether or not they are exported. */
function writeReports(mayWrite: boolean): void {
  const report = (name: string, entry: string, reportFileName: string): void => {
    const apiReport = {
      enabled: true,
      reportFileName,
      reportFolder: "<projectFolder>",
      reportTempFolder: SCRATCH,
      includeForgottenExports: true,
    };
    extract(name, entry, { apiReport }, mayWrite);
  };
  for (const name of ["stack", ...PUZZLES]) report(name, "dist/index.d.ts", name);
  report("stack", "dist/puzzle/index.d.ts", "puzzle");
  report("maze", "dist/router.d.ts", "router");
  report("sudoku", "dist/classic.d.ts", "classic");
  report("sudoku", "dist/classic-generator.d.ts", "classic-generator");
  report("sudoku", "dist/play.d.ts", "play");
  report("sudoku", "dist/photo.d.ts", "photo");
  if (process.exitCode && !mayWrite)
    console.error("If the change of signature is meant, run `npm run api` and commit the reports.");
}

/** The models that API Documenter reads. It knows one entry a package, so the stack's two are joined. */
function writeModels(): void {
  const model = (name: string, entry: string): void => {
    const docModel = { enabled: true, apiJsonFilePath: `${SCRATCH}/${name}.api.json`, includeForgottenExports: true };
    extract(name, entry, { docModel }, true);
  };
  for (const name of PUZZLES) model(name, "dist/index.d.ts");
  mkdirSync("packages/stack/.turbo", { recursive: true });
  writeFileSync(
    "packages/stack/.turbo/entries.d.ts",
    `/** The stacks, their error, \`History\`, \`restore\` and \`SavedGame\` are in the main entry. Import the rest from \`@puzzlestack/stack/puzzle\`.
      * @packageDocumentation */
    export * from "../dist/index.js";
    export * from "../dist/puzzle/index.js";`,
  );
  model("stack", ".turbo/entries.d.ts");
}

rmSync(SCRATCH, { recursive: true, force: true });
mkdirSync(SCRATCH, { recursive: true });
const job = process.argv[2];
if (job === "reference") writeModels();
else writeReports(job === "update");
