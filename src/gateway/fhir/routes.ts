import type { FastifyInstance, FastifyReply } from "fastify";
import { BASE } from "../../domain/fhir/resource.js";
import { isJsonObject, type Json, type JsonObject } from "../../events/json.js";
import { operationOutcome, refusedAsFhir } from "../../projections/fhir/outcome.js";
import { REQUEST } from "../../tools/fhir/tools.js";
import { failureOf } from "../failure.js";
import { bearerToken } from "../http.js";
import type { Served } from "../served.js";

type Caller = Pick<Served, "call">;

const send = (reply: FastifyReply, status: number, resource: JsonObject) =>
  reply.code(status).type("application/fhir+json; charset=utf-8").send(JSON.stringify(resource));

/** Points a result's own addresses at the server that was asked. */
function rebased(result: JsonObject, base: string): JsonObject {
  const moved = (items: Json | undefined, key: string) =>
    (Array.isArray(items) ? items : [])
      .filter(isJsonObject)
      .map((item) => ({ ...item, [key]: base + String(item[key]).slice(BASE.length) }));
  const { resourceType, link, entry, implementation } = result;
  if (resourceType === "Bundle")
    return { ...result, link: moved(link, "url"), ...(entry && { entry: moved(entry, "fullUrl") }) };
  return resourceType === "CapabilityStatement" && isJsonObject(implementation)
    ? { ...result, implementation: { ...implementation, url: base.slice(0, -1) } }
    : result;
}

/** `/fhir`: each request is one call of the trial that its token names. The token is empty if none was sent. */
export function addFhirRoutes(
  app: FastifyInstance,
  callerFor: (token: string) => Promise<Caller | undefined> | Caller | undefined,
): void {
  void app.register(async (fhir) => {
    // Bodies stay text, so that one which is not JSON is logged and refused like any other call.
    fhir.removeAllContentTypeParsers();
    fhir.addContentTypeParser("*", { parseAs: "string" }, (_request, body, done) => done(null, body));
    fhir.setErrorHandler((error, _request, reply) => {
      const { status, message } = failureOf(error);
      return send(reply, status, operationOutcome(status < 500 ? "invalid" : "exception", message));
    });
    for (const path of ["/fhir", "/fhir/*"])
      fhir.all(path, async (request, reply) => {
        const caller = await callerFor(bearerToken(request));
        if (!caller) {
          const outcome = operationOutcome("login", "Send a trial's token as `Authorization: Bearer TOKEN`.");
          return send(reply.header("www-authenticate", "Bearer"), 401, outcome);
        }
        const { method, body, host } = request;
        const url = request.url.replace(/^\/fhir\/*/, "");
        const outcome = await caller.call(REQUEST, { method, url, body: body || undefined });
        if (!outcome.ok) {
          const refused = refusedAsFhir(outcome.refusal);
          return send(reply, refused.status, refused.body);
        }
        const { result } = outcome;
        const base = `http://${host}/fhir/`;
        if (method !== "POST" || result.resourceType === "Bundle")
          return send(reply, 200, rebased(result, base));
        reply
          .header("location", `${base}${result.resourceType}/${result.id}/_history/1`)
          .header("etag", 'W/"1"');
        return send(reply, 201, result);
      });
  });
}
