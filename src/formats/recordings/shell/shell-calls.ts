import { isJsonObject, type Json, tryParseJson } from "../../../events/json.js";
import { readText, unknown } from "../envelope.js";
import { salvage } from "../fragments.js";
import { readPrefix } from "../json-prefix.js";
import type { RecordedCall, Reply } from "../recorded-call.js";
import { refused } from "../refusal.js";
import { readReply } from "../reply.js";
import type { Exchange } from "../steps.js";
import { nearestTool, type ToolFinder } from "../tool-names.js";
import { commandsOf, type Word } from "./commands.js";
import { type Request, requestOf } from "./requests.js";

const NOT_ROUTED = /^(?:Not Found|Method Not Allowed)$/;
const NOT_CONNECTED = /^curl: \([67]\)|: (?:command )?not found$/;
const CURL_CANNOT_CONNECT = 7;

/** Finds calls made from a shell: REST by curl, mcporter, or Python that imports the simulator. */
export class ShellReader {
  private readonly files = new Map<string, Word>();

  constructor(
    private readonly findTool: ToolFinder,
    private readonly toolNames: readonly string[],
  ) {}

  read({ args, output = "" }: Exchange): RecordedCall[] {
    if (!isJsonObject(args)) return [];
    const path = args.path ?? args.file_path;
    if (typeof path === "string") {
      if (typeof args.content === "string") this.files.set(path, { text: args.content, literal: true });
      else if (Object.keys(args).some((key) => /^(?:old|new)_/.test(key))) this.files.delete(path);
    }
    const given = args.command ?? args.cmd ?? args.code;
    // A list is `["bash", "-lc", script]`.
    const script = Array.isArray(given) ? given.at(-1) : given;
    if (typeof script !== "string") return [];
    const { text, exitCode } = terminalOutput(output);
    if (/^[ \t]*(?:from|import) chi_bench\b/m.test(script)) return this.serviceCalls(script, text);

    const sent: { tool: string; request: Request; piped: boolean }[] = [];
    let requests = 0;
    for (const command of commandsOf(script) ?? []) {
      const [, file] = /^cat > ?(\S+)$/.exec(command.words.map((word) => word.text).join(" ")) ?? [];
      if (file && command.input) this.files.set(file, command.input);
      else
        for (const word of command.words[0]?.text === "sed" ? command.words : [])
          this.files.delete(word.text);
      const request = requestOf(command, this.files);
      const tool = request && this.toolOf(request);
      if (request) requests++;
      if (request && tool) sent.push({ tool, request, piped: command.piped });
    }
    if (requests === 1 && (exitCode === CURL_CANNOT_CONNECT || NOT_CONNECTED.test(text))) return [];
    return sent.flatMap(({ tool, request, piped }, index) => {
      const { via, args } = request;
      // Output that is shared or filtered cannot be pinned on one call.
      const shared = () => unknown(index === 0 ? salvage(text) : []);
      const reply =
        requests > 1 || piped ? shared() : via === "rest" ? restReply(text) : readReply(text, tool);
      return reply ? [{ tool, ...(args && { args }), ...reply }] : [];
    });
  }

  private toolOf({ via, target }: Request): string | undefined {
    const [action = "", area = ""] = target.split("/").filter(Boolean).reverse();
    return this.findTool(target) ?? (via === "rest" ? nearestTool(this.toolNames, area, action) : undefined);
  }

  /** Python is not read further: which calls ran, and with what, would take running it. */
  private serviceCalls(script: string, output: string): RecordedCall[] {
    if (/\bin (?:build_from_env|_default_\w+)\n|^(?:ModuleNotFound|Import|Syntax)Error/m.test(output))
      return [];
    return [...script.matchAll(/\bctx\.(\w+)\.(\w+)\(/g)].flatMap(([, area = "", action = ""]) => {
      const tool = nearestTool(this.toolNames, area, action);
      return tool ? [{ tool, ...unknown() }] : [];
    });
  }
}

function terminalOutput(output: string): { text: string; exitCode?: Json | undefined } {
  const wrapped = tryParseJson(output);
  if (!isJsonObject(wrapped) || typeof wrapped.output !== "string") return { text: output.trim() };
  return { text: wrapped.output.trim(), exitCode: wrapped.exit_code };
}

function restReply(body: string): Reply | undefined {
  const { value } = readPrefix(body);
  const detail = isJsonObject(value) && Object.keys(value).length === 1 ? value.detail : undefined;
  if (detail === undefined) return readText(body);
  if (typeof detail !== "string") return refused(JSON.stringify(detail), Array.isArray(detail));
  return NOT_ROUTED.test(detail) ? undefined : refused(detail);
}
