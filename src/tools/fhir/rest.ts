import { isResourceType } from "../../domain/fhir/r4.js";
import { BASE, creatable } from "../../domain/fhir/resource.js";
import { Refusal, refuse } from "../../domain/refusal.js";
import { countValues, type Json, nestsDeeperThan, tryParseJson } from "../../events/json.js";
import { MAX_NESTING, MAX_VALUES } from "../../events/limits.js";
import { capabilities } from "../../projections/fhir/capabilities.js";
import { servedTypes } from "../../projections/fhir/parameters.js";
import { type Pairs, parseSearch } from "../../projections/fhir/query.js";
import { searchset } from "../../projections/fhir/search.js";
import type { Accepted } from "../tool.js";
import { type Access, showing } from "./access.js";

export interface Request {
  method: string;
  /** Under the base, or with it. It is only ever parsed. */
  url: string;
  body?: string;
}

const LONGEST_URL = 16_384;
const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/([^/?#]*)/i;
const HERE = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;
const pairsIn = (query: string): Pairs => [...new URLSearchParams(query)];

function locate(url: string): { path: string[]; pairs: Pairs } | Refusal {
  if (url.length > LONGEST_URL)
    return refuse("limit_exceeded", `A URL takes at most ${LONGEST_URL} characters.`);
  const host = ORIGIN.exec(url)?.[1];
  if (host !== undefined && !HERE.test(host))
    return refuse("not_found", `Only this record can be reached. Its base is ${BASE}`);
  // MedAgentBench's client appends `&_format=json` even where there is no `?`.
  const [, place = "", query = ""] = /^([^?&]*)[?&]?(.*)$/s.exec(url.replace(ORIGIN, "")) ?? [];
  const steps = place.split("/").filter(Boolean);
  return { path: steps[0] === "fhir" ? steps.slice(1) : steps, pairs: pairsIn(query) };
}

function resourceIn(body: string): { sent: Json } | Refusal {
  const sent = tryParseJson(body.replace(/^\uFEFF/, ""));
  if (sent === undefined)
    return refuse("invalid_arguments", "The body is not JSON. Send one resource, and no more.");
  return nestsDeeperThan(sent, MAX_NESTING) || countValues(sent) > MAX_VALUES
    ? refuse(
        "limit_exceeded",
        `A resource takes at most ${MAX_VALUES} values, nested at most ${MAX_NESTING} deep.`,
      )
    : { sent };
}

/** FHIR's REST interface: `metadata`, read, search and create. */
export function answerRequest<State extends { clock: string }>(
  {
    record,
    create,
    readOnly = "This side may read the record. Only the clinic writes to it.",
  }: Access<State>,
  state: State,
  { method, url, body = "" }: Request,
  now: string,
): Accepted<State> | Refusal {
  const target = locate(url);
  if (target instanceof Refusal) return target;
  const [type = "", id, ...below] = target.path;
  const reads = method === "GET" || method === "HEAD";
  const search = (of: string, ...more: Pairs) => {
    const parsed = parseSearch(record(state), of, [...more, ...target.pairs]);
    return parsed instanceof Refusal ? parsed : showing<State>(searchset(record(state), parsed));
  };
  const isKnown = (name: string) => servedTypes.some((each) => each === name) || isResourceType(name);
  const nothing = (what: string) => refuse("not_found", `There is no ${what.slice(0, 200)}.`);

  if (reads && type === "metadata") return showing(capabilities(state.clock, create !== undefined));
  if (!isKnown(type)) return nothing(`resource type "${type.slice(0, 40)}". Try ${servedTypes.join(", ")}`);
  if (id === "_search" && (reads || method === "POST"))
    return search(type, ...pairsIn(body.slice(0, LONGEST_URL)));
  if (reads && id === undefined) return search(type);
  if (reads && id !== undefined) {
    const [within = ""] = below;
    if (type === "Patient" && below.length === 1 && isKnown(within)) return search(within, ["patient", id]);
    const found = record(state).read(type, id);
    const whole = below.length === 0 || below.join("/") === "_history/1";
    return found && whole ? showing(found) : nothing(target.path.join("/"));
  }
  if (!create) return refuse("not_applicable", readOnly);
  if (method !== "POST" || id !== undefined || !creatable.some((each) => each === type))
    return refuse(
      "not_applicable",
      `Nothing is updated or deleted, and POST creates only ${creatable.join(", ")}.`,
    );
  const resource = resourceIn(body);
  return resource instanceof Refusal ? resource : create(state, type, resource.sent, now);
}
