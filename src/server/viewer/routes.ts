import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Engine } from "../../engine/engine.js";
import { InputError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { describeIssues } from "../../events/schemas.js";
import { readNotes } from "../../notes/notes.js";
import { readTranscript } from "../../notes/transcript.js";
import { diffOf } from "./diff.js";
import { messagesOf } from "./messages.js";
import { momentOf } from "./moment.js";
import { playbacksOf } from "./playback.js";
import { Runs } from "./runs.js";
import type { Answers } from "./shapes.js";
import { stepOf } from "./step.js";
import { detailOf } from "./trial.js";

const text = z.string();
const position = z.coerce.number().pipe(z.int().min(0));
const ofTrial = z.object({ id: text });
const ofEvent = ofTrial.extend({ at: position, as: text.optional() });
const ofApp = ofEvent.extend({ app: text.optional(), record: text.optional() });

/** The viewer's data. It shows the answers, so `api` must be behind the control token. No route writes. */
export function addViewerRoutes(api: FastifyInstance, engine: Engine): void {
  const { store } = engine;
  const playback = playbacksOf(engine);
  const runs = new Runs(engine);

  function get<Name extends keyof Answers, Query>(
    name: Name,
    schema: z.ZodType<Query>,
    answer: (query: Query) => Promise<Answers[Name]>,
  ) {
    api.get(`/viewer/${name}`, async (request, reply) => {
      const query = schema.safeParse(request.query);
      if (!query.success) throw new InputError(describeIssues(query.error).join("; "));
      const body = JSON.stringify(await answer(query.data));
      // The page asks again and again, to stay live. Mostly nothing has changed.
      const etag = `"${sha256(body)}"`;
      reply.headers({ etag, "cache-control": "no-store", "x-content-type-options": "nosniff" });
      return request.headers["if-none-match"] === etag
        ? reply.code(304).send()
        : reply.type("application/json").send(body);
    });
  }

  get("runs", z.object({}), () => runs.list());
  get("run", z.object({ name: text.optional() }), ({ name }) =>
    name === undefined ? runs.loose() : runs.detail(name),
  );
  get("rivals", ofTrial, ({ id }) => runs.rivals(id));
  get("trial", ofTrial, async ({ id }) => {
    // The notes first: were the trial to end between the two reads, it would be shown as ended without its last calls.
    const notes = await readNotes(store, id);
    return detailOf((await playback(id)).log, notes);
  });
  get("moment", ofApp, async ({ id, ...place }) => momentOf(await playback(id), place));
  get("step", ofEvent, async ({ id, at, as }) =>
    stepOf(await playback(id), at, as, (await readNotes(store, id)).comparison),
  );
  get("messages", ofTrial, async ({ id }) => messagesOf(await readTranscript(store, id)));
  get("diff", z.object({ a: text, b: text }), ({ a, b }) => diffOf(engine, a, b));
}
