import PgBoss from "pg-boss";
import { z } from "zod";
import { InputError, UnreachableError } from "../../events/errors.js";
import { sha256 } from "../../events/hash.js";
import { schemeOf } from "../../events/stores/location.js";
import { addressOf } from "../../events/stores/postgres/address.js";
import { Database } from "../../events/stores/postgres/database.js";
import { attemptKey } from "../../notes/run-log.js";
import { type Job, QUEUE_PREFIX } from "./job.js";

/** A trial that has taken so many more workers down with it is given up. */
export const RETRIES = 5;
/** How often leases that have run out are looked for. */
const SWEEP_SECONDS = 2;

/** A job that one worker holds for as long as it renews it. */
export interface Lease {
  queue: string;
  id: string;
  /** Each taker of a job has a higher one, so one that comes back from a stall cannot act for the next. */
  take: number;
  seconds: number;
  data: unknown;
}

const texts = z
  .array(z.string())
  .nullable()
  .transform((found) => found ?? []);
const surveyRow = z.tuple([
  z.object({ waiting: z.int(), active: z.int(), refusals: texts, failures: texts }),
]);
export type Survey = z.output<typeof surveyRow>[0];
const nameRows = z.array(z.object({ name: z.string() }));

const HELD = "name = $1 AND id = $2 AND retry_count = $3 AND state = 'active'";

/** Trials on pg-boss. Version 10 has no heartbeat and no view of one queue, so those are statements on its table. */
export class TrialQueue {
  private constructor(
    private readonly boss: PgBoss,
    private readonly db: Database,
    private readonly schema: string,
  ) {}

  static async open(url: string): Promise<TrialQueue> {
    if (!/^postgres(ql)?$/.test(schemeOf(url) ?? ""))
      throw new InputError("The queue is in PostgreSQL. Give --queue postgres://USER@HOST/DATABASE.");
    const db = new Database(addressOf(url.trim(), "queue"));
    const schema = `${db.address.schema}_queue`;
    const start = () =>
      new PgBoss({
        db: { executeSql: async (text, values) => ({ rows: await db.query(text, values) }) },
        schema,
        schedule: false,
        maintenanceIntervalSeconds: SWEEP_SECONDS,
      })
        // A sweep that fails is made again. An outage is met, and reported, by the next call that needs an answer.
        .on("error", () => {})
        .start();
    try {
      // Of several processes that install pg-boss at once, one that loses may fail. It then finds it installed.
      const boss = await start().catch((error) =>
        error instanceof UnreachableError ? Promise.reject(error) : start(),
      );
      return new TrialQueue(boss, db, schema);
    } catch (error) {
      await db.close();
      throw error;
    }
  }

  /** A job that is there already is not added again. Jobs are taken in order of `place`. */
  async send(
    queue: string,
    jobs: readonly { job: Job; place: number }[],
    leaseSeconds: number,
  ): Promise<void> {
    await this.boss.createQueue(queue);
    await this.boss.insert(
      jobs.map(({ job, place }) => ({
        id: sha256(attemptKey(job.task, job.attempt)).slice(0, 32),
        name: queue,
        data: job,
        priority: -place,
        retryLimit: RETRIES,
        expireInSeconds: leaseSeconds,
      })),
    );
  }

  async survey(queue: string): Promise<Survey> {
    const rows = await this.db.query(
      `SELECT count(*) FILTER (WHERE state < 'active')::int AS waiting,
         count(*) FILTER (WHERE state = 'active')::int AS active,
         array_agg(DISTINCT output->>'refusal') FILTER (WHERE state <= 'active' AND output ? 'refusal') AS refusals,
         array_agg(format('%s: %s', data->>'task', coalesce(output->>'fault', 'its worker was lost')))
           FILTER (WHERE state = 'failed') AS failures
       FROM ${this.schema}.job WHERE name = $1`,
      [queue],
    );
    return surveyRow.parse(rows)[0];
  }

  /** Takes back every job that no worker holds. */
  async withdraw(queue: string): Promise<void> {
    await this.db.query(`DELETE FROM ${this.schema}.job WHERE name = $1 AND state <> 'active'`, [queue]);
  }

  async remove(queue: string): Promise<void> {
    await this.db.query(`DELETE FROM ${this.schema}.job WHERE name = $1`, [queue]);
    await this.boss.deleteQueue(queue);
  }

  /** The queues that have jobs waiting or held, oldest first. */
  async unfinished(): Promise<string[]> {
    const rows = await this.db.query(
      `SELECT name FROM ${this.schema}.queue q
       WHERE starts_with(name, $1) AND EXISTS (SELECT FROM ${this.schema}.job WHERE name = q.name AND state <= 'active')
       ORDER BY created_on`,
      [QUEUE_PREFIX],
    );
    return nameRows.parse(rows).map(({ name }) => name);
  }

  async take(queue: string, count: number): Promise<Lease[]> {
    const jobs = await this.boss.fetch<unknown>(queue, { batchSize: count, includeMetadata: true });
    return jobs.map(({ id, retryCount, expireInSeconds, data }) => ({
      queue,
      id,
      take: retryCount,
      seconds: Number(expireInSeconds),
      data,
    }));
  }

  /** False if the lease has run out. pg-boss times a job from its start, so this starts it anew. */
  async renew({ queue, id, take }: Lease): Promise<boolean> {
    const renewing = `UPDATE ${this.schema}.job SET started_on = now() WHERE ${HELD} RETURNING id`;
    return (await this.db.query(renewing, [queue, id, take])).length > 0;
  }

  async complete({ queue, id }: Lease): Promise<void> {
    await this.boss.complete(queue, id);
  }

  /** For another worker to take, with none of its retries used. */
  async handBack({ queue, id, take }: Lease, refusal?: string): Promise<void> {
    await this.db.query(
      `UPDATE ${this.schema}.job SET state = 'retry', retry_limit = retry_limit + 1, output = $4 WHERE ${HELD}`,
      [queue, id, take, { refusal }],
    );
  }

  async fail(lease: Lease, fault: string): Promise<void> {
    if (await this.renew(lease)) await this.boss.fail(lease.queue, lease.id, { fault });
  }

  async close(): Promise<void> {
    await this.boss.stop({ graceful: false });
    await this.db.close();
  }
}
