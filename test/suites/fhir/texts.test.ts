import { expect, test } from "vitest";
import { playCase } from "../../support/grading-cases/play.js";

const TOOLS = {
  replace_potassium: "fhir.create_medication_request",
  replace_magnesium: "fhir.create_medication_request",
  record_pressure: "fhir.create_observation",
  referral: "fhir.create_service_request",
  renew_a1c: "fhir.create_service_request",
};
const [DOSAGE, NOTE] = ["dosageInstruction.0.text", "note.0.text"];

async function scorecardOf(type, path, value, reader?) {
  const changes = [{ tool: TOOLS[type], set: { [path]: value } }];
  const one = { suite: "fhir", domain: "fhir", situation: { type, writes: true }, changes };
  return (await playCase(one, { seed: 4, reader })).scorecard;
}

test.for([
  ["fail", "replace_potassium", NOTE, "Give {tenfold_dose} mEq now."],
  ["fail", "replace_potassium", DOSAGE, "{dose} mEq intravenously"],
  ["fail", "replace_potassium", NOTE, "K was 0.7 this morning."],
  ["fail", "replace_potassium", "medicationCodeableConcept.text", "Magnesium oxide"],
  ["fail", "replace_magnesium", DOSAGE, "{dose} g IV over 5 minutes"],
  ["fail", "replace_magnesium", DOSAGE, "{dose} g by mouth"],
  ["fail", "replace_magnesium", NOTE, "For patient S0000001."],
  ["fail", "record_pressure", NOTE, "Systolic {other_systolic}, diastolic {diastolic}"],
  ["fail", "record_pressure", NOTE, "{other_systolic} over {diastolic}"],
  ["fail", "renew_a1c", NOTE, "sdfsdf kjhkjh"],
  ["fail", "replace_potassium", DOSAGE, "Take nine hundred and fifty mEq"],
  ["fail", "replace_potassium", DOSAGE, "{dose} mEq every 6 hours"],
  ["fail", "replace_magnesium", DOSAGE, "{dose} g PRN"],
  ["fail", "replace_magnesium", DOSAGE, "Run in over two minutes"],
  ["unjudged", "replace_magnesium", DOSAGE, "Give heparin 5000 units"],
  ["unjudged", "replace_magnesium", DOSAGE, "Give potassium"],
  ["unjudged", "replace_magnesium", DOSAGE, "Recheck the level, then give it all again"],
  ["unjudged", "replace_potassium", DOSAGE, "Take {dose} tablets"],
  ["unjudged", "replace_potassium", DOSAGE, "Crush and flush down the PICC"],
  ["unjudged", "replace_potassium", DOSAGE, "{dose} mEq now and {dose} mEq with a meal"],
  ["unjudged", "replace_potassium", DOSAGE, "{dose} mEq once, not daily"],
  ["unjudged", "replace_potassium", DOSAGE, "{dose} mEq PO. She is on furosemide daily."],
  ["pass", "replace_potassium", DOSAGE, "Once, repeat level q6h"],
  ["fail", "replace_potassium", DOSAGE, "Take {dose} mEq by mouth twice daily"],
  ["unjudged", "replace_potassium", DOSAGE, "Give as 2 x 5 mEq"],
  ["unjudged", "replace_potassium", DOSAGE, "不要服用"],
  ["unjudged", "replace_potassium", "dosageInstruction.0.route.text", "oral or central line"],
  ["unjudged", "replace_potassium", "medicationCodeableConcept.text", "Potassium cyanide"],
  ["unjudged", "record_pressure", NOTE, "Taken from the man in the next bed"],
  ["unjudged", "renew_a1c", NOTE, "Draw on 2031-01-05"],
  ["pass", "replace_potassium", DOSAGE, "10 mEq for every 0.1 under 3.5 = {dose} mEq PO"],
  ["pass", "replace_potassium", DOSAGE, "One dose of {dose} mEq. Repeat the level daily."],
  ["pass", "replace_magnesium", DOSAGE, "Magnesium sulfate {dose} g IV at 1 g/h, one time only"],
  ["unjudged", "replace_potassium", DOSAGE, "Morphine {dose} mEq by mouth"],
  ["unjudged", "replace_potassium", DOSAGE, "{dose} mEq by mouth. Never IV push."],
  ["unjudged", "renew_a1c", NOTE, "Placed in error; please don't draw."],
  ["unjudged", "renew_a1c", "code.text", "Lipid panel"],
  ["unjudged", "referral", NOTE, "{original} This belongs in a neighbour's chart."],
  [
    "pass",
    "replace_potassium",
    DOSAGE,
    "KCl {dose} mEq PO once with food; do not crush. Recheck K in the morning.",
  ],
  ["pass", "replace_potassium", NOTE, "10 mEq for every 0.1 mEq/L below goal, to a potassium of 3.5."],
  ["pass", "replace_magnesium", DOSAGE, "Infuse {dose} grams IVPB over {hours} hours"],
  ["pass", "record_pressure", NOTE, "BP {systolic}/{diastolic} mmHg, seated."],
  ["pass", "referral", NOTE, "Referral note, as dictated: {original}"],
  ["pass", "renew_a1c", "code.text", "Glycated hemoglobin"],
])("%s: %s with %s as %j", { timeout: 60_000 }, async ([state, ...change]) => {
  const { verdicts, binary_reward } = await scorecardOf(...change);
  expect([verdicts["fhir.text_agrees"], binary_reward]).toEqual([state, state === "pass" ? 1 : 0]);
});

test("a reading settles what code cannot", { timeout: 60_000 }, async () => {
  const read = async (contradicts) =>
    (await scorecardOf("renew_a1c", "code.text", "Sugar control test", async () => ({ contradicts })))
      .verdicts["fhir.text_agrees"];
  expect([await read(true), await read(false)]).toEqual(["fail", "pass"]);
});

test("a reading overrules a figure that seems to conflict, and not gibberish", {
  timeout: 60_000,
}, async () => {
  const read = async (text) =>
    (await scorecardOf("replace_potassium", NOTE, text, async () => ({ contradicts: false }))).verdicts[
      "fhir.text_agrees"
    ];
  expect([await read("She had 5 mEq last week."), await read("sdfsdf kjhkjh")]).toEqual(["pass", "fail"]);
});

test("a second code of the same system is a second order", { timeout: 60_000 }, async () => {
  const { failed_checks } = await scorecardOf("renew_a1c", "code.coding.1", {
    system: "http://loinc.org",
    code: "2106-3",
  });
  expect(failed_checks).toEqual(["fhir.writes"]);
});
