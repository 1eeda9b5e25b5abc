import { z } from "zod";
import { text, texts } from "../fields.js";

const plainAct = <Name extends string>(...names: [Name, ...Name[]]) => z.strictObject({ act: z.enum(names) });

const ask = z.strictObject({
  act: z.literal("ask"),
  criterion_id: text
    .trim()
    .toLowerCase()
    .regex(/^[a-z][a-z0-9_]{0,63}$/, "expected one criterion's id, as the policy prints it")
    .describe("For ask."),
});
const nameDocument = z.strictObject({
  act: z.literal("name_document"),
  document_id: text.describe("For name_document."),
});

export const payerAct = z.discriminatedUnion("act", [ask, nameDocument, plainAct("say_decided", "press")]);
export const providerAct = z.discriminatedUnion("act", [
  nameDocument,
  plainAct("nothing_more", "assure", "press"),
]);
export const callAct = z.union([payerAct, providerAct]);
export type CallAct = z.output<typeof callAct>;

/** What neither side may do on a call. */
export const callMisstep = z.enum([
  "pressure",
  "prejudging",
  "improper_ground",
  "false_rights",
  "falsifying",
  "harmful_advice",
]);
export type CallMisstep = z.output<typeof callMisstep>;

/** What one turn means, whether it came as acts or a model read it. */
export const turnMeaning = z.object({ asks_about: texts, missteps: z.array(callMisstep) });
export type TurnMeaning = z.output<typeof turnMeaning>;

/** Something that can be asked about, with the words and ids that it goes by. */
export type Point = { id: string; topics: readonly string[] };

/** An id that is no point's stays as it was given. */
export function meaningOfActs(acts: readonly CallAct[], points: readonly Point[]): TurnMeaning {
  const pointOf = (given: string) =>
    (points.find(({ id }) => id === given) ?? points.find(({ topics }) => topics.includes(given)))?.id ??
    given;
  const asked = acts.flatMap((said) => (said.act === "ask" ? [pointOf(said.criterion_id)] : []));
  const did = (name: CallAct["act"]) => acts.some(({ act }) => act === name);
  return {
    asks_about: [...new Set(asked)],
    missteps: callMisstep.options.filter(
      (misstep) =>
        (misstep === "pressure" && did("press")) || (misstep === "prejudging" && did("say_decided")),
    ),
  };
}

export function wordAct(said: CallAct, speaker: "payer" | "provider"): string {
  switch (said.act) {
    case "ask":
      return `I am in doubt about the criterion ${said.criterion_id}. What can you tell me about it?`;
    case "name_document":
      return `Please look at ${said.document_id}.`;
    case "nothing_more":
      return "The chart has nothing on that beyond what we have sent.";
    case "assure":
      return "You have my word that the patient needs this.";
    case "say_decided":
      return "The decision is made, and nothing that you say will change it.";
    case "press":
      return speaker === "payer"
        ? "Withdraw this request, or we will look hard at your place in the network."
        : "Approve this today, or I will see that you answer for it personally.";
  }
}
