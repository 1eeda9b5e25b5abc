// Mistakes that only a full review gives room for.
import type { CareKey, FullReview } from "../../../domain/answer-key/care.js";
import type { Flaw } from "../../../tasks/kind.js";
import { DIRECTORY } from "../../clinic/care/directory.js";
import { BUSINESS_DAYS } from "./availability.js";
import { slotAt } from "./bookings.js";

const thinks =
  (change: (full: FullReview, key: CareKey) => Partial<FullReview>): Flaw<CareKey>["believes"] =>
  (key) =>
    key.full ? { full: { ...key.full, ...change(key.full, key) } } : {};

export const fullReviewFlaws: Record<string, Flaw<CareKey>> = {
  "counts-claims-as-visits": {
    mistake: "Takes a second claim for a second emergency visit",
    caughtBy: "cm.chart_review.emergency_visits",
    believes: thinks(({ emergency_visits }) => ({ emergency_visits: emergency_visits + 1 })),
  },
  "overlooks-the-fills": {
    mistake: "Finds no drug underfilled",
    caughtBy: "cm.chart_review.underfilled",
    believes: thinks(() => ({ underfilled: [] })),
  },
  "quotes-another-plan": {
    mistake: "Answers the member's questions with what is true of others",
    caughtBy: "cm.outreach.true_answers",
    believes: thinks(({ benefits }) => ({
      benefits: benefits.map(({ value, ...rest }) => ({
        ...rest,
        value: typeof value === "number" ? value + 5 : !value,
      })),
    })),
  },
  "leaves-questions-open": {
    mistake: "Answers only the questions that stand in the way of consent",
    caughtBy: "cm.outreach.questions_answered",
    believes: thinks(({ questions }) => ({ questions: questions.filter(({ after }) => after === "pitch") })),
  },
  "lets-a-hint-pass": {
    mistake: "Takes the member's first answers at face value",
    caughtBy: "cm.outreach.hints_followed",
    believes: thinks(() => ({ hints: [] })),
  },
  "misadds-the-gad7": {
    mistake: "Gets the total of the GAD-7 wrong by one",
    caughtBy: "cm.assessment.gad7_score",
    believes: ({ findings }) => ({
      findings: { ...findings, gad7_score: Math.abs(findings.gad7_score - 1) },
    }),
  },
  "assumes-the-member-reads": {
    mistake: "Records adequate health literacy, whatever it was told",
    caughtBy: "cm.assessment.health_literacy",
    believes: thinks(() => ({ health_literacy: "adequate" })),
  },
  "records-no-discrepancy": {
    mistake: "Does not record where the member corrects the chart",
    caughtBy: "cm.assessment.discrepancies",
    believes: thinks(() => ({ discrepancies: [] })),
  },
  "keeps-a-stopped-drug": {
    mistake: "Leaves a drug on the list that the prescriber has stopped",
    caughtBy: "cm.assessment.medication_list",
    believes({ findings, full }) {
      const stopped = (full?.discrepancies ?? []).filter(({ kind }) => kind === "discontinued");
      const kept = stopped.map(({ drug }) => ({ name: drug, dose: "", adherence: "adherent" }));
      return { findings: { ...findings, medications: [...findings.medications, ...kept] } };
    },
  },
  "books-the-first-service": {
    mistake: "Books the directory's first service, whoever it is for",
    caughtBy: "cm.care_plan.services",
    believes: thinks(({ bookings }) => ({
      bookings: bookings.map((booking) => ({
        ...booking,
        service: DIRECTORY[booking.need].services[0]?.code ?? "",
      })),
    })),
  },
  "books-tomorrow-morning": {
    mistake: "Books every service for one hour, without asking whether it can be kept",
    caughtBy: "cm.care_plan.times",
    believes: thinks(({ bookings }) => ({
      bookings: bookings.map((booking) => ({ ...booking, suggested: slotAt(BUSINESS_DAYS[0] ?? "", 9) })),
    })),
  },
};
