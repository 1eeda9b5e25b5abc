import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import pRetry, { AbortError, type RetryContext } from "p-retry";
import pg from "pg";
import { InputError, UnreachableError } from "../../errors.js";
import type { Address } from "./address.js";
import { causeOf, isAbsence, isDuplicate, mayPass, Silence } from "./faults.js";

const CONNECTIONS = 8;
const PAUSE_MS = 250;
/** Once one statement has given up, those behind it fail at once for so long. Each would else wait in its turn. */
const DOWN_MS = 1000;

/** Connections to one server, which ride out a restart and never wait without end. */
export class Database {
  readonly #pool: pg.Pool;
  readonly #sockets = new Set<Socket>();
  /** The pool would count a wait for a free connection as the server's silence. */
  readonly #turn = pLimit(CONNECTIONS);
  readonly #silenceMs: number;
  #reached = false;
  #down?: { error: UnreachableError; until: number };

  constructor(readonly address: Address) {
    this.#silenceMs = address.timeoutMs / 2;
    this.#pool = new pg.Pool({
      connectionString: address.connectionString,
      fallback_application_name: "caselog",
      max: CONNECTIONS,
      connectionTimeoutMillis: this.#silenceMs,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket);
        return socket.once("close", () => this.#sockets.delete(socket));
      },
    });
    // A connection that breaks fails its statement, if it has one, and is replaced. Unheard, it would end the process.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  /**
   * The statement may be sent more than once, even after it has taken effect. `onResend` is told each time.
   * An error's `cause` is the driver's.
   */
  query(text: string, values?: unknown[], onResend?: () => void): Promise<unknown[]> {
    let [waited, sentAt] = [0, 0];
    const send = (tries: number) => {
      if (tries > 1) onResend?.();
      if (this.#down && performance.now() < this.#down.until) throw new AbortError(this.#down.error);
      sentAt = performance.now();
      return this.#send(text, values);
    };
    const onFailedAttempt = ({ error }: RetryContext) => {
      if (!mayPass(error) || this.#pool.ending) throw this.#failure(error);
      // Any more than a silence is time for which this process was itself held up.
      waited += Math.min(performance.now() - sentAt, this.#silenceMs) + PAUSE_MS;
      if (waited >= this.#patience(error)) throw this.#giveUp(error);
    };
    return this.#turn(() =>
      pRetry(send, { retries: Infinity, minTimeout: PAUSE_MS, factor: 1, onFailedAttempt }),
    );
  }

  async #send(text: string, values?: unknown[]): Promise<unknown[]> {
    const client = await this.#pool.connect();
    this.#reached = true;
    const { stream } = client.connection;
    const socket = stream instanceof Socket ? stream : undefined;
    const hangUp = () => stream.destroy(new Silence());
    // Time with no byte either way, so that a large append on a slow link is not cut off.
    socket?.setTimeout(this.#silenceMs).once("timeout", hangUp);
    let sound = true;
    try {
      return (await client.query(text, values)).rows ?? [];
    } catch (error) {
      // A script may have left its transaction open. A single statement that lost a race has not.
      sound = values !== undefined && isDuplicate(error);
      throw error;
    } finally {
      socket?.setTimeout(0).off("timeout", hangUp);
      client.release(!sound);
    }
  }

  /** A server that has never answered is more likely a mistyped URL than a restart. */
  #patience(error: unknown): number {
    if (this.#reached) return this.address.timeoutMs;
    return isAbsence(error) ? 0 : this.#silenceMs;
  }

  #failure(cause: unknown): InputError {
    return new InputError(`Cannot use ${this.address.shown}: ${causeOf(cause)}.`, { cause });
  }

  #giveUp(cause: unknown): UnreachableError {
    const error = new UnreachableError(`Cannot reach ${this.address.shown}: ${causeOf(cause)}.`);
    this.#down = { error, until: performance.now() + DOWN_MS };
    return error;
  }

  async close(): Promise<void> {
    if (this.#pool.ending) return;
    // A silent server would never answer the goodbye.
    await Promise.race([this.#pool.end(), sleep(PAUSE_MS, undefined, { ref: false })]);
    for (const socket of this.#sockets) socket.destroy();
  }
}
