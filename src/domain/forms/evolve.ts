import { type Evolvers, inCase } from "../evolvers.js";
import type { ProviderState } from "../provider.js";

export const evolveForms: Evolvers<ProviderState, "provider"> = {
  RequirementsPublished(state, requirements) {
    state.requirements[requirements.procedure_code] = requirements;
  },
  FormAnswered: inCase((file, response) => {
    file.responses.push(response);
    Object.assign(file.answers, response.answers);
  }),
};
