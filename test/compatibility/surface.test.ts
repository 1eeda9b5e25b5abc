import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SURFACE, surface, textOf } from "../../scripts/snapshots/surface.js";

test.each(Object.keys(surface))("%s is as it was; `npm run snapshots` accepts a change", async (name) => {
  expect(textOf(await surface[name]())).toBe(readFileSync(new URL(name, SURFACE), "utf8"));
});
