import type { SharedEvolvers } from "../evolvers.js";

/** Set where an agent works each party. Ids then come from content, and only a hand-off moves the clock. */
export type Separable = { separated?: true | undefined };

export const evolveSeparation: SharedEvolvers<Separable, "payer", "provider"> = {
  PartiesSeparated(state) {
    state.separated = true;
  },
};
