import type { Evolvers } from "../evolvers.js";
import type { PeopleState } from "../people.js";

export const evolveLateRecords: Evolvers<PeopleState, "person"> = {
  RecordAwaited(state, record) {
    state.awaited.push(record);
  },
};
