import { z } from "zod";
import { findPortal } from "../../domain/patient/portal.js";
import type { History } from "../../domain/patient/records.js";
import { historyOf } from "../../projections/patient.js";
import { offset, pageSections } from "../paging.js";
import { portalTool } from "./tool.js";

const listing = (name: string, section: keyof History, description: string) =>
  portalTool({
    name: `records.${name}`,
    description,
    input: z.object({ offset }),
    find: findPortal,
    view: ({ account }, args) => pageSections({ [section]: historyOf(account)[section] }, args.offset),
  });

export const recordTools = [
  listing(
    "list_results",
    "results",
    "List the results of the clinic's own laboratory, in the order reported.",
  ),
  listing(
    "list_fills",
    "fills",
    "List the pharmacy's fills of the patient's monitored drugs, the oldest first.",
  ),
  listing(
    "read_notes",
    "notes",
    "Read the patient's visit notes, earlier messages and outside records, the oldest first.",
  ),
];
