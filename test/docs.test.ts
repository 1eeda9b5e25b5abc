import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedPages } from "../scripts/reference-docs.js";

test.each(Object.keys(generatedPages))("%s is current; `npm run docs` rewrites it", (path) => {
  expect(readFileSync(path, "utf8")).toBe(`${generatedPages[path].join("\n")}\n`);
});

test("the library example runs against the built package", () => {
  const printed = execFileSync(process.execPath, ["examples/own-agent.mjs"], {
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(printed).toContain("The physician's decision is approve, not deny.");
  expect(printed).toMatch(/kind: 'decision'.*physician\.decision/s);
});
