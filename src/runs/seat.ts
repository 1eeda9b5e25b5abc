import type { Seat } from "../agents/agent.js";
import type { Side } from "../domain/trial/events.js";
import type { Trial } from "../engine/trial.js";
import { InputError, messageOf } from "../events/errors.js";
import { InfrastructureError, type Message } from "../models/model.js";
import type { Recorder } from "../notes/recorder.js";
import { pathOf } from "../projections/artifacts.js";
import { workspaceOf } from "../projections/workspace.js";
import { toolsFor } from "../tools/toolbox.js";
import { askHandbook, deskTools } from "./handbook-tools.js";
import { Reads } from "./reads.js";

/** Who is to act, and what they are told. */
export interface Turn {
  side: Side;
  instruction: string;
  history: readonly Message[];
}

interface Surroundings {
  maxTurns: number;
  handbook(): ReadonlyMap<string, string>;
  recorder: Recorder;
  signal: AbortSignal;
  onHandbookTaken(): void;
  /** The store or a simulated person's model failed. An agent could catch that and go on, so it is told here too. */
  onFault(error: InfrastructureError | InputError): void;
}

export const filesOf = ({ log }: Trial, side: Side, only?: "records"): Map<string, string> =>
  new Map(
    workspaceOf(log.state, side)
      .files.filter((file) => !only || file.artifact_type !== "working_file")
      .map((file) => [pathOf(file), file.text ?? ""]),
  );

/** One side's view of a trial. Once it is closed, nothing that its agent left running can change the trial. */
export function openSeat(trial: Trial, turn: Turn, surroundings: Surroundings) {
  const { side } = turn;
  const { maxTurns, handbook, recorder, signal } = surroundings;
  const reads = new Reads(trial, side, handbook);
  reads.recall(turn.history);
  let open = true;
  let server: Promise<{ url: string; token: string; close(): Promise<void> }> | undefined;

  function assertSeated(): void {
    signal.throwIfAborted();
    if (!open) throw new Error("This turn is over. Await every call before `work` returns.");
  }

  async function guarded<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      // A wrong key for the people's model must stop the run, as the agent's does.
      const known = error instanceof InfrastructureError || error instanceof InputError;
      const fault = known ? error : new InfrastructureError(messageOf(error));
      surroundings.onFault(fault);
      throw fault;
    }
  }

  const seat: Seat = {
    ...turn,
    maxTurns,
    signal,
    get tools() {
      return toolsFor(trial.offer, side);
    },
    get deskTools() {
      return deskTools(side);
    },
    get calls() {
      return trial.calls;
    },
    async call(tool, args) {
      assertSeated();
      const asked = askHandbook(handbook, tool, args);
      if (asked?.lookup) reads.note(asked.lookup);
      if (asked?.page) await seat.record({ type: "HandbookRead", data: { side, path: asked.page } });
      if (asked) return asked.outcome;
      return guarded(async () => {
        const outcome = await trial.call(tool, args, side, reads.take());
        if (trial.ended) throw new InfrastructureError("Another process has ended this trial.");
        return outcome;
      });
    },
    recall: (messages) => recorder.recall(side, messages),
    handbook() {
      surroundings.onHandbookTaken();
      reads.handOver("handbook");
      return handbook();
    },
    watchHandbook: (opened) => reads.watch(opened),
    files(only) {
      reads.handOver("files");
      return filesOf(trial, side, only);
    },
    async connect(served = seat) {
      assertSeated();
      // Over MCP no tool of the handbook is listed, so whoever connects has its own copy.
      reads.handOver("handbook");
      server ??= import("../gateway/seat-server.js").then(({ serveSeat }) => serveSeat(served));
      const starting = server;
      const { url, token } = await guarded(() => starting);
      recorder.secrets.add(token);
      return { url, token };
    },
    record: async (...entries) => (open ? guarded(() => recorder.record(...entries)) : undefined),
  };

  async function close(): Promise<void> {
    open = false;
    await trial.settled();
    await server?.then(
      (running) => running.close(),
      () => {},
    );
  }
  return { seat, close };
}
