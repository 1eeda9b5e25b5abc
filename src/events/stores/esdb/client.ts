import { readFileSync } from "node:fs";
import {
  type ChannelCredentialOptions,
  type Credentials,
  EventStoreDBClient,
  type GossipClusterOptions,
  type SingleNodeOptions,
  UnavailableError,
} from "@eventstore/db-client";
import { StreamsClient } from "@eventstore/db-client/generated/streams_grpc_pb.js";
import type { EsdbUrl } from "./url.js";

const inUse = new Map<string, Client>();

type Settings = SingleNodeOptions | GossipClusterOptions;

/** The constructor takes either kind of settings, but its overloads take one at a time. */
const OfficialClient = EventStoreDBClient as new (
  settings: Settings,
  certificates: ChannelCredentialOptions,
  credentials?: Credentials,
) => EventStoreDBClient;

/** The official client, kept off its batch channel and able to hang up. A process has one for each server. */
export class Client extends OfficialClient {
  #channel: { close(): void } | undefined;
  #users = 0;

  static acquire(url: EsdbUrl): Client {
    const key = JSON.stringify({ ...url, namespace: undefined });
    const client = inUse.get(key) ?? new Client(key, url);
    inUse.set(key, client);
    client.#users++;
    return client;
  }

  private constructor(
    private readonly key: string,
    url: EsdbUrl,
  ) {
    super(settingsOf(url), certificatesOf(url), url.credentials);
    // Batch appends have no deadline, and one's failure can reject another. Without them it uses the plain call.
    this.supports = async () => false;
    const { getChannel, handleError } = this;
    // It calls this without awaiting it, so a failed search for the leader would end the process.
    this.handleError = (client, error) => handleError(client, error).catch(() => {});
    this.getChannel = async () => {
      this.#channel = undefined;
      const channel = await getChannel();
      this.#channel = channel;
      if (this.#users > 0) return channel;
      channel.close();
      throw new Error("it is closed");
    };
  }

  /** The client leaves a server that refuses it, but stays with one that is silent. */
  reconnect(): void {
    if (!this.#channel) return;
    this.#channel = undefined;
    this.execute(StreamsClient, "reconnect", () => Promise.reject(new UnavailableError())).catch(() => {});
  }

  release(): void {
    if (--this.#users > 0) return;
    inUse.delete(this.key);
    this.#channel?.close();
    this.#channel = undefined;
  }
}

function settingsOf(url: EsdbUrl): Settings {
  const { hosts, connectionName, defaultDeadline, keepAliveInterval, keepAliveTimeout } = url;
  const { gossipTimeout, maxDiscoverAttempts, discoveryInterval } = url;
  const common = { connectionName, defaultDeadline, keepAliveInterval, keepAliveTimeout };
  if (hosts.length === 1 && !url.discover) return { ...common, endpoint: hosts[0] };
  return { ...common, endpoints: [...hosts], gossipTimeout, maxDiscoverAttempts, discoveryInterval };
}

function certificatesOf({ tls, tlsCAFile, userCertFile, userKeyFile }: EsdbUrl) {
  const read = (path?: string) => (tls && path ? readFileSync(path) : undefined);
  return {
    insecure: !tls,
    rootCertificate: read(tlsCAFile),
    userCertFile: read(userCertFile),
    userKeyFile: read(userKeyFile),
  };
}
