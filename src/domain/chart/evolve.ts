import { lookup } from "../../events/json.js";
import { type Evolvers, type SharedEvolvers, upsert } from "../evolvers.js";
import type { Chart } from "./events.js";

type HasCharts = { charts: Record<string, Chart> };

function addTo<Entry extends { id: string; patient_id: string }>(section: (chart: Chart) => Entry[]) {
  return (state: HasCharts, entry: Entry) => {
    const chart = lookup(state.charts, entry.patient_id);
    if (chart) section(chart).push(entry);
  };
}

export const evolveCharts: SharedEvolvers<HasCharts, "provider", "cm"> = {
  PatientRegistered(state, registered) {
    state.charts[registered.patient.id] = {
      ...registered,
      encounters: [],
      conditions: [],
      observations: [],
      procedures: [],
      medications: [],
      allergies: [],
      orders: [],
      documents: [],
    };
  },
  EncounterRecorded: addTo((chart) => chart.encounters),
  ConditionRecorded: addTo((chart) => chart.conditions),
  ObservationRecorded: addTo((chart) => chart.observations),
  ProcedureRecorded: addTo((chart) => chart.procedures),
  MedicationRecorded: addTo((chart) => chart.medications),
  AllergyRecorded: addTo((chart) => chart.allergies),
  DocumentFiled: addTo((chart) => chart.documents),
};

export const evolveOrders: Evolvers<HasCharts, "provider"> = {
  OrderPlaced(state, order) {
    upsert(lookup(state.charts, order.patient_id)?.orders ?? [], order);
  },
  // A line update at submission changes the order's diagnoses.
  PacketSubmitted(state, { order }) {
    upsert(lookup(state.charts, order.patient_id)?.orders ?? [], order);
  },
};
