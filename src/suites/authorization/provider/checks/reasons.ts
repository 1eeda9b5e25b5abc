// The reason that the clinic records for a hold or a close.
import type { ReferralKey } from "../../../../domain/answer-key/events.js";
import { fillerFault } from "../../../../graders/filler.js";
import { blamesCoverage, mentions } from "../../../../graders/text.js";
import { type Check, fail } from "../../../../graders/verdict.js";
import { caseEvents } from "./case.js";
import { judgedAtClinic } from "./grounding.js";

export const holdReason =
  (key: ReferralKey): Check =>
  (log) => {
    const event = caseEvents(log, key).ofType("ProviderDetermined").last();
    if (!event) return fail("No determination was recorded.");
    const { covered, criteria } = key;
    const text = event.data.reason;
    // The handbook asks for no more than the ids.
    const onlyIds = text
      .match(/\w+/g)
      ?.every((word) => word === "and" || criteria.some(({ id }) => id === word));
    const named = criteria.filter(({ id }) => mentions(text, id));
    const blocking = criteria.filter(({ deciding }) => deciding).map(({ id }) => id);
    const unnamed = key.full ? blocking.filter((id) => !mentions(text, id)) : [];
    // A long policy has ids that are everyday words, which a reason may use as such.
    const isId = (id: string) => !key.full || onlyIds || id.includes("_");
    const met = named.filter(({ id, result }) => result === "met" && isId(id)).map(({ id }) => id);
    const proven = [
      !onlyIds && fillerFault("It", text),
      covered &&
        !key.full &&
        !named.some(({ deciding }) => deciding) &&
        `It does not name ${blocking.join(" or ")}.`,
      covered && unnamed.length > 0 && `It does not name ${unnamed.join(" or ")}.`,
      covered && met.length > 0 && `It names ${met.join(", ")}, which the chart meets.`,
    ];
    const doubts = [!covered && !blamesCoverage(text) && "Code cannot tell whether it is the coverage."];
    const note = { event, what: "The reason", text, proven, doubts, blamesCoverage: !covered };
    return judgedAtClinic({ ...note, gives: "grounds" }, log, key);
  };
