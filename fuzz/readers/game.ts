import { attempt } from "../../apps/web/src/shared/storage/attempt.js";
import { KINDS } from "../../apps/web/src/shared/storage/kinds.js";
import { reopen } from "../reopen.js";
import { mayRefuse, type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  const saved: unknown = attempt(() => JSON.parse(bytes.toString()));
  for (const kind of KINDS) mayRefuse(() => reopen(kind, saved));
});
