import type { Chart } from "../domain/chart/events.js";
import { fullName } from "../domain/directory/events.js";
import type { ProviderState } from "../domain/provider.js";
import { withLoaded } from "./fhir/chart.js";

export const newestOrders = (chart: Chart) => chart.orders.toReversed();

export function patientRow(chart: Chart) {
  const { patient, coverage, orders } = chart;
  return {
    ...patient,
    patient_name: fullName(patient),
    coverage,
    order_count: orders.length,
    recent_orders: newestOrders(chart).slice(0, 5),
  };
}

const sortKey = ({ patient }: Chart) =>
  `${patient.last_name}\0${patient.first_name}\0${patient.id}`.toLowerCase();

export function chartsByName(state: ProviderState): Chart[] {
  return Object.values(state.charts).sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
}

export function chartSections(chart: Chart, state: ProviderState) {
  const { encounters, conditions, observations, procedures, medications, allergies, orders, documents } =
    withLoaded(chart, state);
  const prior_auth_history = Object.values(state.cases)
    .map((file) => file.case)
    .filter(({ patient_id }) => patient_id === chart.patient.id);
  return {
    encounters,
    conditions,
    observations,
    procedures,
    medications,
    allergies,
    orders,
    prior_auth_history,
    summaries: documents,
  };
}
