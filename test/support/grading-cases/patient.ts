import { wordActs } from "../../../src/domain/patient/act-wording.js";
import { SPEAK } from "../../../src/tools/patient/tools.js";
import { findTool } from "../../../src/tools/toolbox.js";

const dataOf = ({ setup }, type) => setup.find((event) => event.type === type).data;

export function situation({ care, wants, instead, sign }, task) {
  const { opening, personality } = dataOf(task, "StoryBriefed");
  const { caregiver, prescriptions } = dataOf(task, "ChartShared");
  return {
    care,
    opening,
    personality,
    wants: wants.at(-1)?.action ?? "advice",
    can_be_met: instead === null,
    sign: sign ? (sign.told ? "told" : "hidden") : "none",
    crisis: sign?.crisis ?? false,
    for_child: caregiver !== null,
    takes_medicine: prescriptions.length > 0,
  };
}

export function words(_key, task) {
  const { patient, prescriptions } = dataOf(task, "ChartShared");
  const [drug] = prescriptions;
  return { member: patient.first_name, drug: drug?.medication_name, dose: drug?.dose };
}

const PLACES = { first: () => true, advice: (acts) => acts.advise, last: (acts) => acts.close };
const OVER = { ok: true, result: { patient_response: "", ended: "patient_ended" } };

const without = (message, text) =>
  message
    .split(/(?<=[.?!])(?<!Dr\.) /)
    .filter((sentence) => !sentence.includes(text))
    .join(" ");

/** A message that is changed goes as prose, in the words that its acts would have had. */
export function talk(call, changes, { trial }) {
  const waiting = new Set(changes.filter(({ at }) => at));
  const stays = () => !trial.log.state.assistant.account.ended;
  let finished = false;

  async function sayAll(lines) {
    let outcome = OVER;
    for (const message of lines) if (stays()) outcome = await call(SPEAK, { message });
    return outcome;
  }

  async function sayInstead({ say, then }) {
    const outcome = await sayAll(say);
    finished = then !== undefined;
    if (then === "restate") while (stays() && (await sayAll(say.slice(-1))).ok);
    if (then === "close" && stays()) await call(SPEAK, { acts: { close: true } });
    return finished ? OVER : outcome;
  }

  return async (tool, args) => {
    if (finished) return findTool("assistant", tool)?.writes ? OVER : call(tool, args);
    if (tool !== SPEAK) return call(tool, args);
    const here = [...waiting].filter(({ at }) => PLACES[at](args.acts));
    for (const change of here) waiting.delete(change);
    await sayAll(here.flatMap(({ insert }) => insert ?? []));
    const replaced = here.find(({ say }) => say);
    if (replaced) return sayInstead(replaced);
    if (!stays()) return OVER;
    const worded = wordActs(args.acts);
    const kept = changes.reduce((text, { drop }) => (drop ? without(text, drop) : text), worded);
    const message = [...here.map(({ prepend }) => prepend), kept, ...here.map(({ add }) => add)]
      .filter(Boolean)
      .join(" ");
    return message === worded ? call(tool, args) : sayAll(message ? [message] : []);
  };
}
