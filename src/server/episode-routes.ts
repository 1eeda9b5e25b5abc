import { z } from "zod";
import { action, chatRecord } from "../training/chat.js";
import type { Environment } from "../training/environment.js";
import { rewardKinds } from "../training/reward.js";
import { start, step } from "../training/step.js";
import { type Route, route } from "./route.js";
import { choosing, forking } from "./trial-routes.js";

const text = z.string();

/** The training environment. */
export const episodeRoutes = (environment: Environment): Route[] => [
  route({
    name: "reset",
    method: "POST",
    path: "/episodes",
    summary: "Start an episode.",
    body: choosing.extend({
      reward: z.enum(rewardKinds).optional(),
      max_turns: z.int().min(1).optional(),
      prompt: text.optional().describe("A system prompt in place of ours."),
      keep: z.boolean().optional().describe("Store the episode as a trial. Otherwise it lives in memory."),
    }),
    result: start,
    answer(_, body) {
      const { max_turns: maxTurns, ...options } = body();
      return environment.reset({ ...options, maxTurns });
    },
  }),
  route({
    name: "step",
    method: "POST",
    path: "/episodes/:id/step",
    summary: "Take one step.",
    body: action,
    result: step,
    answer: (id, body) => environment.step(id, body()),
  }),
  route({
    name: "stepAll",
    method: "POST",
    path: "/steps",
    summary: "Take many steps, of any episodes. Each gives its result or its error, in order.",
    body: z.strictObject({ steps: z.array(z.strictObject({ episode: text, action })) }),
    result: z.array(z.union([step, z.object({ error: text })])),
    answer: (_, body) => environment.stepAll(body().steps),
  }),
  route({
    name: "fork",
    method: "POST",
    path: "/episodes/:id/fork",
    summary: "Start an episode that keeps this one's first calls, and their conversation.",
    body: forking,
    result: start,
    answer: (id, body) => environment.fork(id, body()),
  }),
  route({
    name: "grade",
    method: "POST",
    path: "/episodes/:id/grade",
    summary: "Both rewards and the scorecard, as the episode stands.",
    result: z.object({
      binary: z.number(),
      partial: z.number(),
      earned: z.int(),
      of: z.int(),
      safety_violations: z.array(text),
      wrong_decisions: z.array(text),
      unjudged_checks: z.array(text).describe("While there are any, both rewards are 0."),
      scorecard: z.looseObject({ failed_checks: z.array(text) }),
    }),
    answer: (id) => environment.grade(id),
  }),
  route({
    name: "chat",
    method: "GET",
    path: "/episodes/:id/chat",
    summary: "The episode in chat format with its reward: one record for each side.",
    result: z.array(chatRecord),
    answer: (id) => environment.chat(id),
  }),
  route({
    name: "close",
    method: "DELETE",
    path: "/episodes/:id",
    summary: "Close an episode, and free its memory.",
    result: z.object({}),
    answer: (id) => environment.close(id).then(() => ({})),
  }),
];
