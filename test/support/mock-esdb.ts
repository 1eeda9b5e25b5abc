import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";

// The client package's own definitions, and the copy of gRPC that it uses.
const fromClient = createRequire(createRequire(import.meta.url).resolve("@eventstore/db-client"));
const { Metadata, Server, ServerCredentials, status } = fromClient("@grpc/grpc-js");
const { StreamsService } = fromClient("../generated/streams_grpc_pb.js");
const { AppendResp, ReadResp } = fromClient("../generated/streams_pb.js");
const { GossipService } = fromClient("../generated/gossip_grpc_pb.js");
const { ClusterInfo, EndPoint, MemberInfo } = fromClient("../generated/gossip_pb.js");
const { Empty, UUID } = fromClient("../generated/shared_pb.js");

const HOST = "127.0.0.1";
const NON_ZERO_UUID = /^(?![0-]+$)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const nameIn = (message) => Buffer.from(message.getStreamIdentifier().getStreamName_asU8()).toString();
const sizeOf = ({ data, metadata, type }) => data.length + metadata.length + 2 * type.length;

function refusal(code, trailers = {}) {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, String(value));
  return { code, details: trailers.exception ?? status[code], metadata };
}

/** A certificate for localhost that is its own authority. The client sends passwords over TLS only. */
export function certificate(folder) {
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key, cert };
}

/**
 * EventStoreDB's Streams and Gossip services on loopback, with the server's rules on revisions, ids, sizes, names and
 * access. It has no batch channel.
 *
 * `fault({ call, stream })` is asked about each "read" and "append", and may answer "stall" or "drop", or "stall after"
 * or "drop after". Those strike once an append is committed, or once a read has sent its first record.
 */
export class MockEsdb {
  streams = new Map();
  tombstones = new Set();
  /** `{ call, stream, records }` for each call that was carried out. */
  calls = [];
  fault = (_call) => undefined;
  maxAppendSize = 2 ** 20;
  /** Another mock, which makes this one a follower. */
  leader;
  port;
  #sockets = new Set();
  #grpc = new Server();
  #listener;
  #login;

  static async start({ tls, login } = {}) {
    const mock = new MockEsdb();
    mock.#login = login;
    mock.#grpc.addService(StreamsService, {
      read: (call) => mock.#read(call),
      append: (call, reply) => mock.#append(call, reply).catch(() => {}),
    });
    mock.#grpc.addService(GossipService, { read: (_call, reply) => reply(null, mock.#gossip()) });
    const keys = tls && [{ private_key: readFileSync(tls.key), cert_chain: readFileSync(tls.cert) }];
    const injector = mock.#grpc.createConnectionInjector(
      keys ? ServerCredentials.createSsl(null, keys) : ServerCredentials.createInsecure(),
    );
    // Its own listener, so that it holds the sockets and can cut them.
    mock.#listener = createServer({ noDelay: true }, (socket) => {
      mock.#sockets.add(socket.on("close", () => mock.#sockets.delete(socket)).on("error", () => {}));
      injector.injectConnection(socket);
    });
    await mock.listen();
    return mock;
  }

  get connections() {
    return this.#sockets.size;
  }

  url(options = "") {
    return `esdb://${HOST}:${this.port}?tls=false${options && `&${options}`}`;
  }

  /** After `stop`, comes back on the same port with the same data. */
  async listen() {
    await once(this.#listener.listen(this.port ?? 0, HOST), "listening");
    this.port = this.#listener.address().port;
  }

  async stop() {
    if (!this.#listener.listening) return;
    const closed = promisify((done) => this.#listener.close(done))();
    this.#drop();
    await closed;
  }

  #drop() {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Whether the fault ends the call at this stage. */
  #strikes(fault, stage = "") {
    if (fault === `drop${stage}`) this.#drop();
    return fault === `drop${stage}` || fault === `stall${stage}`;
  }

  #refusalOf({ metadata }, stream) {
    const [authorization] = metadata.get("authorization");
    if (this.#login && !authorization)
      return refusal(status.PERMISSION_DENIED, { exception: "access-denied" });
    if (this.#login && authorization !== `Basic ${Buffer.from(this.#login).toString("base64")}`)
      return refusal(status.UNAUTHENTICATED);
    if (this.leader && metadata.get("requires-leader")[0] === "true")
      return refusal(status.NOT_FOUND, {
        exception: "not-leader",
        "leader-endpoint-host": HOST,
        "leader-endpoint-port": this.leader.port,
      });
    if (stream === "" || stream.startsWith("$")) return refusal(status.INVALID_ARGUMENT);
    if (this.tombstones.has(stream))
      return refusal(status.FAILED_PRECONDITION, { exception: "stream-deleted", "stream-name": stream });
  }

  async #append(call, reply) {
    const [header, ...messages] = await call.toArray();
    if (call.cancelled) return;
    const options = header.getOptions();
    const stream = nameIn(options);
    const records = messages.map((request) => {
      const message = request.getProposedMessage();
      return {
        id: message.getId().getString(),
        type: message.getMetadataMap().get("type"),
        contentType: message.getMetadataMap().get("content-type"),
        metadata: message.getCustomMetadata_asU8(),
        data: message.getData_asU8(),
      };
    });
    const fault = this.fault({ call: "append", stream });
    if (this.#strikes(fault)) return;
    const refused = this.#refusalOf(call, stream) ?? this.#refusalOfRecords(records);
    if (refused) return reply(refused);
    this.calls.push({ call: "append", stream, records: records.length });
    const response = this.#commit(stream, options, records);
    if (!this.#strikes(fault, " after")) reply(null, response);
  }

  #refusalOfRecords(records) {
    if (records.some(({ id, type }) => !NON_ZERO_UUID.test(id) || !type || type.startsWith("$")))
      return refusal(status.INVALID_ARGUMENT);
    if (records.reduce((sum, record) => sum + sizeOf(record), 0) > this.maxAppendSize)
      return refusal(status.INVALID_ARGUMENT, {
        exception: "maximum-append-size-exceeded",
        "maximum-append-size": this.maxAppendSize,
      });
  }

  #commit(stream, options, records) {
    const stored = this.streams.get(stream) ?? [];
    // With `any` the server remembers recent ids only. This one has always forgotten them.
    const at = options.hasAny()
      ? stored.length
      : options.hasNoStream()
        ? 0
        : Number(options.getRevision()) + 1;
    if (at === stored.length) this.streams.set(stream, stored.concat(records));
    // Only ids are compared, never payloads.
    else if (!records.every(({ id }, n) => stored[at + n]?.id === id)) {
      const wrong = new AppendResp.WrongExpectedVersion();
      if (stored.length === 0) wrong.setCurrentNoStream(new Empty());
      else wrong.setCurrentRevision(String(stored.length - 1));
      return new AppendResp().setWrongExpectedVersion(wrong);
    }
    return new AppendResp().setSuccess(
      new AppendResp.Success().setCurrentRevision(String(at + records.length - 1)),
    );
  }

  #read(call) {
    const options = call.request.getOptions();
    const range = options.getStream();
    const [stream, identifier] = [nameIn(range), range.getStreamIdentifier()];
    const fault = this.fault({ call: "read", stream });
    if (this.#strikes(fault)) return;
    const refused = this.#refusalOf(call, stream);
    if (refused) return call.emit("error", refused);
    const stored = this.streams.get(stream);
    const from = range.hasEnd() ? Number.POSITIVE_INFINITY : Number(range.getRevision());
    const all = [...(stored ?? []).keys()];
    const isBackwards = options.getReadDirection() === 1;
    const revisions = (isBackwards ? all.slice(0, from + 1).reverse() : all.slice(from)).slice(
      0,
      Number(options.getCount()),
    );
    this.calls.push({ call: "read", stream, records: revisions.length });
    const responses = stored
      ? revisions.map((revision) => responseOf(identifier, revision, stored[revision]))
      : [new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier))];
    if (fault && responses[0])
      return call.write(responses[0], () => setTimeout(() => this.#strikes(fault, " after"), 20));
    for (const response of responses) call.write(response);
    call.end();
  }

  #gossip() {
    const member = (mock, state) =>
      new MemberInfo()
        .setInstanceId(new UUID().setString(crypto.randomUUID()))
        .setState(state)
        .setIsAlive(true)
        .setHttpEndPoint(new EndPoint().setAddress(HOST).setPort(mock.port));
    const { LEADER, FOLLOWER } = MemberInfo.VNodeState;
    return new ClusterInfo().setMembersList(
      this.leader ? [member(this, FOLLOWER), member(this.leader, LEADER)] : [member(this, LEADER)],
    );
  }
}

function responseOf(identifier, revision, { id, type, contentType, metadata, data }) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new UUID().setString(id))
    .setStreamIdentifier(identifier)
    .setStreamRevision(String(revision))
    .setCustomMetadata(metadata)
    .setData(data);
  event.getMetadataMap().set("type", type).set("content-type", contentType).set("created", "0");
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event));
}
