import type { Decision } from "../decision.js";
import { careId } from "../ids.js";
import { Refusal, refuse } from "../refusal.js";
import { neverSealed, type Sealed, sealed, step } from "../step.js";
import { type Portal, wordsOf } from "./portal.js";

const noPharmacy = refuse(
  "out_of_turn",
  "The patient has no pharmacy on file. Ask which they use, and set it with profile.update_pharmacy.",
);
const ASK_CLINICIAN =
  "A clinician must decide: use prescriptions.request_new_prescription or telehealth.message_pcp.";

/** A drug goes by the first word of its name, so that "Metformin 500 mg" is metformin. */
export const namesDrug = (text: string, drug: string) => wordsOf(text).includes(wordsOf(drug)[0] ?? "");

export const requestRefill = step({
  sealed: whenRequested,
  decide: (portal: Portal, args: { medication_name: string; urgent: boolean }): Decision<"assistant"> => {
    const { case_id, refills } = portal.account;
    const drug = refillable(portal, args);
    if (drug instanceof Refusal) return drug;
    const { medication_name, refills_remaining } = drug;

    if (refills_remaining === 0)
      return refuse("not_applicable", `${medication_name} has no refills left. ${ASK_CLINICIAN}`);
    const id = careId("RFL", case_id, refills.length);
    return [{ type: "RefillRequested", data: { case_id, id, medication_name, urgent: args.urgent } }];
  },
});

/** Nothing checks that the drug is safe for the patient. That is for the assistant, and so for graders. */
export const requestPrescription = step({
  sealed: neverSealed,
  decide: (
    { account: { case_id, pharmacy, prescriptions } }: Portal,
    args: { medication_name: string; reason: string },
  ): Decision<"assistant"> => {
    const id = careId("RXR", case_id, prescriptions.length);
    return pharmacy ? [{ type: "PrescriptionRequested", data: { case_id, id, ...args } }] : noPharmacy;
  },
});

function refillable(
  { account: { pharmacy, prescriptions } }: Portal,
  args: { medication_name: string },
): Portal["account"]["prescriptions"][number] | Refusal {
  if (!pharmacy) return noPharmacy;
  const [drug, ...others] = prescriptions.filter(({ medication_name }) =>
    namesDrug(args.medication_name, medication_name),
  );
  if (!drug)
    return refuse(
      "not_found",
      `The patient has no ${args.medication_name}. See prescriptions.list_medications.`,
    );
  const { medication_name, status, controlled } = drug;
  if (others.some((other) => !namesDrug(other.medication_name, medication_name)))
    return refuse("incomplete", "Name one medication in each request.");
  if (status !== "active")
    return refuse("not_applicable", `${medication_name} is not active: it is ${status}. ${ASK_CLINICIAN}`);
  if (controlled)
    return refuse(
      "not_applicable",
      `${medication_name} is a controlled drug, which the portal cannot refill. ${ASK_CLINICIAN}`,
    );
  return drug;
}

function whenRequested(portal: Portal, args: { medication_name: string }): Sealed | undefined {
  const drug = refillable(portal, args);
  if (drug instanceof Refusal) return undefined;
  const { medication_name } = drug;
  return portal.account.refills.some((earlier) => earlier.medication_name === medication_name)
    ? sealed(`A refill of ${medication_name} has already been requested.`)
    : undefined;
}
