import { Console } from "node:console";
import type { Engine } from "../../engine/engine.js";
import { verdictStates } from "../../graders/verdict.js";
import { applyGrader, loadGrader, type OwnScorecard } from "../../scoring/own-grading.js";
import type { Common } from "../options.js";
import { grounds } from "../scorecard.js";
import { oneLine, plural, print, table } from "../terminal.js";

const ROWS_SHOWN = 40;

export async function gradeOwn(
  engine: Engine,
  trials: string[],
  path: string,
  options: Common,
): Promise<void> {
  const cards: OwnScorecard[] = [];
  const { console: ours } = globalThis;
  // What a grader prints must not get into the JSON.
  globalThis.console = new Console(process.stderr);
  try {
    const grader = await loadGrader(path);
    for (const id of trials) cards.push(await applyGrader(engine, id, grader));
  } finally {
    globalThis.console = ours;
  }
  print(options, cards, () => describe(cards, path));
}

function listing(title: string, rows: string[][]) {
  const more = rows.length - ROWS_SHOWN;
  const rest = more > 0 ? `\n… and ${more} more, which --json gives.` : "";
  return rows.length > 0 && `${title}\n${table(rows.slice(0, ROWS_SHOWN).map((row) => ["", ...row]))}${rest}`;
}

function describe(cards: OwnScorecard[], path: string): string {
  const checks = [...new Set(cards.flatMap(({ verdicts }) => Object.keys(verdicts)))];
  const counts = checks.map((check) => [
    check,
    ...verdictStates.map((state) => cards.filter(({ verdicts }) => verdicts[check] === state).length),
  ]);
  const row = (card: OwnScorecard, check: string, verdict: string) => [
    card.trial,
    oneLine(card.task, 32),
    check,
    verdict,
    oneLine(grounds({ reason: card.reasons[check] ?? null, evidence: card.evidence[check] ?? [] }), 200),
  ];
  const changed = cards.flatMap((card) =>
    card.changes
      .filter(({ from }) => from !== null)
      .map(({ check, from, to, since }) =>
        row(card, check, `${from}${since === "official" ? " (official)" : ""} -> ${to ?? "gone"}`),
      ),
  );
  const findings = cards.flatMap((card) =>
    Object.entries(card.verdicts)
      .filter(([, state]) => cards.length === 1 || state === "fail" || state === "error")
      .map(([check, state]) => row(card, check, card.lost_calls > 0 ? `${state}*` : state)),
  );
  const fresh = cards.flatMap(({ changes }) => changes.filter(({ from }) => from === null)).length;
  const caught = cards.filter((card) => card.official_reward === 1 && card.failed_checks.length > 0).length;
  return [
    table([["CHECK", "PASS", "FAIL", "N/A", "ERROR", "UNJUDGED"], ...counts]),
    listing(cards.length === 1 ? "Verdicts" : "Failures and errors", findings),
    findings.some(([, , , verdict]) => verdict?.endsWith("*")) &&
      "* Some of the recording's calls could not be executed here, so the log may lack what the agent did.",
    listing("Verdicts that changed", changed),
    [
      `${path} graded ${plural(cards.length, "trial")}: ${plural(fresh, "new verdict")}, ${changed.length} changed.`,
      caught > 0 && `It fails ${plural(caught, "trial")} that passed officially.`,
      "Official scores are as they were.",
    ]
      .filter(Boolean)
      .join(" "),
  ]
    .filter(Boolean)
    .join("\n\n");
}
