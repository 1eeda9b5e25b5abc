import {
  AccessDeniedError,
  DeadlineExceededError,
  MaxAppendSizeExceededError,
  StreamDeletedError,
} from "@eventstore/db-client";
import { messageOf } from "../../errors.js";

export class Silence extends Error {}

export interface Watch {
  readonly timer: NodeJS.Timeout;
  expired: boolean;
  cancel?: () => void;
}

/** Rejects when an attempt has been silent for too long. The client's reads ignore every deadline. */
export function watched<T>(ms: number, attempt: (watch: Watch) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      watch.expired = true;
      watch.cancel?.();
      reject(new Silence());
    }, ms);
    const watch: Watch = { timer, expired: false };
    attempt(watch)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

const GRPC_UNIMPLEMENTED = 12;

const isAnotherService = (error: unknown) =>
  error instanceof Error && "code" in error && error.code === GRPC_UNIMPLEMENTED;

/** The server has answered, and would answer the same again. */
export const isFinal = (error: unknown) =>
  error instanceof AccessDeniedError ||
  error instanceof StreamDeletedError ||
  error instanceof MaxAppendSizeExceededError ||
  isAnotherService(error);

export function explain(error: unknown): string {
  if (error instanceof Silence || error instanceof DeadlineExceededError)
    return "the server did not answer in time";
  if (error instanceof AccessDeniedError)
    return "access is denied. Check the user, the password and the user's rights";
  if (error instanceof StreamDeletedError) return `its stream ${error.streamName} was deleted for good`;
  if (error instanceof MaxAppendSizeExceededError)
    return `the server takes appends of ${error.maxAppendSize} bytes. Set its MaxAppendSize to 1048576 or more`;
  if (isAnotherService(error)) return "the server is not EventStoreDB";
  const message = messageOf(error);
  if (/wrong version number|packet length too long/.test(message))
    return "the server does not speak TLS. For an insecure server, add tls=false to the URL";
  if (/Failed to discover/.test(message))
    return "no node of the cluster was found. Check its hosts and TLS options";
  const cause = message
    .replace(
      /^\d+ [A-Z_]+: (No connection established\. Last error: (Error: )?)?|Resolution note:.*|\(\d{4}-.*Z\)/gs,
      "",
    )
    .replace(/[.\s]+$/, "");
  const advice = /certificate/.test(cause) ? ". Give its authority's certificate as tlsCAFile" : "";
  return `the server cannot be reached (${cause})${advice}`;
}
