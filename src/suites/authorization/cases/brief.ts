import type { Finding } from "../../../domain/review/events.js";
import type { Difficulty } from "../../../engine/task.js";
import type { Variant } from "../../../tasks/level.js";
import type { TrapName } from "./traps.js";

/** What a story is to be like. The policy, the person and the evidence are drawn to fit. */
export interface Brief extends Partial<Variant> {
  finding: Finding;
  difficulty: Difficulty;
  trap?: TrapName;
  lapsed_cover?: boolean;
  gold_card?: boolean;
  /** More units than the policy allows, or a second line. */
  extra?: "units" | "add_on";
  /** If the policy is met, every line can be approved as it stands. */
  clean?: boolean;
  /** The clinic chooses what to send, so each value must follow from one document. */
  sent_in_part?: boolean;
  /** The clinic must be able to win the case, so its twin differs in which document was not sent. */
  winnable?: boolean;
  /** A notice in the chart may change the date of service, or the member's state or group. */
  notices?: boolean;
  today?: string;
  /** The date of service. */
  date?: string;
}
