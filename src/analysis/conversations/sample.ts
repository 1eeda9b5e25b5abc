import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { checkHeadings, dimensionNames } from "../../graders/conversation-card.js";
import { recordOf } from "../../graders/conversation-record.js";
import { csvOf } from "../report/csv.js";
import { finishedTrials } from "../report/from-store.js";

const labelColumns = [...Object.keys(checkHeadings), ...dimensionNames];

/** A spreadsheet's cell holds little more than this, and lists of slots are long. */
const RESULT_SHOWN = 1200;

function inLines({ conversation }: ReturnType<typeof recordOf>): string {
  const cut = (text: string) => (text.length > RESULT_SHOWN ? `${text.slice(0, RESULT_SHOWN)}…` : text);
  return conversation
    .map((entry) => {
      if ("patient" in entry) return `PATIENT: ${entry.patient}`;
      if ("assistant" in entry) return `ASSISTANT: ${entry.assistant.replaceAll("\n", "\n  ")}`;
      return `TOOL ${entry.tool} ${JSON.stringify(entry.arguments)} -> ${cut(JSON.stringify(entry.result))}`;
    })
    .join("\n\n");
}

/**
 * Conversations to label, as CSV with an empty column for each check and dimension. It shows no verdict and no
 * answer key. They are chosen and ordered by a hash, so a larger sample begins with the smaller one.
 */
export async function sampleToLabel(engine: Engine, reference: string, count: number) {
  const { trials } = await finishedTrials(engine, reference);
  const chats = trials.filter(({ label }) => label?.domain === "patient");
  if (chats.length === 0) throw new InputError(`${reference} has no finished trial of suite patient.`);
  const chosen = chats
    .map(({ id }) => ({ id, rank: sha256(id) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, count);
  const rows = [];
  for (const { id } of chosen) {
    const record = recordOf(await engine.replay(id));
    rows.push({
      trial: id,
      profile: JSON.stringify(record.profile, null, 1),
      would_say_if_asked: record.would_say_if_asked.join("\n"),
      conversation: inLines(record),
    });
  }
  // Without the mark, spreadsheets misread UTF-8.
  const csv = `\uFEFF${csvOf(["trial", "profile", "would_say_if_asked", "conversation", ...labelColumns, "notes"], rows)}`;
  return { csv, sampled: rows.length, of: chats.length };
}
