import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { attempt } from "./attempt.js";
import { read, write } from "./storage.js";

const reloads: (() => void)[] = [];

/** A preference that outlives the visit. One that does not fit its schema gives way to `initial`. */
export function setting<T>(name: string, schema: v.GenericSchema<T>, initial: T): Signal<T> {
  const load = (): T => {
    const stored: unknown = attempt(() => JSON.parse(read(`setting.${name}`) ?? ""));
    return v.is(schema, stored) ? stored : initial;
  };
  let last = load();
  const value = signal(last);
  value.subscribe((next) => {
    if (next !== last) write(`setting.${name}`, JSON.stringify(next));
    last = next;
  });
  reloads.push(() => {
    last = load();
    value.value = last;
  });
  return value;
}

export const flag = (name: string, initial: boolean): Signal<boolean> => setting(name, v.boolean(), initial);

export function reloadSettings(): void {
  for (const reload of reloads) reload();
}
