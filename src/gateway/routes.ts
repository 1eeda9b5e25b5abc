import type { FastifyInstance } from "fastify";
import { LRUCache } from "lru-cache";
import type { Side } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import type { Trial } from "../engine/trial.js";
import { addFhirRoutes } from "./fhir/routes.js";
import { answerMcp, bearerToken, unauthorized } from "./http.js";
import { mcpServer } from "./mcp.js";
import { sideOf } from "./served.js";
import { grantOf } from "./tokens.js";

const TRIALS_KEPT = 1_000;

/**
 * `/mcp` and `/fhir`: all that an agent can reach. Its bearer token names the trial and the side.
 * A FHIR request with no token is taken to have `fhirToken`.
 */
export function addAgentRoutes(app: FastifyInstance, engine: Engine, fhirToken = ""): void {
  // Only a cache: the store has every trial, and a copy that is behind catches up on its next call.
  const seats = new LRUCache<string, { trial: Trial; side: Side }>({
    max: TRIALS_KEPT,
    ignoreFetchAbort: true,
    async fetchMethod(token) {
      const grant = await grantOf(engine.store, token);
      return grant && { trial: await engine.attach(grant.trial), side: grant.side };
    },
  });

  app.all("/mcp", async (request, reply) => {
    const seat = await seats.fetch(bearerToken(request));
    if (!seat) return unauthorized(reply, "Send a trial's token as `Authorization: Bearer TOKEN`.");
    return answerMcp(mcpServer(sideOf(seat.trial, seat.side)), request, reply);
  });
  addFhirRoutes(app, async (token) => {
    const seat = await seats.fetch(token || fhirToken);
    return seat && sideOf(seat.trial, seat.side);
  });
}
