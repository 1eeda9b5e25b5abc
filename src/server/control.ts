import type { FastifyInstance } from "fastify";
import type { Engine } from "../engine/engine.js";
import { bearerToken, unauthorized } from "../gateway/http.js";
import { sameToken } from "../gateway/tokens.js";
import { VERSION } from "../gateway/version.js";
import type { Model } from "../models/model.js";
import type { Source } from "../suites/task-cache.js";
import { Environment } from "../training/environment.js";
import { episodeRoutes } from "./episode-routes.js";
import { openApi } from "./route.js";
import { trialRoutes } from "./trial-routes.js";
import { addViewerRoutes } from "./viewer/routes.js";

/** `/api`: whatever would show or reset the answers. No trial's token opens it. */
export function addControlRoutes(
  app: FastifyInstance,
  engine: Engine,
  controlToken: string,
  defaults: Source = {},
  reader?: Model,
): void {
  const environment = new Environment({ ...defaults, engine, reader });
  const routes = [...trialRoutes(engine, environment, reader), ...episodeRoutes(environment)];
  app.addHook("onClose", () => environment.closeAll());
  app.register(
    async (api) => {
      api.addHook("onRequest", async (request, reply) =>
        sameToken(bearerToken(request), controlToken)
          ? undefined
          : unauthorized(reply, "This needs the control token."),
      );
      for (const { method, path: url, answer } of routes)
        api.route<{ Params: { id?: string } }>({
          method,
          url,
          handler: ({ params, body }) => answer(params.id ?? "", body),
        });
      api.get("/openapi.json", async () => openApi(routes, VERSION));
      addViewerRoutes(api, engine);
    },
    { prefix: "/api" },
  );
}
