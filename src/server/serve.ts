import type { Engine } from "../engine/engine.js";
import { InputError, messageOf } from "../events/errors.js";
import { guardedApp, LOOPBACK_NAMES } from "../gateway/http.js";
import { addAgentRoutes } from "../gateway/routes.js";
import { newToken } from "../gateway/tokens.js";
import type { Model } from "../models/model.js";
import type { Source } from "../suites/task-cache.js";
import { addControlRoutes } from "./control.js";
import { addViewerPage } from "./viewer/page.js";

export interface ServeOptions {
  /** By default, any free one. */
  port?: number;
  host?: string;
  /** Names other than loopback's and `host` by which clients reach the server. */
  allowHosts?: readonly string[];
  /** By default, a new random one. */
  controlToken?: string;
  /** Where the control API finds a task, unless its request says otherwise. */
  defaults?: Source;
  /** Reads the prose of episodes, and what is unread in a trial that the control API grades. */
  reader?: Model;
  /** The token of a trial that `/fhir` serves to a client with none. It holds only on loopback. */
  fhirToken?: string;
}

export interface RunningServer {
  /** The MCP endpoint. */
  url: string;
  fhirUrl: string;
  /** Whether `fhirToken` holds. */
  fhirIsOpen: boolean;
  controlUrl: string;
  controlToken: string;
  /** Unlocks the viewer in the first browser that opens it. Others are asked for the control token. */
  viewerUrl: string;
  close(): Promise<void>;
}

export async function serve(engine: Engine, options: ServeOptions = {}): Promise<RunningServer> {
  const { port = 0, host = "127.0.0.1", allowHosts = [] } = options;
  const controlToken = options.controlToken || newToken("control");
  const name = host.includes(":") ? `[${host}]` : host;
  const app = guardedApp([...LOOPBACK_NAMES, name, ...allowHosts].map((allowed) => allowed.toLowerCase()));
  const fhirIsOpen = options.fhirToken !== undefined && LOOPBACK_NAMES.includes(name.toLowerCase());
  addAgentRoutes(app, engine, fhirIsOpen ? options.fhirToken : undefined);
  addControlRoutes(app, engine, controlToken, options.defaults, options.reader);
  const viewer = addViewerPage(app, controlToken);
  const listening = await app.listen({ port, host }).catch((error) => {
    throw new InputError(`Cannot listen on ${name}:${port}: ${messageOf(error)}. Choose another --port.`);
  });
  const origin = `http://${name}:${new URL(listening).port || 80}`;
  return {
    url: `${origin}/mcp`,
    fhirUrl: `${origin}/fhir`,
    fhirIsOpen,
    controlUrl: `${origin}/api`,
    controlToken,
    viewerUrl: origin + viewer,
    close: () => app.close(),
  };
}
