import { addFhirRoutes } from "./fhir/routes.js";
import { answerMcp, bearerToken, guardedApp, LOOPBACK_NAMES, unauthorized } from "./http.js";
import { mcpServer } from "./mcp.js";
import type { Served } from "./served.js";
import { newToken, sameToken } from "./tokens.js";

/** A server on loopback with one side of one trial behind it, as MCP and FHIR. Its token is never stored. */
export async function serveSeat(served: Served) {
  const token = newToken("trial");
  const app = guardedApp(LOOPBACK_NAMES);
  app.all("/mcp", (request, reply) =>
    sameToken(bearerToken(request), token)
      ? answerMcp(mcpServer(served), request, reply)
      : unauthorized(reply, "Send the trial's token as `Authorization: Bearer TOKEN`."),
  );
  addFhirRoutes(app, (sent) => (sameToken(sent, token) ? served : undefined));
  const origin = await app.listen({ port: 0, host: "127.0.0.1" });
  return {
    url: `${origin}/mcp`,
    token,
    async close() {
      const closed = app.close();
      app.server.closeAllConnections();
      await closed;
    },
  };
}
