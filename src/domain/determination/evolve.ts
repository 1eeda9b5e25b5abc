import { type Evolvers, inCase } from "../evolvers.js";
import type { PayerState } from "../payer.js";

export const evolveDetermination: Evolvers<PayerState, "payer"> = {
  CaseDetermined: inCase((file, determination) => {
    file.determination = determination;
    file.rulings.push(determination.final_decision);
  }),
  DenialReversed: inCase((file) => {
    file.rulings.push("approved");
  }),
};
