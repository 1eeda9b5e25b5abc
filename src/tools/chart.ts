import { z } from "zod";
import type { Chart } from "../domain/chart/events.js";
import { maybeText } from "../domain/fields.js";
import { findChart } from "../domain/provider.js";
import { parseDate } from "../domain/time.js";
import { lookup } from "../events/json.js";
import { chartSections, chartsByName, newestOrders, patientRow } from "../projections/chart.js";
import { offset, page, pageSections } from "./paging.js";
import { ofPatient, providerTool } from "./provider.js";

const search = z.object({
  query: maybeText.describe("Part of a name, patient id or member id. It does not search clinical text."),
  patient_id: maybeText,
  member_id: maybeText,
  first_name: maybeText,
  last_name: maybeText,
  dob: maybeText.describe("Date of birth, as YYYY-MM-DD."),
  limit: z.int().default(25),
  offset,
});

function matches({ patient }: Chart, filters: z.output<typeof search>): boolean {
  const { id, member_id, first_name, last_name, dob } = patient;
  const has = (text: string, part: string | null) =>
    !part || text.toLowerCase().includes(part.trim().toLowerCase());
  const equals = (text: string, wanted: string | null) => !wanted || text === wanted.trim();
  return (
    has(`${id} ${member_id} ${first_name} ${last_name}`, filters.query) &&
    has(first_name, filters.first_name) &&
    has(last_name, filters.last_name) &&
    equals(id, filters.patient_id) &&
    equals(member_id, filters.member_id) &&
    equals(dob, parseDate(filters.dob ?? "") ?? filters.dob)
  );
}

export const chartTools = [
  providerTool({
    name: "chart.search_patients",
    description:
      "Find patients of the clinic. All the filters that you give must match, and none gives everyone. Different patients can share a name, so check the date of birth. A request for prior authorization goes: find the patient, read the chart, open a case, fill in its forms, bundle the evidence, then submit it or hold it.",
    input: search,
    find: (state, filters) => chartsByName(state).filter((chart) => matches(chart, filters)),
    view(charts, { limit, offset: from }) {
      const { items } = page(charts.slice(from, from + Math.max(1, limit)).map(patientRow), 0);
      const end = from + items.length;
      return { items, total: charts.length, next_offset: end < charts.length ? end : null };
    },
  }),
  providerTool({
    name: "chart.get_patient_chart_by_patient",
    description:
      "Read a patient's chart: coverage, visits, conditions, results, drugs, orders, and under `summaries` the full text of each clinical document. If next_offset is not null, there is more: call again with it.",
    input: ofPatient.extend({ offset }),
    find: (state, args) => lookup(state.charts, args.patient_id) ?? findChart(state, args),
    view: (chart, args, state) => ({
      patient: chart.patient,
      coverage: chart.coverage,
      ...pageSections(chartSections(chart, state), args.offset),
      service_request: null,
      raw_artifacts: [],
    }),
  }),
  providerTool({
    name: "chart.list_candidate_orders",
    description:
      "List the orders already on file for a patient, newest first. A new referral has none until you open its case.",
    input: ofPatient.extend({ offset }),
    find: (state, { patient_id }) => lookup(state.charts, patient_id),
    view: (chart, args) => page(chart ? newestOrders(chart) : [], args.offset),
  }),
];
