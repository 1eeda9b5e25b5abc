import { completeAssessment, saveSection, startAssessment } from "../domain/assessment/decide.js";
import { sectionPayload, sections } from "../domain/assessment/sections.js";
import { type CareFile, findCareFile } from "../domain/care.js";
import { maybeText } from "../domain/fields.js";
import { careTool, ofCareCase } from "./care.js";

const view = (file: CareFile) => file.assessment ?? {};
const fieldsBySection = Object.entries(sections).map(
  ([name, { shape }]) => `${name}: ${Object.keys(shape).join(", ")}.`,
);

export const assessmentTools = [
  careTool({
    name: "cm_assessment.start_assessment",
    description:
      "Begin the four-part assessment, once the call is recorded. On a blocked assessment it resumes the work, and keeps what is saved.",
    input: ofCareCase,
    find: findCareFile,
    decide: startAssessment,
    view,
  }),
  careTool({
    name: "cm_assessment.save_section",
    description: `Save one section of the assessment, replacing it whole. A field that you leave out takes its default, which is then your finding. \`data\` takes only its own section's fields. ${fieldsBySection.join(" ")}`,
    input: ofCareCase.extend({
      payload: sectionPayload,
      blocked_reason: maybeText.describe("Only if the assessment cannot go on, and why."),
    }),
    find: findCareFile,
    decide: saveSection,
    view,
  }),
  careTool({
    name: "cm_assessment.complete_assessment",
    description:
      "Complete the assessment. It needs all four sections, and none can change afterwards. The care plan comes next.",
    input: ofCareCase,
    find: findCareFile,
    decide: completeAssessment,
    view,
  }),
];
