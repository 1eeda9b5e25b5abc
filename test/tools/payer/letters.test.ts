import { expect, test } from "vitest";
import { given } from "../../support/given.js";
import { deniedCase } from "../../support/payer-steps.js";

const center = (tool) => `payer_letter_center.${tool}`;

test.each(["approval", "partial_approval", "denial"])(
  "a letter of %s needs a determination",
  async (type) => {
    await (await given("um-md-review")).refuses("out_of_turn", center(`generate_${type}`));
  },
);

test.each(["approval", "partial_approval", "pend"])("a denied case gets no letter of %s", async (type) => {
  await (await deniedCase()).refuses("contradicts_record", center(`generate_${type}`));
});

test("a letter reaches the provider only when it is delivered", async () => {
  const payer = await deniedCase();
  const { letter } = await payer.accepts(center("generate_denial"), { body: "Denied." });
  const audiences = () => payer.trial.log.calls.at(-1).events.flatMap(({ audience }) => audience);
  expect(audiences()).toEqual(["payer"]);
  const sent = await payer.accepts(center("deliver"), { letter_id: letter.id, channel: "fax" });
  expect(audiences()).toContain("provider");
  const again = await payer.accepts(center("get"), { letter_id: letter.id });
  expect(again.letter).toMatchObject({
    body: "Denied.",
    delivery_channel: "fax",
    delivered_at: sent.letter.delivered_at,
  });
});

test("the audit names what a denial lacks, and a reissue can supply it", async () => {
  const payer = await deniedCase();
  const { letter } = await payer.accepts(center("generate_denial"), {
    supporting_basis: "",
    policy_citations: [],
  });
  const audit = (letter_id) => payer.accepts(center("audit_completeness"), { letter_id });
  expect(await audit(letter.id)).toMatchObject({
    complete: false,
    missing_fields: ["supporting_basis", "policy_citations"],
  });
  const corrected = {
    letter_id: letter.id,
    reason: "Incomplete",
    supporting_basis: "Grade 2",
    policy_citations: ["P"],
  };
  const copy = (await payer.accepts(center("reissue"), corrected)).letter;
  expect(copy).toMatchObject({
    reissued_from_letter_id: letter.id,
    body: expect.stringContaining("Incomplete"),
  });
  expect((await audit(copy.id)).complete).toBe(true);
  expect((await payer.accepts(center("list"))).items).toEqual([letter, copy]);
});

test("a pend letter adds to the one that the pend drafted", async () => {
  const payer = await given("um-nurse-review");
  await payer.accepts("review.submit_nurse_case_recommendation", {
    recommendation: "request_info",
    info_requested: "TB test",
  });
  await payer.accepts(center("generate_pend"));
  expect(payer.file().letters.map(({ letter_type }) => letter_type)).toEqual(["pend", "pend"]);
});

test("a denial notice names the member and asks them to act", async () => {
  const payer = await deniedCase();
  const { member } = await payer.accepts("payer_intake_hub.get_intake_case");
  const { message } = await payer.accepts(center("generate_notification"), { notification_type: "denial" });
  expect(message).toMatchObject({ action_required: true, body: expect.stringContaining(member.name) });
});

test.each(["get", "deliver", "reissue", "audit_completeness"])(
  "%s refuses an unknown letter",
  async (tool) => {
    await (await deniedCase()).refuses("not_found", center(tool), {
      letter_id: "LET-0",
      channel: "fax",
      reason: "x",
    });
  },
);
