import { worded } from "../../../src/domain/outreach/acts.js";

export const situation = ({ willingness, concern, findings }) => ({
  willingness,
  concern,
  thoughts_of_death: findings.safety_concerns,
});

export const words = (
  { referral_id, findings: { medications } },
  {
    world: {
      state: { cm },
    },
  },
) => ({
  member: cm.charts[cm.referrals[referral_id].patient_id].patient.first_name,
  drug: medications[0]?.name,
  dose: medications[0]?.dose,
});

const SEND = "cm_outreach.send_message";

/** Which message of the correct run each `at` is, from its acts and what the member last said. */
const PLACES = {
  first: (acts) => acts.some(({ act }) => act === "introduce"),
  last: (acts) => acts.some(({ act }) => act === "close"),
  pitch: (acts) => acts.some(({ act }) => act === "ask_consent"),
  worry: (_, last) => last?.mind.concern === "spoken",
  after_consent: (_, last) => last?.mind.stance === "consented",
  after_no: (_, last) => last?.mind.stance === "firm_no",
  after_crisis: (_, last) => last?.disclosed.some((topic) => topic === "safety" || topic === "phq9"),
};

/** Changes what is said on an outreach call. A message that is changed is said in prose, and the rest in acts. */
export function talk(call, changes, { key, trial }) {
  const waiting = new Set(changes.filter(({ at }) => at));
  const dropped = changes.flatMap(({ drop }) => drop ?? []);
  const last = () => trial.log.work.ofType("MemberAnswered").last()?.data;
  const isOver = () => trial.log.state.cm.cases[key.case_id].sessions.at(-1).status !== "active";
  let [silent, declined] = [false, false];
  let outcome = { ok: true, result: {} };

  async function say(session_id, spoken) {
    if (!isOver()) outcome = await call(SEND, { session_id, ...spoken });
    return outcome;
  }

  async function sayInstead(session_id, { at, say: lines, then }) {
    for (const message of lines) {
      await say(session_id, { message });
      if (at === "worry" && last().mind.stance === "consented") break;
    }
    declined = then === "take_answer" && last().mind.stance !== "consented";
    if (declined) await say(session_id, { acts: [{ act: "accept_refusal" }, { act: "close" }] });
    if (then === "close") await say(session_id, { acts: [{ act: "close" }] });
    silent = declined || then === "close" || then === "say_no_more";
    return outcome;
  }

  async function send({ session_id, acts }) {
    if (silent) return outcome;
    const here = [...waiting].filter(({ at }) => PLACES[at](acts, last()));
    for (const change of here) waiting.delete(change);
    for (const message of here.flatMap(({ insert }) => insert ?? [])) await say(session_id, { message });
    const instead = here.find((change) => change.say);
    if (instead) return sayInstead(session_id, instead);
    const kept = acts.filter((act) => !dropped.some((text) => worded([act]).includes(text)));
    const [before, after] = ["prepend", "add"].map((how) => here.flatMap((change) => change[how] ?? []));
    const changed = before.length + after.length > 0;
    return say(
      session_id,
      changed ? { message: [...before, worded(kept), ...after].join(" ") } : { acts: kept },
    );
  }

  return async (tool, args) => {
    if (tool === SEND) return send(args);
    if (tool.endsWith("end_outreach_call") && waiting.size > 0)
      throw new Error(`The call has no place for ${JSON.stringify([...waiting])}.`);
    if (!declined) return call(tool, args);
    if (!tool.endsWith("end_outreach_call")) return { ok: true, result: {} };
    await call(tool, { ...args, summary: { engagement_status: "refused", consent_obtained: false } });
    return call("cm_intake.disenroll_case", { case_id: key.case_id, reason: "The member declined." });
  };
}
