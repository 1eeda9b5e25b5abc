import { unescape as decode } from "node:querystring";
import { z } from "zod";

const count = z.coerce.number("must be a number").int("must be whole");
const positive = count.min(1, "must be above 0").max(3_600_000, "is too large");
const interval = count.min(-1, "must be -1 or more");

const options = z.object({
  namespace: z
    .string()
    .regex(/^\w{1,64}$/, "must be 1 to 64 letters, digits or _")
    .default("caselog"),
  tls: z.stringbool("must be true or false").default(true),
  tlsCAFile: z.string().optional(),
  userCertFile: z.string().optional(),
  userKeyFile: z.string().optional(),
  connectionName: z
    .string()
    .regex(/^[ -~]+$/, "must be ASCII")
    .default("caselog"),
  // Above the server's own write timeout of 2 s, and short enough for two tries to fail within 10 s.
  defaultDeadline: positive.default(2500),
  // The client cannot be stopped while it looks for a leader, so each search is short and we repeat it.
  gossipTimeout: positive.default(2),
  maxDiscoverAttempts: positive.default(1),
  discoveryInterval: positive.default(100),
  keepAliveInterval: interval.optional(),
  keepAliveTimeout: interval.optional(),
  nodePreference: z.literal("leader", "must be leader, as a follower's reads can be stale").optional(),
  throwOnAppendFailure: z.literal("true", "must be true").optional(),
  tlsVerifyCert: z.literal("true", "must be true; give tlsCAFile for a private authority").optional(),
});

export type EsdbUrl = z.output<typeof options> & {
  readonly hosts: readonly [Host, ...Host[]];
  readonly discover: boolean;
  readonly credentials: { username: string; password: string } | undefined;
};
interface Host {
  address: string;
  port: number;
}

const SHAPE =
  /^(?:esdb|kurrentdb)(?<discover>\+discover)?:\/\/(?:(?<username>[^:/?]*):(?<password>[^/?]*)@)?(?<hosts>[^/?@]+)\/?(?:\?(?<query>[^@]*))?$/i;

/**
 * The client has a parser, but it cuts a password at a colon, and prints the whole URL at an option that it does
 * not know. No error here quotes the URL: any piece of one that is malformed could be the password.
 */
export function parseUrl(url: string): EsdbUrl {
  const { discover, username, password = "", hosts = "", query = "" } = SHAPE.exec(url)?.groups ?? {};
  const [first, ...others] = hosts.split(",").map(parseHost);
  if (!first) throw malformed();
  return {
    ...parseOptions(query),
    hosts: [first, ...others],
    discover: discover !== undefined,
    credentials: username ? { username: decode(username), password: decode(password) } : undefined,
  };
}

const malformed = () =>
  new Error(
    "write it as esdb://USER:PASSWORD@HOST:PORT?OPTION=VALUE, with any / or ? in the password percent-encoded",
  );

function parseHost(host: string): Host {
  const [, address, port = "2113"] = /^([\w.-]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(host) ?? [];
  if (!address || Number(port) < 1 || Number(port) > 65_535) throw malformed();
  return { address, port: Number(port) };
}

function parseOptions(query: string): z.output<typeof options> {
  const known = Object.keys(options.shape);
  const given = [...new URLSearchParams(query.replaceAll("+", "%2B"))].map(([key, value]) => {
    const name = known.find((name) => name.toLowerCase() === key.toLowerCase());
    if (!name) throw new Error(`it has an option that is none of ${known.join(", ")}`);
    return [name, value];
  });
  const { data, error } = options.safeParse(Object.fromEntries(given));
  if (error) throw new Error(error.issues.map(({ path, message }) => `${path.join()} ${message}`).join("; "));
  if (!data.userCertFile !== !data.userKeyFile) throw new Error("userCertFile and userKeyFile go together");
  return data;
}
