import { findChromium } from "../../scripts/chromium.js";

/** Undefined for a user who has no Chromium. CI must have it. */
export const chromiumPath = findChromium();
if (!chromiumPath && process.env.CASELOG_REQUIRE_DATA)
  throw new Error("chromium must be on PATH: this run may skip nothing.");

export const needsChromium = (context) =>
  context.skip(!chromiumPath, "install Chromium, or name a browser in CASELOG_CHROMIUM (docs/viewer.md)");
