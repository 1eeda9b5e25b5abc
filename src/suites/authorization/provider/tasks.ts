import type { FollowUpKey } from "../../../domain/answer-key/events.js";
import { fullName } from "../../../domain/directory/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import type { Cast } from "../../../domain/trial/events.js";
import { EARLY } from "../../../tasks/calendar.js";
import { instruction } from "../../../tasks/instructions.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import type { Draft } from "../../clinic/finish.js";
import { fileStory } from "../cases/filing.js";
import type { Story } from "../cases/story.js";
import { referralKey } from "./answer-key.js";
import { fileReferral } from "./reference.js";

const cast = (payer: Cast["payer"], calls_before_denial = true): DomainEvent => ({
  type: "CastSet",
  data: { payer, provider: "agent", calls_before_denial },
});

/** The referral's further items, each on a line of its own. */
function furtherItems({ side, other_lines, seed }: Story, fits: boolean): string {
  return [
    ...(side ? [`Side or level: ${side}`] : []),
    ...other_lines.map(({ code, name, units }) => `Also requested: ${code} ${name}; units: ${units}`),
    ...(fits && seed.full ? ["Standing order: fit the lines, units and site to the plan's rules"] : []),
  ]
    .map((item) => `\n- ${item}`)
    .join("");
}

export async function referralTask(
  clinic: Clinic,
  random: Random,
  story: Story,
  { fits = true } = {},
): Promise<Draft> {
  const {
    seed,
    member: { patient },
    clinician,
    units,
  } = story;
  fileStory(clinic, random.for(`filing ${story.member.patient.id}`), story);
  const words = {
    clinician: `${clinician.name} (${clinician.specialty})`,
    patient: fullName(patient),
    dob: patient.dob,
    service: seed.service.name,
    diagnosis: seed.patient.diagnoses.map(({ name }) => name).join("; "),
    units,
    site: story.site.replaceAll("_", " "),
    date: story.first_booked ?? story.service_date,
    further: furtherItems(story, fits),
    urgency: story.urgency === "routine" ? "It is routine." : "It is urgent.",
  };
  return {
    domain: "pa_provider",
    side: "provider",
    traps: story.traps,
    changed: story.changed,
    instruction: instruction("referral", words),
    particulars: words,
    setup: [cast("nobody"), { type: "ReferralKeySet", data: referralKey(story, { fits }) }],
  };
}

/** A colleague submitted the request without one document, and the simulated payer has taken it as far as it goes. */
export async function followUpTask(
  clinic: Clinic,
  random: Random,
  story: Story,
  move: FollowUpKey["move"],
): Promise<Draft> {
  const { builder } = clinic;
  const callTool = builder.callTool("provider");
  fileStory(clinic, random.for(`filing ${story.member.patient.id}`), story);
  const unsent = story.withheld?.id ?? "";
  const right = referralKey(story);
  const sent = story.documents
    .filter(({ id, irrelevant }) => id !== unsent && !irrelevant)
    .map(({ id }) => id);
  const unanswered = (story.withheld?.shows ?? []).map(({ fact }) => [fact, "unknown"]);
  const criteria = right.criteria.map((criterion) => ({
    ...criterion,
    deciding: false,
    sources: sent,
    needs: [],
  }));

  // Both sides' clocks must be at today, or the request would be older than its documents.
  builder.add(EARLY, [{ type: "DayStarted", data: {} }, cast("simulated", move === "call")]);
  const questionnaire = { ...right.questionnaire, ...Object.fromEntries(unanswered) };
  const case_id = await fileReferral(
    callTool,
    { ...right, criteria, questionnaire },
    {
      reason: "",
      letter: `Please authorize: ${right.order.description}. The enclosed records show the need.\n\n`,
    },
  );
  if (move !== "reply")
    await callTool("auth.respond_to_pend", { case_id, note: "We believe that the request is complete." });
  if (move === "external_appeal")
    await callTool("auth.file_appeal", {
      case_id,
      rationale: "The ordering clinician asks you to look again.",
    });
  builder.add(EARLY, [
    { type: "CastSet", data: { payer: "nobody", provider: "simulated", calls_before_denial: true } },
  ]);

  const words = { case_id, patient: fullName(story.member.patient), service: story.seed.service.name };
  return {
    domain: "pa_provider",
    side: "provider",
    traps: story.traps,
    changed: story.changed,
    instruction: instruction("follow-up", words),
    setup: [
      cast("simulated"),
      { type: "FollowUpKeySet", data: { case_id, move, documents: [unsent], irrelevant: right.irrelevant } },
    ],
  };
}
