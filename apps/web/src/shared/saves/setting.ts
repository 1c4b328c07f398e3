import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { attempt, read, write } from "./storage.js";

/** A preference that outlives the visit. One that does not fit its schema gives way to `initial`. */
export function setting<T>(name: string, schema: v.GenericSchema<T>, initial: T): Signal<T> {
  const stored: unknown = attempt(() => JSON.parse(read(`setting.${name}`) ?? ""));
  const value = signal(v.is(schema, stored) ? stored : initial);
  let last = value.peek();
  value.subscribe((next) => {
    if (next !== last) write(`setting.${name}`, JSON.stringify(next));
    last = next;
  });
  return value;
}

export const flag = (name: string, initial: boolean): Signal<boolean> => setting(name, v.boolean(), initial);
