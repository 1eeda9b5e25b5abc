// `caselog/testing` and the fault drills assert through Node, so that any runner will do. This has vitest count those.
import assert from "node:assert/strict";
import { expect } from "vitest";

for (const name of ["ok", "equal", "notEqual", "deepEqual", "match"]) {
  const original = assert[name].original ?? assert[name];
  const counted = (...args) => {
    expect.setState({ assertionCalls: expect.getState().assertionCalls + 1 });
    return original(...args);
  };
  assert[name] = Object.assign(counted, { original });
}
