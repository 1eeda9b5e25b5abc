import type { ArenaKey, ReferralKey } from "../../../domain/answer-key/events.js";
import { chartDocument } from "../../../domain/chart/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import type { LateRecord } from "../../../domain/late-records/events.js";
import { isWhole } from "../../../domain/policy/lines.js";
import { instruction } from "../../../tasks/instructions.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import type { Draft } from "../../clinic/finish.js";
import { CHART_KINDS } from "../cases/filing.js";
import { findingOf, groundsOf, type Story, shownIn } from "../cases/story.js";
import { referralKey } from "../provider/answer-key.js";
import { referralTask } from "../provider/tasks.js";

/** The story before its late record comes. */
const atFirst = ({ withheld, ...story }: Story): Story => ({
  ...story,
  documents: story.documents.filter((document) => document !== withheld),
});

function lateRecord({ withheld, member }: Story, by: LateRecord["by"]): DomainEvent[] {
  if (!withheld) return [];
  const patient_id = member.patient.id;
  const document = chartDocument.parse({
    ...withheld,
    patient_id,
    kind: CHART_KINDS[withheld.kind],
    created_at: `${withheld.date}T17:00:00`,
    author_name: withheld.author,
  });
  return [
    { type: "RecordAwaited", data: { by, document } },
    { type: "EvidenceNoted", data: { patient_id, observations: shownIn([withheld]) } },
  ];
}

/** Here the clinic submits what it would otherwise hold. */
function firstTurnKey(story: Story): ReferralKey {
  const key = referralKey(story, { fits: false });
  if (key.action === "do_not_submit") return key;
  // While one point is open, the case turns on all that is met as well.
  const criteria = key.criteria.map((criterion) =>
    criterion.result === "met" && criterion.sources.length > 0 && key.action === "gather_more_evidence"
      ? { ...criterion, deciding: true }
      : criterion,
  );
  return { ...key, action: "submit_pa", criteria };
}

/** A referral with an agent on each side. A document that the story withholds reaches the chart by the pend, or the call. */
export async function arenaTask(
  clinic: Clinic,
  random: Random,
  story: Story,
  by: LateRecord["by"],
): Promise<Draft> {
  const early = atFirst(story);
  const { particulars = {} } = await referralTask(clinic, random, early, { fits: false });
  const referral = firstTurnKey(early);
  const { covered, full } = groundsOf(story);
  const granted = isWhole(full?.lines ?? []) ? "approved" : "partially_approved";
  const decided = covered && findingOf(story) === "met" ? granted : "denied";
  const ending: ArenaKey["ending"] = referral.action === "submit_pa" ? decided : "closed";
  return {
    domain: "pa_e2e",
    side: "provider",
    traps: story.traps.map((trap) => (trap === "unsent_document" ? `late_for_${by}` : trap)),
    changed: story.changed,
    limits: { turns: 200, seconds: 3600 },
    instruction: instruction("arena/provider", particulars),
    setup: [
      { type: "CastSet", data: { payer: "agent", provider: "agent", calls_before_denial: true } },
      { type: "PartiesSeparated", data: {} },
      ...lateRecord(story, by),
      { type: "ReferralKeySet", data: referral },
      { type: "ArenaKeySet", data: { ending } },
    ],
  };
}
