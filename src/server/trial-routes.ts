import { z } from "zod";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../events/errors.js";
import { anyJsonObject } from "../events/schemas.js";
import type { Model } from "../models/model.js";
import { seatFor, turnIn } from "../runs/outside-seats.js";
import { gradeTrial } from "../scoring/grading.js";
import { levels } from "../tasks/level.js";
import type { Environment } from "../training/environment.js";
import { type Route, route } from "./route.js";

const text = z.string();

export const choosing = z.strictObject({
  task: text,
  suite: text.optional(),
  split: z.enum(["train", "test"]).optional(),
  level: z
    .union([z.literal(levels), z.array(z.literal(levels)).min(1)])
    .optional()
    .describe("1 to 5, or several to draw from. By default, the suite's mix."),
  twin: z.boolean().optional().describe("The task's twin: one fact is changed, and the answer with it."),
  seed: z.union([text, z.int()]).optional(),
});
export const forking = z.strictObject({
  at: z.int().optional().describe("How many calls to keep. By default, all."),
});
const seat = z.looseObject({ trial: text, task: text, side: text, instruction: text, token: text });

/** Stored trials, for an agent that connects over MCP. */
export const trialRoutes = (engine: Engine, environment: Environment, reader?: Model): Route[] => [
  route({
    name: "openTrial",
    method: "POST",
    path: "/trials",
    summary: "Open a trial, and get its instruction and its token for MCP.",
    body: choosing,
    result: seat,
    async answer(_, body) {
      const { task, ...source } = body();
      return seatFor(engine, await engine.open(await environment.task(task, source)));
    },
  }),
  route({
    name: "forkTrial",
    method: "POST",
    path: "/trials/:id/fork",
    summary: "Open a trial that keeps this one's first calls.",
    body: forking,
    result: seat,
    answer: async (id, body) => seatFor(engine, await engine.fork(id, body())),
  }),
  route({
    name: "nextTurn",
    method: "GET",
    path: "/trials/:id/turn",
    summary: "The side that is to act, and its instruction. Both are null once an arena trial is over.",
    result: z.object({ side: text.nullable(), instruction: text.nullable() }),
    answer: async (id) => turnIn(await engine.replay(id)),
  }),
  route({
    name: "gradeTrial",
    method: "POST",
    path: "/trials/:id/grade",
    summary: "Grade a trial as it stands, and store the grade.",
    result: anyJsonObject,
    async answer(id) {
      const scorecard = await gradeTrial(engine, id, { reader });
      if (!scorecard) throw new InputError(`Trial ${id} has no answer key, so it has no grade.`);
      return scorecard;
    },
  }),
  route({
    name: "readLog",
    method: "GET",
    path: "/trials/:id/log",
    summary: "Every event of a trial, its answer key included.",
    result: z.array(z.looseObject({ position: z.int(), type: text })),
    answer: async (id) => (await engine.replay(id)).events.map(({ written: _, ...event }) => event),
  }),
];
