// Which trials decided a case but delivered no letter?
//   caselog grade RUN --grader examples/graders/decided-without-letter.ts
import { type Checks, fail, notApplicable, pass } from "caselog";

export default {
  letter_follows_decision({ work }) {
    const decisions = work.ofType("CaseDetermined");
    if (decisions.count() === 0) return notApplicable("No case was decided.");
    const untold = decisions.notFollowedBy(work.ofType("LetterDelivered"));
    return untold.count() > 0
      ? fail(`${untold.cases().join(", ")} was decided, and no letter was delivered.`, ...untold.all)
      : pass("A letter followed each decision.", ...decisions.all);
  },
} satisfies Checks;
