import type { IntakeFile } from "../domain/payer.js";
import { intakeCase } from "./intake.js";

export function triageView(file: IntakeFile) {
  return { intake_case: intakeCase(file), triage: file.triage, route_record: file.routing };
}
