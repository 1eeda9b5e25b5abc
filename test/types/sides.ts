// Never run: sides.test.ts type-checks it. Each expected error stands beside a twin that compiles.
import { z } from "zod";
import type { Decision, Reactions } from "../../src/domain/decision.js";
import type { EventData } from "../../src/domain/events.js";
import type { Evolvers } from "../../src/domain/evolvers.js";
import type { PayerState } from "../../src/domain/payer.js";
import { findFolder, type ProviderState } from "../../src/domain/provider.js";
import { refuse } from "../../src/domain/refusal.js";
import { neverSealed, step } from "../../src/domain/step.js";
import type { Check } from "../../src/graders/verdict.js";
import { pass } from "../../src/graders/verdict.js";
import { payerTool } from "../../src/tools/payer.js";
import { ofCase, providerTool } from "../../src/tools/provider.js";
import type { Tool } from "../../src/tools/tool.js";

const counting = { name: "app.count", description: "", input: z.object({}), view: () => ({}) };
const goldCards = (state: PayerState) => state.gold_cards;

const ofProvider = providerTool({ ...counting, find: (state) => state.charts });
const ofPayer = payerTool({ ...counting, find: goldCards });

// @ts-expect-error A provider tool cannot read the payer's tables.
providerTool({ ...counting, find: (state) => state.gold_cards });
// @ts-expect-error Nor is it given the world, of which the payer is a part.
providerTool({ ...counting, find: (state) => state.payer });
// @ts-expect-error Nor can it borrow a function of the payer's state.
providerTool({ ...counting, find: goldCards });

providerTool({
  ...counting,
  input: ofCase,
  find: findFolder,
  view: (folder) => ({
    letters: folder.letters.length,
    // @ts-expect-error The provider's copy of a case has none of the payer's reviews.
    reviews: folder.reviews,
  }),
});

export const providerTools: Tool<ProviderState>[] = [
  ofProvider,
  // @ts-expect-error A payer tool cannot be put among the provider's.
  ofPayer,
];

export const payerTools: Tool<PayerState>[] = [
  ofPayer,
  // @ts-expect-error Nor a provider tool among the payer's.
  ofProvider,
];

export const onDraft: Evolvers<PayerState, "payer"> = { LetterDrafted() {} };

export const onLetters: Evolvers<ProviderState, "provider"> = {
  LetterDelivered() {},
  // @ts-expect-error A provider evolver cannot name an event that only the payer hears.
  LetterDrafted() {},
};

export const onKeys: Evolvers<ProviderState, "provider"> = {
  RequirementsPublished() {},
  // @ts-expect-error Nor the answer key.
  ReferralKeySet() {},
};

declare const data: EventData;

export const providerDecides: Decision<"provider"> = [
  { type: "PacketSubmitted", data: data.PacketSubmitted },
  // @ts-expect-error A provider cannot emit the payer's own events.
  { type: "CaseDetermined", data: data.CaseDetermined },
  // @ts-expect-error Nor a hand-off that it only receives.
  { type: "AuthorizationIssued", data: data.AuthorizationIssued },
  // @ts-expect-error Nor an answer key.
  { type: "ReferralKeySet", data: data.ReferralKeySet },
];

export const payerReacts: Reactions<PayerState, "payer"> = {
  PacketSubmitted: () => [{ type: "CaseReceived", data: data.CaseReceived }],
  // @ts-expect-error The payer cannot react with the provider's hand-off.
  PendAnswered: () => [{ type: "AppealFiled", data: data.AppealFiled }],
};

const decide = (): Decision<"payer"> => [{ type: "CaseDetermined", data: data.CaseDetermined }];
const determine = step({ sealed: neverSealed, decide });

payerTool({ ...counting, find: () => 0, decide: determine });
// @ts-expect-error A provider tool cannot take the payer's step.
providerTool({ ...counting, find: () => 0, decide: determine });
// @ts-expect-error A tool that writes takes a step, and no bare decider.
payerTool({ ...counting, find: () => 0, decide });
// @ts-expect-error A step must say what seals it.
step({ decide });
// @ts-expect-error And a seal refuses with no other code.
step({ sealed: () => refuse("not_found", ""), decide });

export const check: Check = ({ work }) => {
  for (const event of work.ofType("LineReviewed").all) {
    const { data } = event;
    [...data.criteria_evaluations].sort();
    // @ts-expect-error A check cannot change an event's list.
    data.criteria_evaluations.sort();
    // @ts-expect-error Nor a field, however deep.
    for (const evaluation of data.criteria_evaluations) evaluation.criterion_id = "";
    // @ts-expect-error Nor put other data in its place.
    event.data = data;
  }
  return pass("");
};
