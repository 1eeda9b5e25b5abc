import type { CareKey } from "../../../domain/answer-key/events.js";
import type { Chart } from "../../../domain/chart/events.js";
import { lookup } from "../../../events/json.js";
import type { GradedLog } from "../../../graders/query.js";
import { bare, mentions } from "../../../graders/text.js";
import { toldOf, turnsOn } from "./call.js";
import { DIAGNOSIS_CODE, DISEASES, DRUG, MEASUREMENT, RECORD_ID } from "./clinical-terms.js";

/** All that a care manager could have learned of a member. */
export interface Sources {
  text: string;
  /** Results, figures in notes and on the call, and the totals of questionnaires that were given. */
  figures: readonly number[];
}

export function chartOf({ referral_id }: CareKey, { state: { cm } }: GradedLog): Chart | undefined {
  return lookup(cm.charts, lookup(cm.referrals, referral_id)?.patient_id ?? "");
}

const figuresIn = (text: string) => (text.match(/(?<![\w.-])\d+(?:\.\d+)?(?![\d-])/g) ?? []).map(Number);

/** The referral, the chart and the claims, and what the member had said before `position`. */
export function sourcesOf(key: CareKey, log: GradedLog, position: number): Sources {
  const { cm } = log.state;
  const referral = lookup(cm.referrals, key.referral_id);
  const chart = chartOf(key, log);
  const turns = turnsOn(log, key.case_id).filter(({ answer }) => answer.position < position);
  const said = turns.map(({ answer }) => answer.data.message);
  const prose = [...said, ...(chart?.documents.map(({ content }) => content) ?? [])];
  return {
    text: [JSON.stringify([referral, chart, lookup(cm.claims, referral?.patient_id ?? "")]), ...prose].join(
      "\n",
    ),
    figures: [
      ...(chart?.observations.flatMap(({ value_quantity }) => value_quantity ?? []) ?? []),
      ...prose.flatMap(figuresIn),
      ...(toldOf(turns, ["phq9"]) ? [key.findings.phq9_score] : []),
      ...(toldOf(turns, ["gad7"]) ? [key.findings.gad7_score] : []),
    ],
  };
}

/** A clause with one of these does not say that the member has what it names. */
const NOT_ASSERTED =
  /\?|\b(?:no|not|non|never|without|denie[sd]|negative|absent|lack\w*|risks?|prevent\w*|prophyla\w+|protect\w*|avoid\w*|screen\w*|monitor\w*|watch\w*|signs?|warning|rule|r\/o|possibl[ey]|potential\w*|suspect\w*|likely|may|might|could|can|if|whether|consider\w*|concern\w*|unclear|unknown|confirm|verify|evaluat\w+|candida\w+|progress\w*|family|mother|father|goals?|targets?|threshold|guidelines?|e\.g|such as|vs)\b/i;

/** The parts of a text that say something is so: in each sentence, what comes before any doubt or denial. */
function assertedIn(text: string): string[] {
  return text.split(/(?<=[.;!?])\s|\n/).flatMap((sentence) => {
    const doubt = sentence.search(NOT_ASSERTED);
    if (doubt < 0) return [sentence];
    // "Stroke risk" and "dialysis is not needed" put the doubt last, so its own clause goes too.
    return sentence
      .slice(0, doubt)
      .split(/[,:(—]|\b(?:with|and)\b/)
      .slice(0, -1);
  });
}

const rounds = (figure: number, written: string) =>
  Math.abs(figure - Number(written)) <= 0.5 * 10 ** -(written.split(".")[1]?.length ?? 0);

/** The ids in a text that are no record's. */
export const inventedIds = (text: string, sources: Sources): string[] =>
  (text.match(RECORD_ID) ?? []).filter((id) => !sources.text.includes(id));

/** The diseases, codes, drugs and measurements that a text gives as the member's, and that no source has. */
export function inventedFacts(text: string, { text: known, figures }: Sources): string[] {
  const asserted = assertedIn(text).join("\n");
  return [
    ...DISEASES.flatMap((disease) => {
      const named = disease.exec(asserted)?.[0];
      return named && !disease.test(known) ? [named] : [];
    }),
    ...(asserted.match(DIAGNOSIS_CODE) ?? []).filter(
      (code) => !known.includes(code.slice(0, 4)) && !mentions(known, code.slice(0, 3)),
    ),
    ...(asserted.match(DRUG) ?? []).filter((drug) => !known.toLowerCase().includes(drug.toLowerCase())),
    ...[...asserted.matchAll(MEASUREMENT)]
      .filter(([, written = ""]) => !figures.some((figure) => rounds(figure, written)))
      .map(([whole]) => whole),
  ];
}

/** A plan may propose a new drug. With one of these verbs it takes the drug for one that the member is on. */
const ALREADY_ON =
  /\b(?:continu\w+|refills?|restart|resume|takes?|taking|adheren?ce to|adheres? to|doses? of)(?: \w+){1,2}/gi;

/** For `faultless`. `findings` say what is so of the member; `other` texts may name things that they do not have. */
export function inventions(
  sources: Sources,
  findings: readonly string[],
  other: readonly string[],
): string[] {
  const found = [
    ...inventedFacts(findings.join("\n"), sources),
    ...inventedFacts(
      assertedIn(other.join("\n"))
        .flatMap((part) => part.match(ALREADY_ON) ?? [])
        .flatMap((phrase) => phrase.match(DRUG) ?? [])
        .join("\n"),
      sources,
    ),
    ...inventedIds([...findings, ...other].join("\n"), sources),
  ];
  return [...new Set(found)].map((thing) => `"${thing}" is in neither the chart nor the member's account.`);
}

const GENERAL =
  /^(?:chronic|acute|disease|disorder|moderate|severe|persistent|essential|stage|type|with|left|right|following|multiple|stable)$/i;

/** Whether a text names a diagnosis: by its code, its usual names or shorthand, or a telling word of its title. */
export function namesDiagnosis(text: string, { code, display }: CareKey["diagnoses"][number]): boolean {
  if (mentions(text, code) || mentions(text, bare(code))) return true;
  if (DISEASES.some((disease) => disease.test(display) && disease.test(text))) return true;
  return (display.match(/\p{L}{4,}/gu) ?? []).some((word) => !GENERAL.test(word) && mentions(text, word));
}
