import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EmptyStackError, Int32Stack, LinkedStack } from "./index.js";

describe.each([
  ["LinkedStack", LinkedStack],
  ["Int32Stack", Int32Stack],
])("%s keeps the Stack contract", (_, Kind) => {
  test("pop and peek throw when it is empty", () => {
    const stack = new Kind();
    expect(() => stack.pop()).toThrow(EmptyStackError);
    expect(() => stack.peek()).toThrow(EmptyStackError);
    expect(stack.size).toBe(0);
  });

  test("it behaves as an array's end does", () => {
    const action = fc.oneof({ arbitrary: fc.integer(), weight: 8 }, fc.constantFrom("pop", "pop", "pop", "clear"));
    fc.assert(
      fc.property(fc.array(action, { size: "large" }), (actions) => {
        const stack = new Kind();
        const model = [];
        for (const next of actions) {
          if (next === "clear") {
            stack.clear();
            model.length = 0;
          } else if (next !== "pop") {
            stack.push(next);
            model.push(next);
            expect(stack.peek()).toBe(next);
          } else if (model.length > 0) expect(stack.pop()).toBe(model.pop());
          expect([stack.size, stack.isEmpty()]).toEqual([model.length, model.length === 0]);
        }
        expect([...stack]).toEqual(model);
      }),
    );
  });

  test("it holds a million items", () => {
    const stack = Kind.from(Array(1e6).keys());
    expect([stack.peek(), [...stack].length]).toEqual([999_999, 1e6]);
  });

  test("it shows its items in JSON and in the console", () => {
    expect(JSON.stringify(Kind.from([1, 2]))).toBe("[1,2]");
    expect(inspect(Kind.from([1, 2]))).toContain("[ 1, 2 ]");
  });
});
