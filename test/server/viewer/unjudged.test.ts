import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { Engine, openStore, runSuite } from "../../../src/index.js";
import { serve } from "../../../src/server/serve.js";
import { chromiumPath, needsChromium } from "../../support/browser.js";
import { chatInProse } from "../../support/prose.js";

test("the viewer shows an unjudged trial as neither passed nor failed, with the command that settles it", async (context) => {
  needsChromium(context);
  const { steps, selection } = await chatInProse();
  const engine = new Engine(await openStore("memory"));
  async function work(seat) {
    for (const { tool, args, text } of steps) await seat.call(tool, text ? { message: text } : args);
  }
  const { trials } = await runSuite(engine, { name: "prose", agent: { name: "talker", work }, ...selection });
  const server = await serve(engine);
  onTestFinished(() => server.close());
  const browser = await launchChromium(chromiumPath);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

  await page.goto(server.viewerUrl);
  await page.getByRole("img", { name: "0 of 1 trial passed, 1 unjudged" }).waitFor();
  await page.getByRole("link", { name: "prose" }).first().click();
  await page.getByText("No trial has failed.").waitFor();
  expect(await page.locator(".figures .aside").innerText()).toContain("caselog grade prose --reader MODEL");
  expect(await page.locator("tbody .pill").allInnerTexts()).toEqual(["Unjudged"]);

  await page.getByRole("link", { name: selection.tasks[0] }).click();
  const checks = await page.getByRole("region", { name: "Unjudged checks" }).innerText();
  expect(checks).toContain(`caselog grade ${trials[0].id} --reader MODEL`);
  expect(checks).toContain("patient.care_level");
  expect(await page.getByRole("region", { name: "Failed checks" }).count()).toBe(0);
});
