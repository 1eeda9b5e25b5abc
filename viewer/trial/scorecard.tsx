import { useEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../parts/states.js";
import { Mark } from "../parts/verdict.js";
import { StateLink } from "../router.js";
import type { Card, CheckResult } from "../shapes.js";
import { named } from "../text.js";
import { atEvidence, isFailed, isUnjudged } from "./checks.js";

const MOST_STAGES = 24;

const BASES = {
  stored: null,
  provisional: "Graded as the trial stands now. This grade is not stored.",
  original: "As chi-Bench published it. Its scorecards give no reasons or evidence.",
};

function Check({ check, chosen }: { check: CheckResult; chosen: boolean }) {
  const { name, verdict, reason, advisory } = check;
  return (
    <li>
      <StateLink class="check" state={atEvidence(check)} aria-current={chosen}>
        <Mark verdict={verdict} />
        <span>
          <code>{name}</code>
          {advisory && <span class="term">advisory</span>}
          {reason && <span class="reason">{reason}</span>}
        </span>
      </StateLink>
    </li>
  );
}

function Stage({ stage, checks, chosen }: { stage: string; checks: CheckResult[]; chosen?: string }) {
  const [opened, setOpened] = useState(
    checks.some((check) => check.name === chosen && !isFailed(check) && !isUnjudged(check)),
  );
  const counted = checks.filter(({ verdict, advisory }) => verdict !== "not_applicable" && !advisory);
  const failed = checks.filter(isFailed).length;
  const unjudged = checks.filter(isUnjudged).length;
  return (
    <details open={opened} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>
        <Mark
          verdict={
            failed > 0 ? "fail" : unjudged > 0 ? "unjudged" : counted.length > 0 ? "pass" : "not_applicable"
          }
        />
        <span>{stage}</span>
        <span class="muted">
          {counted.length > 0 ? `${counted.length - failed - unjudged} of ${counted.length}` : "not scored"}
        </span>
      </summary>
      <ul>
        {opened &&
          checks.map((check) => <Check key={check.name} check={check} chosen={check.name === chosen} />)}
      </ul>
    </details>
  );
}

export function Scorecard({ card, chosen }: { card: Card | null; chosen?: string }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  if (!card)
    return (
      <Notice title="No scorecard">
        <p>This trial has no answer key, and no grade came with it.</p>
      </Notice>
    );
  const failed = card.checks.filter(isFailed);
  const unjudged = card.checks.filter(isUnjudged);
  const stages = new Map<string, CheckResult[]>();
  // A marathon has every stage of every case, so its checks are listed by case.
  const byCase = new Set(card.checks.map(({ stage }) => stage)).size > MOST_STAGES;
  for (const check of card.checks) {
    const stage = byCase ? check.stage.replace(/\/.*/, "") : named(check.stage);
    stages.set(stage, [...(stages.get(stage) ?? []), check]);
  }
  return (
    <div class="scorecard" ref={list}>
      {BASES[card.basis] && <p class="aside">{BASES[card.basis]}</p>}
      {failed.length > 0 && (
        <section aria-label="Failed checks">
          <h3>
            Failed <span class="count">{failed.length}</span>
          </h3>
          <ul>
            {failed.map((check) => (
              <Check key={check.name} check={check} chosen={check.name === chosen} />
            ))}
          </ul>
        </section>
      )}
      {unjudged.length > 0 && (
        <section aria-label="Unjudged checks">
          <h3>
            Unjudged <span class="count">{unjudged.length}</span>
          </h3>
          <p class="aside">These rest on words that no model has read. {card.settle}</p>
          <ul>
            {unjudged.map((check) => (
              <Check key={check.name} check={check} chosen={check.name === chosen} />
            ))}
          </ul>
        </section>
      )}
      <section aria-label="All checks">
        <h3>
          All checks <span class="count">{card.checks.length}</span>
        </h3>
        {Array.from(stages, ([stage, checks]) => (
          <Stage key={stage} stage={stage} checks={checks} chosen={chosen} />
        ))}
      </section>
    </div>
  );
}

/** The chosen check, over the app that shows its evidence. */
export function Finding({ check, at }: { check: CheckResult; at: number }) {
  return (
    <aside class={`finding ${check.verdict}`} aria-label="Chosen check">
      <Mark verdict={check.verdict} />
      <div>
        <code>{check.name}</code>
        {check.reason && <p>{check.reason}</p>}
        <p class="evidence">
          {check.evidence.length === 0 ? "It cites no event, so this is how the trial ended." : "Evidence:"}
          {check.evidence.map((position) => (
            <StateLink key={position} state={atEvidence(check, position)} aria-current={position === at}>
              event {position}
            </StateLink>
          ))}
        </p>
      </div>
      <StateLink class="close" state={{ check: undefined }} aria-label="Close the check">
        ✕
      </StateLink>
    </aside>
  );
}
