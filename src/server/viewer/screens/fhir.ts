import type { FhirState } from "../../../domain/fhir/events.js";
import type { Apps } from "./app.js";
import { form } from "./layouts.js";

export const fhirScreens: Apps<FhirState> = {
  fhir: {
    title: "FHIR record",
    showsResults: true,
    items: ({ answer, created }) => [
      {
        key: "work",
        title: "The agent's work",
        row: () => ({ created: created.length, answer }),
        open: () => [
          answer === null ? undefined : form("Answer", { answer }),
          ...created.map((resource) => form(`Created ${resource.resourceType}/${resource.id}`, resource)),
        ],
      },
    ],
  },
};
