import { finished } from "node:stream/promises";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { operationOutcome } from "../projections/fhir/outcome.js";
import { failureOf, MAX_REQUEST_BYTES } from "./failure.js";

export const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

const DRAIN_MS = 5000;

/** A client that is still sending when the connection closes gets a broken pipe, and never reads why. */
async function drain({ raw }: FastifyRequest): Promise<void> {
  if (!raw.complete) await finished(raw.resume(), { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => {});
}

/** For a request that reaches no route, such as one whose URL cannot be decoded. */
function refuseUnrouted(error: Error, { url }: FastifyRequest, reply: FastifyReply): void {
  const { status, message } = failureOf(error);
  void reply
    .code(status)
    .send(url.startsWith("/fhir/") ? operationOutcome("invalid", message) : { error: message });
}

const hostnameOf = (url: string) => (URL.canParse(url) ? new URL(url).hostname : "");

/** A Fastify app that answers only requests meant for it, so a web page cannot reach it by rebinding a name. */
export function guardedApp(allowedHosts: readonly string[]): FastifyInstance {
  const app = Fastify({
    bodyLimit: MAX_REQUEST_BYTES,
    onProtoPoisoning: "ignore",
    onConstructorPoisoning: "ignore",
    frameworkErrors: refuseUnrouted,
  });
  app.addHook("onError", drain);
  app.setErrorHandler((error, _request, reply) => {
    const { status, message } = failureOf(error);
    return reply.code(status).send({ error: message });
  });
  app.addHook("onRequest", async ({ headers: { host, origin } }, reply) => {
    if (!allowedHosts.includes(hostnameOf(`http://${host}`)))
      return reply
        .code(403)
        .send({ error: `Host ${host} is not allowed. Start the server with --allow-host.` });
    if (origin !== undefined && !allowedHosts.includes(hostnameOf(origin)))
      return reply.code(403).send({ error: `Origin ${origin} is not allowed.` });
    return undefined;
  });
  return app;
}

export function bearerToken(request: FastifyRequest): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}

export function unauthorized(reply: FastifyReply, error: string): FastifyReply {
  return reply.code(401).header("www-authenticate", "Bearer").send({ error });
}

/** Answers one stateless MCP request. */
export async function answerMcp(server: Server, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (request.method !== "POST")
    return reply.code(405).header("allow", "POST").send({ error: "This server is stateless. Use POST." });
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: undefined,
    enableJsonResponse: true,
  });
  reply.hijack();
  reply.raw.on("close", () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request.raw, reply.raw, request.body);
}
