// Random actions across the whole site. After each, nothing has thrown or hung, a reload shows the same, and no work is lost.
//   RANDOM_SEED=7                     replays one seed
//   RANDOM_SEED=7 RANDOM_SHRINK=1     also looks for the fewest commands that fail
//   RANDOM_SEED=7 RANDOM_MINUTES=60   goes on through the seeds from there, and reports each that fails
//   RANDOM_PATIENCE=5                 gives up on a condition after so many seconds, in place of 60
//   RANDOM_SITE=ADDRESS               tries a site that is served already
import fc from "fast-check";
import { expect, test } from "../e2e/site.js";
import { commands } from "./commands.js";
import { Device } from "./device.js";

const { RANDOM_SEED, RANDOM_MINUTES, RANDOM_SHRINK, RANDOM_SITE } = process.env;
/** The last is a short one with a scan. */
const SEEDS = [14, 25, 31, 93];
const MOST_COMMANDS = 60;

/** Returns the count of actions, and a report if one failed. */
async function run(browser, seed) {
  const outcome = { actions: 0, report: undefined };
  const property = fc.asyncProperty(
    fc.commands([commands], { maxCommands: MOST_COMMANDS, size: "max" }),
    async (sequence) => {
      const device = new Device(seed);
      try {
        await device.start(browser);
        await fc.asyncModelRun(() => ({ model: device, real: device }), sequence);
        await device.comeBack();
      } catch (error) {
        const actions = device.log.map((words, at) => `${String(at + 1).padStart(4)}  ${words}`);
        outcome.report = [`RANDOM_SEED=${seed} fails. ${error.message}`, ...actions].join("\n");
        throw error;
      } finally {
        outcome.actions += device.log.length;
        await device.close();
      }
    },
  );
  await fc.check(property, { seed, numRuns: 1, unbiased: true, endOnFailure: !RANDOM_SHRINK });
  return outcome;
}

if (RANDOM_SITE) test.use({ baseURL: RANDOM_SITE });
// Every wait has a limit of its own.
test.describe.configure({ timeout: 0 });

if (RANDOM_MINUTES)
  test(`random actions for ${RANDOM_MINUTES} minutes`, async ({ browser }) => {
    const end = Date.now() + Number(RANDOM_MINUTES) * 60_000;
    const failed = [];
    for (let seed = Number(RANDOM_SEED ?? 1); Date.now() < end; seed++) {
      const { actions, report } = await run(browser, seed);
      process.stdout.write(`${report ?? `Seed ${seed} passes, with ${actions} actions.`}\n`);
      if (report) failed.push(seed);
    }
    expect(failed, "the seeds that fail").toEqual([]);
  });
else
  for (const seed of RANDOM_SEED ? [Number(RANDOM_SEED)] : SEEDS)
    test(`random actions from seed ${seed}`, async ({ browser }) => {
      const { report } = await run(browser, seed);
      if (report) throw new Error(report);
    });
