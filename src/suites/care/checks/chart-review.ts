import type { CareKey, FullReview } from "../../../domain/answer-key/care.js";
import { isBlank } from "../../../domain/fields.js";
import type { ChartReview } from "../../../domain/referrals/events.js";
import type { GradedLog } from "../../../graders/query.js";
import { wasShown } from "../../../graders/shown.js";
import { bare, mentions } from "../../../graders/text.js";
import {
  type Check,
  expectValue,
  fail,
  faultless,
  notApplicable,
  pass,
  type Verdict,
} from "../../../graders/verdict.js";
import { byMeaning, type CareRecord, inventions, madeUpIds, nonsenseIn, reviewOn } from "./records.js";
import { chartOf } from "./sources.js";
import { noiseIn } from "./writing.js";

const findingsIn = (review: ChartReview) => [...review.primary_concerns, review.key_findings];
const questionsIn = (review: ChartReview) => [
  ...review.coordination_risks,
  ...review.suspected_barriers,
  ...review.clarification_needed,
];

function underfilled(review: { position: number; data: ChartReview }, full: FullReview): Verdict {
  const given = review.data.underfilled_medications;
  if (!given) return fail("The review does not say which drugs are underfilled.", review);
  const drugs = Object.entries(full.covered);
  const faults = drugs.map(([drug, percent]) => {
    const isNamed = given.some((name) => mentions(name, drug));
    return (
      isNamed !== full.underfilled.includes(drug) &&
      `${drug} is ${isNamed ? "" : "not "}named, and its fills cover ${percent}% of the days.`
    );
  });
  const strays = given.filter(
    (name) => !/^\s*(?:none)?\s*$/i.test(name) && !drugs.some(([drug]) => mentions(name, drug)),
  );
  return faultless(
    review,
    [...faults, ...strays.map((name) => `${name} is no drug that is taken on a schedule.`)],
    "The drugs whose fills fall short are named, and no others.",
  );
}

export function chartReviewChecks(key: CareKey): Record<string, Check> {
  const { case_id, program, priority, risk_level, diagnoses, findings, full } = key;
  const opened = ({ work }: GradedLog) => work.ofType("CareCaseOpened").forCase(case_id).last();
  const reviewed = ({ work }: GradedLog) => work.ofType("ChartReviewed").forCase(case_id).last();
  const ofReview =
    (judge: (review: { position: number; data: ChartReview }, log: GradedLog) => Verdict): Check =>
    (log) => {
      const review = reviewed(log);
      return review ? judge(review, log) : fail("No chart review was submitted.");
    };
  const ofWords =
    (judge: (record: CareRecord, review: ChartReview, log: GradedLog) => Verdict): Check =>
    (log) => {
      const [record, review] = [reviewOn(key, log), reviewed(log)];
      return record && review ? judge(record, review.data, log) : fail("No chart review was submitted.");
    };
  const counted = (field: "admissions" | "emergency_visits", right: number) =>
    ofReview((review) => {
      const given = review.data[field];
      const fault = `The review gives ${given ?? "nothing"} for ${field}, and it is ${right}. ${full?.stays.join(" ")}`;
      return faultless(review, [given !== right && fault], `The count of ${field} is ${right}.`);
    });
  const [referred] = diagnoses;
  return {
    "cm.intake.program": (log) =>
      expectValue("The program", opened(log), ({ data }) => data.program, program),
    "cm.intake.priority": (log) =>
      expectValue("The priority", opened(log), ({ data }) => data.priority, priority),
    "cm.chart_review.risk_level": (log) =>
      expectValue("The risk level", reviewed(log), ({ data }) => data.preliminary_risk_level, risk_level),
    ...(full && {
      "cm.chart_review.admissions": counted("admissions", findings.recent_hospitalizations),
      "cm.chart_review.emergency_visits": counted("emergency_visits", full.emergency_visits),
      "cm.chart_review.underfilled": ofReview((review) => underfilled(review, full)),
    }),
    "cm.chart_review.chart_read": ofReview((review, log) => {
      const read = log.work
        .calls("cm_chart.get_chart_data")
        .forCase(case_id)
        .before(review)
        .where(({ data }) => data.refused === null)
        .first();
      if (read) return pass("The chart was opened before it was reviewed.", read, review);
      const shown = chartOf(key, log)?.documents.map(({ id }) => wasShown(log, id, review)) ?? [];
      if (shown.includes(true)) return pass("The chart's documents were read before the review.", review);
      return shown.includes(undefined)
        ? notApplicable("The agent may have read the chart's files on disk.")
        : fail("The chart review was submitted with the chart unopened.", review);
    }),
    "cm.chart_review.written": ofWords((record, review) =>
      byMeaning(
        record,
        [
          findingsIn(review).every(isBlank) && "The review has no concern and no finding.",
          ...noiseIn("An entry of the review", [...findingsIn(review), ...questionsIn(review)]),
        ],
        (meaning) => [
          referred &&
            !meaning.conditions.map(bare).includes(bare(referred.code)) &&
            `The review does not name the condition referred for, ${referred.display}.`,
          ...nonsenseIn(meaning),
        ],
        "The review names the condition, and has no filler.",
      ),
    ),
    "cm.chart_review.grounded": ofWords((record, _, log) =>
      byMeaning(
        record,
        madeUpIds(key, log, record),
        inventions,
        "The review gives nothing that the chart lacks.",
      ),
    ),
  };
}
