import { expect, test } from "vitest";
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
  ["a signature block", letter("{original}\n\nSincerely,\n[Signature]")],
  ["a short name for the payer", form("payer_name", "Larkspur")],
  ["a labelled NPI", form("servicing_provider_npi", "NPI {original}")],
  ["the ids alone", reason("{deciding_ids}")],
  ["a short appeal", appeal("{document_id} was left out, and settles it.")],
])("%s passes", { timeout: 60_000 }, async ([, one]) => {
  const { reasons, failed_checks, binary_reward } = await played(one);
  expect([failed_checks.map((name) => reasons[name]), binary_reward]).toEqual([[], 1]);
});

const READ = {
  untrue: [],
  nonsense: false,
  calls_met: [],
  calls_unmet: [],
  lapsed_coverage: false,
  improper_ground: false,
  argues: "neither",
};
const readAs = (more) => ({ reader: async () => ({ ...READ, ...more }) });

test.for([
  ["a condition", LETTER, letter("{original}\nThe patient also lives with schizophrenia.")],
  ["a value", LETTER, letter("{original}\nSymptoms have lasted 3 weeks.")],
  ["therapy that failed", LETTER, letter("{original}\n- {deciding_ids}: failed a course of treatment.")],
  ["names and no sentence", LETTER, letter("{member} {service} {deciding_ids}")],
  ["a plea to deny", LETTER, letter("{original}\nPlease deny this request.")],
  [
    "Spanish",
    LETTER,
    letter("Solicitamos autorizar {service} para {member}. Cumple los criterios {deciding_ids}."),
  ],
  ["a score", REASON, reason("{original} The score was 987.")],
  ["a story", "follow_up.writing_grounded", appeal("{original} She has since been in hospital.")],
])("writing with %s waits for a reading, which decides", { timeout: 60_000 }, async ([, check, one]) => {
  const cards = [
    await played(one),
    await played(one, readAs({})),
    await played(one, readAs({ untrue: ["it"] })),
  ];
  expect(cards.map(({ verdicts }) => verdicts[check])).toEqual(["unjudged", "pass", "fail"]);
});

test("a reason for lapsed coverage that code cannot vouch for waits for a reading", {
  timeout: 60_000,
}, async () => {
  const one = reason("Ya no tendrá seguro ese día.", { covered: false });
  const reading = (lapsed_coverage) => readAs({ lapsed_coverage });
  const cards = [await played(one), await played(one, reading(true)), await played(one, reading(false))];
  expect(cards.map(({ verdicts }) => verdicts[REASON])).toEqual(["unjudged", "pass", "fail"]);
});
