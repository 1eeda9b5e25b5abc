import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../scripts/chromium.js";
import { agentNamed, Engine, importPaths, modelAgent, openStore, runSuite } from "../../../src/index.js";
import { appViews } from "../../../src/projections/apps.js";
import { seatFor } from "../../../src/runs/outside-seats.js";
import { serve } from "../../../src/server/serve.js";
import { chromiumPath, needsChromium } from "../../support/browser.js";
import { caselog, scratch } from "../../support/cli.js";
import { given, starter } from "../../support/given.js";
import { streamTasks } from "../../support/level-one.js";
import { inPackets, needsPackets } from "../../support/public-data.js";

const MARKUP = `<img src=x onerror="window.ran=1"><script>window.ran=1</script><b id="planted">bold</b>`;

const folder = scratch();
const path = join(folder, "store.db");
let engine, server, browser, page, faults;
const runs = {};

const address = (rest) => new URL(`/viewer/${rest}`, server.url).href;
const query = () => Object.fromEntries(new URL(page.url()).searchParams);
const link = (name, within = page) => within.getByRole("link", { name }).first();
const shows = (selector, text) =>
  expect(page.locator(selector, { hasText: text }).first().waitFor()).resolves.toBeUndefined();
const textOf = (selector) => page.locator(selector).first().innerText();

async function run(name, agent, selection) {
  const { trials } = await runSuite(engine, {
    name,
    agent: typeof agent === "string" ? agentNamed(agent) : agent,
    ...selection,
  });
  runs[name] = Object.fromEntries(trials.map(({ task, id }) => [task, id]));
}

const worked = {};

/** The reference agent's trial of the first task in a suite whose answer key fits. */
async function workedByReference(suite, fits) {
  if (worked[suite]) return worked[suite];
  for await (const task of streamTasks({ suite })) {
    if (!task.setup.some(({ type, data }) => type.endsWith("KeySet") && fits(data))) continue;
    await run(suite, "reference", { tasks: [task.id] });
    worked[suite] = runs[suite][task.id];
    return worked[suite];
  }
}

beforeAll(async () => {
  if (!chromiumPath) return;
  engine = new Engine(await openStore(path));
  await run("right", "reference", { suite: "starter" });
  await run("hasty", "flawed:approves-everything", { suite: "starter" });
  server = await serve(engine);
  browser = await launchChromium(chromiumPath);
  page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address("").replace("/viewer/", "/")) || url.includes(server.controlToken))
      faults.push(url);
  });

  faults = [];
  await page.goto(server.viewerUrl);
  await shows("h1", "Runs");
});
beforeEach(needsChromium);
afterEach(() => expect(faults?.splice(0) ?? [], "errors, or requests that leave or leak").toEqual([]));
afterAll(async () => {
  await browser?.close();
  await server?.close();
  await engine?.store.close();
});

test("from a run to a failed check, to its evidence, to the diff", async () => {
  await page.goto(address(""));
  await page.getByRole("row", { name: "right" }).getByRole("img", { name: "6 of 6 trials passed" }).waitFor();
  await link("hasty").click();
  await link(/^nurse.recommendation_matches \d/).click();
  await link("um-md-review").waitFor({ state: "detached" });
  await link("um-nurse-review").click();

  await link("nurse.recommendation_matches", page.getByRole("region", { name: "Failed checks" })).click();
  await shows(".screen .changed.subject", /Recommendation\s*approve/);
  const { events } = await engine.replay(runs.hasty["um-nurse-review"]);
  expect(events[query().at].type).toBe("NurseRecommended");
  expect(await textOf(".timeline [aria-current]")).toContain("NurseRecommended");

  await page.reload();
  await shows(".finding", "recommendation is approve, not");
  await shows(".screen .changed.subject", "approve");

  await link("Compare with reference (passed)").click();
  await shows(
    ".difference[aria-current=true]",
    /approve.*request_info.*Flipped nurse.recommendation_matches/,
  );
  await shows("[aria-label='Trial A'] .subject", /Recommendation\s*approve/);
  await shows("[aria-label='Trial B'] .subject", /Recommendation\s*request_info/);
  await page.goBack();
  await shows(".finding", "nurse.recommendation_matches");
});

describe("the 20 apps", () => {
  // For each app: the trial, the layout that it is drawn in, and a fact that it must show, read from the log.
  const clinic = ({ provider }, id) => provider.cases[id];
  const plan = ({ payer }, id) => payer.cases[id];
  const care = ({ cm }, id) => cm.cases[id];
  const expected = {
    "provider.chart": [
      "clinic",
      "chart",
      (state, id) => state.provider.charts[clinic(state, id).case.patient_id].patient.member_id,
    ],
    "provider.cases": ["clinic", "form", (...at) => clinic(...at).case.authorization_number],
    "provider.inbox": ["clinic", "letter", (...at) => clinic(...at).messages[0].subject],
    "provider.docs": ["clinic", "letter", (...at) => clinic(...at).documents[0].title],
    "provider.forms": ["clinic", "form", (...at) => clinic(...at).answers.request_member_number],
    "provider.auth": ["clinic", "letter", (...at) => clinic(...at).letters.at(-1).subject],
    "provider.people": ["clinic", "queue", ({ provider }) => provider.contacts[0].name],
    "provider.p2p_session": ["clinic", "call", (...at) => clinic(...at).p2p[0].transcript[0].message],
    "payer.payer_intake_hub": [
      "plan",
      "form",
      (...at) => plan(...at).intake.line_items[0].procedures[0].code,
    ],
    "payer.triage": ["plan", "form", (...at) => plan(...at).triage.sla_rule_source],
    "payer.review": ["plan", "form", (...at) => plan(...at).decisions.at(-1).id],
    "payer.determination": ["plan", "form", (...at) => plan(...at).determination.id],
    "payer.p2p": ["plan", "form", (...at) => plan(...at).p2p[0].request.outcome],
    "payer.p2p_session": ["plan", "call", (...at) => plan(...at).p2p[0].transcript.at(-1).message],
    "payer.payer_letter_center": ["plan", "letter", (...at) => plan(...at).letters[0].subject],
    "cm.cm_intake": ["care", "form", (...at) => care(...at).case.program],
    "cm.cm_chart": [
      "care",
      "chart",
      (state, id) => state.cm.charts[care(state, id).case.patient_id].conditions[0].display,
    ],
    "cm.cm_outreach": ["care", "call", (...at) => care(...at).sessions[0].messages[1].content],
    "cm.cm_assessment": [
      "care",
      "form",
      (...at) => care(...at).assessment.medication.current_medications[0].name,
    ],
    "cm.cm_care_plan": [
      "care",
      "queue",
      (...at) => care(...at).plan.problems[0].goals[0].interventions[0].description,
    ],
  };

  test("each opens on the trial's case, in a layout, with what the log holds", async () => {
    expect(Object.keys(expected)).toEqual(appViews.map(({ side, app }) => `${side}.${app}`));
    const ids = {
      clinic: await workedByReference("extended", ({ move }) => move === "call"),
      plan: runs.right["um-p2p"],
      care: await workedByReference("core", ({ willingness }) => willingness === "ready"),
    };
    let [opened, place] = [undefined, 0];
    for (const [app, [task, layout, fact]] of Object.entries(expected)) {
      const log = await engine.replay(ids[task]);
      if (opened !== task) await page.goto(address(`trials/${log.id}`));
      [opened, place] = [task, opened === task ? place + 1 : 0];
      await page.locator("[aria-label=Apps] a").nth(place).dispatchEvent("click");
      await page.locator(`.screen[data-app="${app}"] .${layout}`).first().waitFor();
      const { case_id } = log.setup.all.find(({ type }) => type.endsWith("KeySet")).data;
      const shown = await page.locator(".screen").textContent();
      expect(shown, app).toContain(fact(log.state, case_id));
      expect(shown, app).not.toMatch(/\{"|\[object|undefined/);
    }
  }, 180_000);
});

test("a side's view holds only what that side could see", async () => {
  const id = await workedByReference("extended", ({ move }) => move === "call");
  const { events } = await engine.replay(id);
  const drafted = events.findLast(({ type }) => type === "LetterDrafted");
  const delivered = events.findLast(({ type }) => type === "LetterDelivered");
  await page.goto(address(`trials/${id}?at=${drafted.position}`));
  await link("Payer", page.getByRole("navigation", { name: "Whose apps" })).click();
  await link("Letters").click();
  await shows(".screen .letter", drafted.data.subject);
  await link("Hidden").click();
  await shows(".screen", /Move\s*call/);

  await link("Provider", page.getByRole("navigation", { name: "Whose view" })).click();
  await link("Authorizations").click();
  await shows(".screen[data-app='provider.auth']", "Status");
  expect(await textOf(".screen")).not.toContain(drafted.data.subject);
  expect(await textOf(".timeline")).not.toMatch(/LetterDrafted|KeySet/);
  expect(await link("Hidden").count()).toBe(0);

  await page.getByRole("link", { name: "LetterDelivered" }).last().click();
  await shows(".screen .letter.changed", drafted.data.subject);
  expect(query()).toMatchObject({ as: "provider", at: String(delivered.position) });
});

test("HTML and script from an agent show as text: in an app, a step, its messages and the diff", async () => {
  const { case_id } = (await starter("um-nurse-review")).setup.find(
    ({ type }) => type === "PayerKeySet",
  ).data;
  const calls = [
    { id: "1", name: MARKUP, arguments: JSON.stringify({ [MARKUP]: MARKUP }) },
    {
      id: "2",
      name: "review__submit_nurse_case_recommendation",
      arguments: JSON.stringify({ case_id, recommendation: "escalate", clinical_notes: MARKUP }),
    },
  ];
  const usage = { input_tokens: 1, cached_tokens: 0, output_tokens: 1, cost_usd: null };
  const reply = async () => ({
    message: { role: "assistant", text: MARKUP, calls: calls.splice(0) },
    usage,
    cut: false,
  });
  await run("markup", modelAgent({ name: MARKUP, settings: {}, price: null, reply }), {
    tasks: ["um-nurse-review"],
  });
  const id = runs.markup["um-nurse-review"];
  const staysText = async (selector) => {
    await page.locator(selector).filter({ hasText: MARKUP }).first().waitFor({ state: "attached" });
    expect(
      await page.evaluate("[window.ran, document.querySelector('#planted, main img, main script')]"),
    ).toEqual([undefined, null]);
  };

  await page.goto(address(`trials/${id}?panel=step`));
  for (const part of ["h1", ".screen", ".step"]) await staysText(part);
  await link("Messages").click();
  await staysText(".said.assistant");
  await link("Compare with reference").click();
  await staysText(".differences");
  await staysText("[aria-label='Trial A']");
});

test("the keyboard alone goes from the runs to a trial's events, views and checks", async () => {
  const { keyboard } = page;
  const { events, calls } = await engine.replay(runs.hasty["um-nurse-review"]);
  const isAt = (position) => page.locator(`.screen[data-at="${position}"]`).waitFor();
  await page.goto(address("runs/hasty"));
  await link("um-nurse-review").waitFor();
  await keyboard.press("/");
  await keyboard.type("um-nurse");
  await shows("h2", "1 of 6 trials");
  await keyboard.press("Enter");
  for (const key of ["j", "Enter"]) await keyboard.press(key);

  await isAt(events.length - 1);
  for (const [key, position] of [
    ["ArrowLeft", events.length - 2],
    ["Home", 0],
    ["j", calls[1].call.position - 1],
    ["ArrowRight", calls[1].call.position],
  ]) {
    await keyboard.press(key);
    await isAt(position);
  }
  await page.getByRole("slider").press("ArrowRight");
  await isAt(calls[1].call.position + 1);
  await keyboard.press("v");
  await expect.poll(() => query().as).toBe("provider");
  await keyboard.press("f");
  await shows(".finding", "nurse.");
  expect(query().as).toBeUndefined();

  const background = () => page.evaluate("getComputedStyle(document.documentElement).backgroundColor");
  const light = await background();
  await keyboard.press("t");
  expect(await background()).not.toBe(light);
  await keyboard.press("t");
  await link("Compare with").waitFor();
  await keyboard.press("c");
  await shows("summary", "Where they parted");
});

test("a trial and the list of runs update as others write the store", async () => {
  const store = await openStore(path);
  onTestFinished(() => store.close());
  const desk = await given("um-nurse-review", { engine: new Engine(store) });
  await page.goto(address(`trials/${desk.trial.id}`));
  await shows(".heading", /Open.*0 calls/);
  await desk.accepts("review.submit_nurse_case_recommendation", {
    recommendation: "escalate",
    clinical_notes: "Ask a physician.",
  });
  await shows(".screen .changed", "Ask a physician.");
  await page.locator(`.screen[data-at="${desk.trial.log.events.length - 1}"]`).waitFor();

  await link("caselog").click();
  await link("1 trial outside any run").waitFor();
  await caselog(folder, "run", "--store", path, "--agent", "idle", "--task", "um-triage", "--name", "later");
  await page.getByRole("row", { name: "later" }).getByRole("img", { name: "0 of 1 trial passed" }).waitFor();
});

test("an imported trial shows its published scorecard and its apps", async (context) => {
  needsPackets(context);
  const source = inPackets(
    "2026-07-24-opus-5-claude-code/trials/pa_um/pa_t022_t022_o001_p01_nurse_revi__6HXCJ4Z",
  );
  await importPaths(engine, [source], { name: "imported" });
  await page.goto(address("runs/imported"));
  await page.locator("a.row-link").click();
  await shows(".scorecard", /As chi-Bench published it.*Failed 9/);
  await link("Clinical review").click();
  const { work } = await engine.replay((await engine.trials()).at(-1));
  await shows(
    ".screen .queue",
    work.ofType("LineReviewed").first().data.criteria_evaluations[0].criterion_id,
  );
});

test("a patient's chat has its tool calls and findings, and its run a heat map", async () => {
  await run("chats", "flawed:misreports-the-time", { suite: "patient", count: 8 });
  await page.goto(address("runs/chats"));
  await shows(".heat tbody tr", /Overall\s*All 8.*\d%/);
  await page.locator(".failed-checks a").first().click();
  await shows(".turn .found.subject", query().check);
  await shows(".turn:not(.own)", "Patient");
  await shows(".action", /^\w+\.\w+/);
});

test("a link that names nothing says so", async () => {
  for (const [rest, problem] of [
    ["trials/NOPE", "There is no trial NOPE in this store."],
    ["runs/no%20such", "There is no run no such in this store."],
  ]) {
    await page.goto(address(rest));
    await shows("[role=alert]", problem);
  }
});

test("without the control token there is no data; a seat's token and a used link open nothing", async () => {
  const { token } = await seatFor(engine, await engine.attach(runs.right["um-triage"]));
  const stranger = await browser.newPage();
  onTestFinished(() => stranger.close());
  const enter = async (text) => {
    await stranger.getByLabel("Control token").fill(text);
    await stranger.keyboard.press("Enter");
  };
  await stranger.goto(server.viewerUrl);
  await stranger.getByText("That link has been used").waitFor();
  await stranger.goto(address("runs/hasty"));
  await enter(token);
  await stranger.getByText("does not know that token").waitFor();
  expect(await stranger.content()).not.toContain("um-nurse-review");
  await enter(server.controlToken);
  await link("um-nurse-review", stranger).waitFor();
  expect(stranger.url()).toBe(address("runs/hasty"));
});
