/** A stand-in for the parts of @std/assert that the tests call. */
import { deepStrictEqual, fail, match, notDeepStrictEqual } from "node:assert";

export function assert(condition: unknown, message = "Expected a truthy value"): asserts condition {
  if (!condition) fail(message);
}

export function assertEquals<Value>(actual: Value, expected: Value, message?: string): void {
  deepStrictEqual(actual, expected, ...message === undefined ? [] : [message]);
}

export function assertNotEquals<Value>(actual: Value, expected: Value): void {
  notDeepStrictEqual(actual, expected);
}

export function assertMatch(actual: string, expected: RegExp): void {
  match(actual, expected);
}

export function assertStringIncludes(actual: string, expected: string): void {
  assert(actual.includes(expected), `Expected ${JSON.stringify(actual)} to include ${JSON.stringify(expected)}`);
}

export function assertThrows(action: () => unknown, kind: new () => Error, included = ""): Error {
  try {
    action();
  } catch (error) {
    assert(error instanceof kind, `Expected a ${kind.name}, but got ${error}`);
    assertStringIncludes(error.message, included);
    return error;
  }
  fail(`Expected a ${kind.name}, but nothing was thrown`);
}
