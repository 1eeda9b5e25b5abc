import { z } from "zod";
import { lineItem } from "../../../domain/intake/events.js";
import { type CallTool, read } from "../../../tasks/call-tool.js";

const request = z.object({
  line_items: z.array(lineItem).default([]),
  member: z
    .object({
      name: z.string(),
      coverage: z.object({ plan_name: z.string(), termination_date: z.string().nullish() }),
    })
    .nullish(),
});
export type Request = z.output<typeof request>;

/** The intake as it stands, with the plan's own record of the member. */
export const readRequest = (callTool: CallTool, case_id: string): Promise<Request> =>
  read(callTool, "payer_intake_hub.get_intake_case", { case_id }, request);

const documents = z.object({
  items: z.array(z.object({ id: z.string(), content: z.string().nullish() })).default([]),
  next_offset: z.int().nullish(),
});

export async function readDocuments(callTool: CallTool, case_id: string) {
  const all: z.output<typeof documents>["items"] = [];
  let offset: number | null | undefined;
  do {
    const args = { case_id, ...(offset ? { offset } : {}) };
    const { items, next_offset } = await read(callTool, "payer_intake_hub.list_documents", args, documents);
    all.push(...items);
    offset = next_offset;
  } while (offset);
  return all;
}
