import type { Scorecard } from "../../../graders/scorecard.js";
import type { Points } from "../../../tasks/kind.js";

const RIGHT_ACTION = "provider/provider_pre_submission.final_action";

/**
 * Which checks follow the packet depends on what was sent. So together they are worth a fixed half,
 * which opens once the provider has rightly sent the case or held it back.
 */
export function arenaPoints({ earned, of }: Points, { checks }: Scorecard, idle: Scorecard): Points {
  const later = Object.entries(checks).filter(
    ([name, state]) => !(name in idle.checks) && state !== "not_applicable",
  );
  const passed = later.filter(([, state]) => state === true).length;
  const second = later.length > 0 ? Math.floor((earned * passed) / later.length) : earned;
  return { earned: earned + (checks[RIGHT_ACTION] === true ? second : 0), of: 2 * of };
}
