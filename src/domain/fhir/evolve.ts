import { evolveCharts } from "../chart/evolve.js";
import type { Evolvers } from "../evolvers.js";
import type { ProviderState } from "../provider.js";

export const evolveFhir: Evolvers<ProviderState, "provider"> = {
  PatientsLoaded(state, { patients }, time) {
    for (const registered of patients) evolveCharts.PatientRegistered?.(state, registered, time);
  },
  ResourcesLoaded(state, { shelves }) {
    state.fhir.loaded.push(shelves);
  },
  ResourceCreated(state, { resource }) {
    state.fhir.created.push(resource);
  },
  AnswerGiven(state, { answer }) {
    state.fhir.answer = answer;
  },
};
