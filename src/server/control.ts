import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { describeIssues } from "../events/schemas.js";
import { bearerToken, unauthorized } from "../gateway/http.js";
import { sameToken } from "../gateway/tokens.js";
import { gradeTrial } from "../runs/grading.js";
import { seatFor } from "../runs/seats.js";
import { loadTask, type Selection } from "../scenarios/suites.js";

const opening = z.strictObject({
  task: z.string(),
  suite: z.string().optional(),
  split: z.enum(["train", "test"]).optional(),
  seed: z.union([z.string(), z.int()]).optional(),
});
const forking = z.strictObject({ at: z.int().optional() });

function body<T>(schema: z.ZodType<T>, sent: unknown): T {
  const parsed = schema.safeParse(sent ?? {});
  if (!parsed.success) throw new InputError(describeIssues(parsed.error).join("; "));
  return parsed.data;
}

export type Defaults = Pick<Selection, "suite" | "seed" | "split" | "seeds">;
type OfTrial = { Params: { id: string } };

/** `/api`: whatever would show or reset the answers. No trial's token opens it. */
export function addControlRoutes(
  app: FastifyInstance,
  engine: Engine,
  controlToken: string,
  defaults: Defaults = {},
): void {
  app.register(
    async (api) => {
      api.addHook("onRequest", async (request, reply) =>
        sameToken(bearerToken(request), controlToken)
          ? undefined
          : unauthorized(reply, "This needs the control token."),
      );
      api.setErrorHandler((error, _, reply) =>
        error instanceof InputError ? reply.code(400).send({ error: error.message }) : reply.send(error),
      );
      api.post("/trials", async (request) => {
        const { task, ...selection } = body(opening, request.body);
        return seatFor(engine, await engine.open(await loadTask(task, { ...defaults, ...selection })));
      });
      api.post<OfTrial>("/trials/:id/fork", async (request) =>
        seatFor(engine, await engine.fork(request.params.id, body(forking, request.body))),
      );
      api.post<OfTrial>("/trials/:id/grade", async ({ params }) => {
        const scorecard = await gradeTrial(engine, params.id);
        if (!scorecard) throw new InputError(`Trial ${params.id} has no answer key, so it has no grade.`);
        return scorecard;
      });
      api.get<OfTrial>("/trials/:id/log", async ({ params }) =>
        (await engine.replay(params.id)).events.map(({ written: _, ...event }) => event),
      );
    },
    { prefix: "/api" },
  );
}
