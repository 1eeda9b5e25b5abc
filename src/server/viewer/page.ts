import { readFile } from "node:fs/promises";
import type { FastifyInstance, FastifyReply } from "fastify";
import { bearerToken, unauthorized } from "../../gateway/http.js";
import { newToken, sameToken } from "../../gateway/tokens.js";

// The same folder from `src` and from `dist`.
const BUILT = new URL("../../../dist/viewer/", import.meta.url);

const ASSETS = {
  "app.js": "text/javascript; charset=utf-8",
  "app.css": "text/css; charset=utf-8",
  "icon.svg": "image/svg+xml",
};

const HEADERS = {
  // Logs are full of text that agents wrote. Were any of it to become markup, it could still run or fetch nothing.
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

const send = async (reply: FastifyReply, file: string, type: string) =>
  reply
    .headers(HEADERS)
    .type(type)
    .send(await readFile(new URL(file, BUILT)));

/**
 * `/viewer`: the page, which holds no data. Gives the path of a link that unlocks one browser, once, so that the
 * control token itself is in no URL, history or log.
 */
export function addViewerPage(app: FastifyInstance, controlToken: string): string {
  const key = newToken("once");
  let used = false;
  for (const path of ["/", "/viewer"]) app.get(path, (_, reply) => reply.redirect("/viewer/"));
  for (const [file, type] of Object.entries(ASSETS))
    app.get(`/viewer/assets/${file}`, (_, reply) => send(reply, file, type));
  app.get("/viewer/*", (_, reply) => send(reply, "index.html", "text/html; charset=utf-8"));
  app.post("/viewer/unlock", async (request, reply) => {
    if (used || !sameToken(bearerToken(request), key))
      return unauthorized(reply, "That link has been used, or is from an earlier start of the server.");
    used = true;
    return reply.header("cache-control", "no-store").send({ token: controlToken });
  });
  return `/viewer/#key=${key}`;
}
