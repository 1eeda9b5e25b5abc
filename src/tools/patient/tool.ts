import { z } from "zod";
import type { EventFrom } from "../../domain/decision.js";
import { maybeText } from "../../domain/fields.js";
import type { PortalState } from "../../domain/patient/portal.js";
import { toolsOver } from "../tool.js";

export const portalTool = toolsOver<PortalState, EventFrom<"assistant">>();

export const filled = z.string().trim().min(1, "expected some text");

/** Models send an empty string for an argument that they mean to leave out. */
export const optional = maybeText.overwrite((given) => given?.trim() || null);
