import { once } from "node:events";
import { worksOnCases } from "../../agents/programs/briefing.js";
import type { Trial } from "../../engine/trial.js";
import { InputError } from "../../events/errors.js";
import { resolveOne } from "../../notes/listing.js";
import { seatFor, seatsFor } from "../../runs/outside-seats.js";
import { serve as startServer } from "../../server/serve.js";
import { recordsOf, recordTask } from "../../suites/built-in.js";
import { checkVariants, loadTasks, suiteOf } from "../../suites/select.js";
import { describeRecord } from "../fhir.js";
import type { Selecting } from "../options.js";
import { print, progress } from "../terminal.js";
import { withServedEngine } from "../with-served-engine.js";

type Options = Selecting & { trial?: string[]; port: number; host: string; allowHost?: string[] };
type Seat = Awaited<ReturnType<typeof seatsFor>>[number] & { url: string };

export async function serve(options: Options): Promise<void> {
  if (options.twins && !options.task)
    throw new InputError("--twins needs --task. Over HTTP, ask for a twin with `twin` or by its id.");
  if (options.suite !== undefined) checkVariants(suiteOf(options), options);
  const fhir = options.taskFile === undefined ? undefined : options.fhir;
  const tasks = options.task ? await loadTasks({ ...options, fhir, tasks: options.task }) : [];
  const records = options.fhir && (await recordsOf(options.fhir));
  return withServedEngine(options, async (engine) => {
    const {
      port,
      host,
      allowHost: allowHosts,
      suite,
      seed,
      split,
      level,
      seeds,
      taskFile,
      grading,
    } = options;
    const record = records && (await seatFor(engine, await engine.open(recordTask(records.world))));
    const server = await startServer(engine, {
      port,
      host,
      allowHosts,
      defaults: { suite, seed, split, level, seeds, taskFile, fhir, grading },
      reader: engine.reader ?? undefined,
      fhirToken: record?.token,
      controlToken: process.env.CASELOG_CONTROL_TOKEN,
    });
    try {
      const { url, controlUrl, controlToken, viewerUrl, fhirUrl, fhirIsOpen } = server;
      const seats: Seat[] = [];
      const seat = async (trial: Trial) =>
        seats.push(...(await seatsFor(engine, trial)).map((own) => ({ ...own, url })));
      for (const task of tasks) await seat(await engine.open(task));
      const stored = new Set<string>();
      for (const reference of options.trial ?? []) stored.add(await resolveOne(engine, reference));
      for (const id of stored) await seat(await engine.resume(id));
      const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
      const document = {
        ...(seats[0] ?? record),
        url,
        fhir_url: fhirUrl,
        fhir: record && { ...record, resources: records?.resources },
        trials: seats,
        control_url: controlUrl,
        control_token: controlToken,
        viewer_url: viewerUrl,
      };
      const about = seats.map((own) => describe(own, stored.has(own.trial)));
      if (record && records) about.push(describeRecord(fhirUrl, record, records.resources, fhirIsOpen));
      print(options, document, () => about.join("\n\n") || `MCP is at ${url}`);
      // Kept off standard output, which users paste to their agent.
      if (!options.json)
        progress(
          `\nViewer (the link unlocks one browser): ${viewerUrl}\nControl API (keep it from the agent): ${controlUrl}, token ${controlToken}\nCtrl-C stops the server.`,
        );
      await stopped;
    } finally {
      await server.close();
    }
  });
}

function describe({ trial, side, instruction, url, token }: Seat, stored: boolean): string {
  const settings = {
    mcpServers: { caselog: { type: "http", url, headers: { Authorization: `Bearer ${token}` } } },
  };
  const handbook = worksOnCases(side)
    ? `The agent needs the handbook:\n  caselog handbook --out handbook${stored ? ` --trial ${trial}` : ""}\n\n`
    : "";
  return `${instruction}

---

Trial: ${trial}
Side:  ${side}
URL:   ${url}
Token: ${token}

MCP settings:
${JSON.stringify(settings, null, 2)}

From a shell:
  caselog call --url ${url} --token ${token} TOOL '{"argument": "value"}'

${handbook}Afterwards:
  caselog grade ${trial}`;
}
