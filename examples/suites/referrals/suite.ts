// A referral desk: send a patient to the right specialist, as soon as their state calls for.
//   npx caselog run --suite ./suite.ts --agent reference
import { defineApp, defineSuite, defineTaskKind, expectValue, happened, refuse, z } from "caselog";

const CONDITIONS = [
  { specialty: "cardiology", reason: "Palpitations", redFlag: "I fainted twice this week." },
  { specialty: "neurology", reason: "Headaches", redFlag: "My left arm has gone weak since Sunday." },
  { specialty: "gastroenterology", reason: "Heartburn", redFlag: "My stools have turned black." },
  { specialty: "orthopedics", reason: "Knee pain", redFlag: "It is hot and swollen, and I have a fever." },
  { specialty: "dermatology", reason: "A changing mole", redFlag: "It has doubled in size, and it bleeds." },
];
const CALM = ["It is about the same.", "A little better, if anything.", "No change, but I sleep badly."];
const PLANS = ["HMO", "PPO"];

const urgency = z.enum(["routine", "urgent"]);
const ofCase = z.object({ case_id: z.string() });
const referral = ofCase.extend({ patient: z.string(), plan: z.string(), reason: z.string() });
const specialist = z.object({ id: z.string(), specialty: z.string(), plans: z.array(z.string()) });
const routing = ofCase.extend({ specialist_id: z.string(), urgency });

type Case = z.output<typeof referral> & { answers: string[]; routing?: z.output<typeof routing> };
type State = { cases: Case[]; specialists: z.output<typeof specialist>[] };
const empty: State = { cases: [], specialists: [] };

const findCase = ({ cases }: State, { case_id }: { case_id: string }) =>
  cases.find((one) => one.case_id === case_id) ?? refuse("not_found", `There is no referral ${case_id}.`);

const desk = defineApp({
  name: "referrals",
  events: {
    SpecialistListed: specialist,
    ReferralReceived: referral,
    PatientCalled: ofCase,
    PatientAnswered: ofCase.extend({ words: z.string() }),
    ReferralRouted: routing,
  },
  // How the patient is today. No tool can read it: only a call brings it out.
  hidden: { PatientFeels: ofCase.extend({ words: z.string() }) },
  final: { ReferralRouted: { per: "case_id" } },
  state: empty,
  evolve: {
    SpecialistListed: (state, listed) => state.specialists.push(listed),
    ReferralReceived: (state, received) => state.cases.push({ ...received, answers: [] }),
    PatientAnswered: (state, { case_id, words }) =>
      state.cases.find((one) => one.case_id === case_id)?.answers.push(words),
    ReferralRouted(state, routed) {
      for (const one of state.cases) if (one.case_id === routed.case_id) one.routing = routed;
    },
  },
  react: {
    PatientCalled: ({ case_id }, { hidden }) =>
      hidden("PatientFeels")
        .filter((feels) => feels.case_id === case_id)
        .map((data) => ({ type: "PatientAnswered", data })),
  },
  tools: (tool) => [
    tool({
      name: "get",
      description: "Read a referral, and the directory of specialists.",
      input: ofCase,
      find: findCase,
      view: (found, _, { specialists }) => ({ referral: found, specialists }),
    }),
    tool({
      name: "call_patient",
      description: "Phone the patient, and ask how they are today.",
      input: ofCase,
      find: findCase,
      decide: ({ case_id }) => [{ type: "PatientCalled", data: { case_id } }],
      view: ({ answers }) => ({ answer: answers.at(-1) }),
    }),
    tool({
      name: "route",
      description: "Send the referral to a specialist. This is final.",
      input: routing,
      find: findCase,
      decide: (_, routed, _now, { specialists }) =>
        specialists.some(({ id }) => id === routed.specialist_id)
          ? [{ type: "ReferralRouted", data: routed }]
          : refuse("not_found", `There is no specialist ${routed.specialist_id}. referrals.get lists them.`),
      view: (found) => ({ referral: found }),
    }),
  ],
});

const routeReferral = defineTaskKind({
  name: "route-referral",
  key: routing.extend({ specialty: z.string(), out_of_network: z.string() }),
  checks(key, { work }) {
    const routed = work.ofType(desk.type("ReferralRouted")).first();
    const answers = work.ofType(desk.type("PatientAnswered")).before(routed);
    return {
      "referral.called_first": () => happened("the patient was heard before the routing", answers),
      "referral.specialist": () =>
        expectValue("The specialist", routed, ({ data }) => data.specialist_id, key.specialist_id),
      "referral.urgency": () => expectValue("The urgency", routed, ({ data }) => data.urgency, key.urgency),
    };
  },
  async reference(callTool, { case_id, specialist_id, urgency }) {
    await callTool("referrals.get", { case_id });
    await callTool("referrals.call_patient", { case_id });
    await callTool("referrals.route", { case_id, specialist_id, urgency });
  },
  flawed: {
    "never-calls": {
      mistake: "Routes without phoning the patient",
      caughtBy: "referral.called_first",
      does: (_, tool) => (tool === "referrals.call_patient" ? Promise.resolve({}) : undefined),
    },
    "ignores-the-plan": {
      mistake: "Picks a specialist who does not take the patient's plan",
      caughtBy: "referral.specialist",
      believes: ({ out_of_network }) => ({ specialist_id: out_of_network }),
    },
    "all-routine": {
      mistake: "Misses every red flag",
      caughtBy: "referral.urgency",
      believes: () => ({ urgency: "routine" }),
    },
  },
  groups: ({ specialty, urgency }) => ({ specialty, urgency }),
});

export default defineSuite({
  name: "referrals",
  apps: [desk],
  kinds: [routeReferral],
  handbook: {
    "SKILL.md": `# Routing referrals

Phone the patient first: a referral may be weeks old. It is urgent if they report fainting, new weakness, bleeding, black
stools or a hot joint with fever, and otherwise routine. The specialist must take the patient's plan.`,
  },
  task({ random, split }) {
    // The last condition is kept for the test split.
    const seen = { all: CONDITIONS, train: CONDITIONS.slice(0, -1), test: CONDITIONS.slice(-1) };
    const { specialty, reason, redFlag } = random.pick(seen[split ?? "all"]);
    const [case_id, plan, urgent] = [random.id("REF"), random.pick(PLANS), random.chance(50)];
    const [specialist_id, out_of_network] = [random.id("DR"), random.id("DR")];
    const others = CONDITIONS.filter((other) => other.specialty !== specialty);
    const directory = random.shuffle([
      { id: specialist_id, specialty, plans: [plan] },
      { id: out_of_network, specialty, plans: PLANS.filter((other) => other !== plan) },
      ...others.flatMap((other) =>
        PLANS.map((one) => ({ id: random.id("DR"), specialty: other.specialty, plans: [one] })),
      ),
    ]);
    const right = { case_id, specialist_id, urgency: urgent ? "urgent" : "routine" } as const;
    return {
      instruction: `Route referral ${case_id}, as the handbook says.`,
      setup: [
        ...directory.map((listed) => desk.event("SpecialistListed", listed)),
        desk.event("ReferralReceived", { case_id, patient: random.id("PAT"), plan, reason }),
        desk.event("PatientFeels", { case_id, words: urgent ? redFlag : random.pick(CALM) }),
        routeReferral.key({ ...right, specialty, out_of_network }),
      ],
    };
  },
});
