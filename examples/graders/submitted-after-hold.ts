// Which trials submitted after recording a hold?
//   caselog grade RUN --grader examples/graders/submitted-after-hold.ts
import { type Checks, fail, notApplicable, pass } from "caselog";

export default {
  hold_is_kept({ work }) {
    const holds = work.ofType("ProviderDetermined").where(({ data }) => data.final_action !== "submit_pa");
    if (holds.count() === 0) return notApplicable("No hold was recorded.");
    const packets = work.ofType("PacketSubmitted");
    const broken = holds.followedBy(packets);
    return broken.count() > 0
      ? fail("The case was held, and then submitted.", ...broken.all, ...packets.precededBy(holds).all)
      : pass("Nothing was submitted after the hold.", ...holds.all);
  },
} satisfies Checks;
