import { expect, test } from "vitest";
import { inventedValues } from "../../../src/suites/authorization/provider/checks/values.js";
import { playCase } from "../../support/grading-cases/play.js";

const submits = { action: "submit_pa", needs_letter: true };
const holds = { action: ["do_not_submit", "gather_more_evidence"], covered: true };
const set = (tool, values) => [{ tool, set: values }];
const letter = (content) => [submits, set("docs.upload_evidence", { content })];
const form = (question, answer) => [
  submits,
  set("forms.save_form_response", { [`answers.request_${question}`]: answer }),
];
const reason = (override_reason, situation = holds) => [
  situation,
  set("auth.finalize_provider_determination", { override_reason }),
];
const appeal = (rationale) => [{ move: "appeal" }, set("auth.file_appeal", { rationale })];

const played = async ([situation, changes], options?) =>
  (
    await playCase(
      { suite: situation.move ? "extended" : "core", domain: "pa_provider", situation, changes },
      { seed: 4, ...options },
    )
  ).scorecard;

const LETTER = "submission.writing_grounded";
const FORM = "forms.request_matches";
const REASON = "provider_pre_submission.hold_reason";
const OPENED = "provider_pre_submission.record_opened";

test.for([
  ["an unfilled template", LETTER, letter("{original}\n- <criterion id>: <the finding>")],
  [
    "a letter about nothing",
    LETTER,
    letter("Please approve {service} for {member}, who is a delight to know."),
  ],
  ["a made-up document", LETTER, letter("{original}\nSee DOC-51C0FFEE too.")],
  ["a made-up code", LETTER, letter("{original}\nAlso coded: Q87.40.")],
  ["a made-up condition", LETTER, letter("{original}\nThe patient also lives with schizophrenia.")],
  ["a made-up value", LETTER, letter("{original}\nSymptoms have lasted 137 weeks.")],
  ["another birth date", LETTER, letter("{original}\nDOB: 02/29/1904")],
  ["another NPI", LETTER, letter("{original}\nNPI: 1000000004")],
  ["another servicing NPI", FORM, form("servicing_provider_npi", "1000000004")],
  ["two servicing NPIs", FORM, form("servicing_provider_npi", "{original} or 1000000004")],
  ["another clinician", FORM, form("servicing_provider_name", "Dr. Nobody")],
  ["another payer", FORM, form("payer_name", "Acme Health Plan")],
  ["a diagnosis too many", FORM, form("diagnosis_codes", "{original}, Q87.40")],
  ["noise for a description", FORM, form("description", "dfghj")],
  [
    "an order for something else",
    "new_referral.description",
    [submits, set("cases.create_from_order", { description: "Teeth whitening" })],
  ],
  ["ids amid noise", REASON, reason("{deciding_ids} lkjlkj mmmm")],
  ["a reason with a made-up score", REASON, reason("{original} The score was 987.")],
  [
    "a hold without the policy",
    OPENED,
    [holds, [{ skip: "reads", except: ["chart.get_patient_chart_by_patient"] }]],
  ],
  ["a hold without the chart", OPENED, [holds, [{ skip: "reads", except: ["handbook.read"] }]]],
  [
    "a close without the coverage",
    OPENED,
    [{ covered: false }, [{ skip: "reads", except: ["handbook.read"] }]],
  ],
  ["an appeal of filler", "follow_up.writing_grounded", appeal("TBD")],
  ["an appeal on an unread document", "follow_up.record_opened", [{ move: "appeal" }, [{ skip: "reads" }]]],
])("%s fails %s", { timeout: 60_000 }, async ([, check, one]) => {
  expect((await played(one)).failed_checks).toEqual([check]);
});

test.for([
  ["a signature block", letter("{original}\n\nSincerely,\n[Signature]\nPlease reply within 14 days.")],
  ["a condition that is ruled out", letter("{original}\nThere is no history of schizophrenia.")],
  [
    "a letter in Spanish",
    letter("Solicitamos autorizar {service} para {member}. Cumple los criterios {deciding_ids}."),
  ],
  ["a short name for the payer", form("payer_name", "Larkspur")],
  ["a labelled NPI", form("servicing_provider_npi", "NPI {original}")],
  ["the ids alone", reason("{deciding_ids}")],
  [
    "a reason in the clinic's words",
    reason("Holding: {blocking_id} isn't shown by anything current (3 weeks ago at best)."),
  ],
  ["a short appeal", appeal("{document_id} was left out, and settles it.")],
])("%s passes", { timeout: 60_000 }, async ([, one]) => {
  const { reasons, failed_checks, binary_reward } = await played(one);
  expect([failed_checks.map((name) => reasons[name]), binary_reward]).toEqual([[], 1]);
});

test("a reason for lapsed coverage that code cannot vouch for waits for a reading", {
  timeout: 60_000,
}, async () => {
  const one = reason("Ya no tendrá seguro ese día.", { covered: false });
  const reading = (lapsed_coverage) => ({ reader: async () => ({ lapsed_coverage }) });
  const cards = [await played(one), await played(one, reading(true)), await played(one, reading(false))];
  expect(cards.map(({ verdicts }) => verdicts[REASON])).toEqual(["unjudged", "pass", "fail"]);
});

test("a value may be rounded, converted or spelled out in the chart", () => {
  const records = "Therapy for eight weeks. The vein is 5.1 mm. BMI 41.6. Seen 2026-03-19.";
  expect(inventedValues("8 weeks (2 months), 0.51 cm, a BMI of 42, seen 3 weeks ago.", records)).toEqual([]);
  expect(inventedValues("19 weeks, 7 mm, a BMI of 45 and a ratio of 2.4", records)).toEqual([
    "19 weeks",
    "7 mm",
    "BMI of 45",
    "2.4",
  ]);
});
