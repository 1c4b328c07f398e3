import { configureGlobal } from "fast-check";

// A fixed seed, so that a failure can be repeated. Set SEED to explore other cases.
configureGlobal({ seed: Number(process.env.SEED ?? 15) });
