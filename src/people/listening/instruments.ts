import type { Understanding } from "../../domain/outreach/understanding.js";
import type { Ask } from "./clauses.js";

/** The questionnaires being put to the member. */
export function instrumentsPut(asks: readonly Ask[]): Understanding["instruments"] {
  const has = (item: RegExp) => asks.some((ask) => item.test(ask.words));
  const put: Understanding["instruments"] = [];
  if (has(/phq ?9|trouble concentrating|bad about yourself/)) put.push("phq9");
  else if (has(/phq ?2|interest or pleasure/)) put.push("phq2");
  if (has(/gad ?7|control worrying/)) put.push("gad7");
  return put;
}
