import { FHIR_DOMAIN } from "../domain/fhir/events.js";
import type { WorldState } from "../domain/state.js";
import { caseSides, type Side } from "../domain/trial/events.js";
import type { JsonObject } from "../events/json.js";
import { assessmentTools } from "./assessment.js";
import { carePlanTools } from "./care-plan.js";
import { caseTools } from "./cases.js";
import { chartTools } from "./chart.js";
import { determinationTools } from "./determination.js";
import { documentTools } from "./documents.js";
import { fhirTools, offeredFhirTools, readOnlyRequest } from "./fhir/tools.js";
import { formTools } from "./forms.js";
import { intakeTools } from "./intake.js";
import { letterTools } from "./letters.js";
import { outreachTools } from "./outreach.js";
import type { OwnSuite } from "./own-suite.js";
import { p2pTools } from "./p2p.js";
import { assistantTools } from "./patient/tools.js";
import { peopleTools } from "./people.js";
import { providerP2PTools } from "./provider-p2p.js";
import { referralTools } from "./referrals.js";
import { reviewTools } from "./review.js";
import { shiftTools } from "./shift.js";
import { submissionTools } from "./submission.js";
import type { Tool } from "./tool.js";
import { triageTools } from "./triage.js";
import { workspaceTools } from "./workspace.js";

type Toolboxes = { [S in Side]: Tool<WorldState[S]>[] };

const toolboxes: Toolboxes = {
  provider: [
    ...chartTools,
    ...caseTools,
    ...documentTools,
    ...formTools,
    ...submissionTools,
    ...providerP2PTools,
    ...peopleTools,
  ],
  payer: [...intakeTools, ...triageTools, ...reviewTools, ...determinationTools, ...p2pTools, ...letterTools],
  cm: [...referralTools, ...outreachTools, ...assessmentTools, ...carePlanTools],
  assistant: assistantTools,
  staff: [],
};

const workspaceBoxes: Toolboxes = {
  provider: workspaceTools("provider"),
  payer: workspaceTools("payer"),
  cm: workspaceTools("cm"),
  assistant: [],
  staff: [],
};

const withShift: Toolboxes = {
  ...toolboxes,
  provider: [...toolboxes.provider, ...shiftTools("provider")],
  payer: [...toolboxes.payer, ...shiftTools("payer")],
  cm: [...toolboxes.cm, ...shiftTools("cm")],
};

const records: Toolboxes = { ...fhirTools, assistant: [], staff: [] };

/** Many clients reject a dot in a tool's name. */
export const wireName = (name: string) => name.replace(".", "__");

/** The tools that can be called: the apps', and those that reach the FHIR record. */
interface Reach {
  apps: Toolboxes;
  record: Toolboxes;
}

const inAnyTask: Reach = { apps: withShift, record: records };
const inFhirTask: Reach = { apps: { ...toolboxes, provider: [] }, record: records };
const inOtherTasks: Reach = { apps: toolboxes, record: { ...records, provider: [readOnlyRequest] } };
const inShift: Reach = { ...inOtherTasks, apps: withShift };

/** What decides which tools a task offers. */
export interface Offer {
  readonly domain: string;
  readonly suite: OwnSuite | undefined;
  readonly shift?: boolean;
}

function reachIn({ domain, suite, shift }: Offer): Reach {
  const reach = domain === FHIR_DOMAIN ? inFhirTask : shift ? inShift : inOtherTasks;
  return suite
    ? { ...reach, apps: { ...reach.apps, staff: suite.apps.flatMap(({ tools }) => tools) } }
    : reach;
}

/** A side's tool by its dotted or its wire name. With a task, only if that task offers it. */
export function findTool<S extends Side>(
  side: S,
  name: string,
  task?: Offer,
): Tool<WorldState[S]> | undefined {
  const { apps, record } = task ? reachIn(task) : inAnyTask;
  const dotted = name.replace("__", ".");
  const boxes = dotted.startsWith("workspace.") ? workspaceBoxes : dotted.startsWith("fhir.") ? record : apps;
  const tools: Tool<WorldState[S]>[] = boxes[side];
  return tools.find((tool) => tool.name === dotted);
}

export interface ToolListing {
  name: string;
  side: Side;
  description: string;
  writes: boolean;
  inputSchema: JsonObject;
}

/** One side's tools, or chi-Bench's 87. With `desk`, also the workspace tools, which any side can call whether or not they are listed. */
export function listTools(only?: Side, { desk = false } = {}): ToolListing[] {
  return (only ? [only] : caseSides).flatMap((side) =>
    [...toolboxes[side], ...(desk ? workspaceBoxes[side] : [])].map((tool) => listingOf(tool, side)),
  );
}

function listingOf(
  { name, description, writes, inputSchema }: Omit<Tool<never>, "run">,
  side: Side,
): ToolListing {
  return { name, side, description, writes, inputSchema: inputSchema() };
}

/** What a side is offered in a task. A FHIR task is worked through the record alone. */
export function toolsFor(task: Offer, side: Side): ToolListing[] {
  const tools =
    task.domain === FHIR_DOMAIN && side === "provider" ? offeredFhirTools : reachIn(task).apps[side];
  return tools.map((tool) => listingOf(tool, side));
}

/** What a shift adds to a side's tools. */
export const listShiftTools = (side: Side): ToolListing[] =>
  withShift[side].slice(toolboxes[side].length).map((tool) => listingOf(tool, side));

/** A tool's arguments in Markdown, the required ones in bold. */
export function argumentList({ inputSchema: { properties, required } }: ToolListing): string {
  const needed = Array.isArray(required) ? required : [];
  return Object.keys(properties ?? {})
    .map((key) => (needed.includes(key) ? `**${key}**` : key))
    .join(", ");
}
