import { isJsonObject, tryParseJson } from "../../../events/json.js";

/** What a cell printed, and how it ended. */
export interface CellOutput {
  /** One for each print, unless the output was cut: then Codex joins them. */
  blocks: string[];
  status: "completed" | "failed" | "running" | "unknown";
  /** The id that a later `wait` names, while the cell is running. */
  cellId?: string;
  error?: string;
}

const HEADER =
  /^Script (completed|failed|terminated|running with cell ID (\S+))\n(?:Wall time.*\n)?Output:\n?/;
const ERROR_HEADER = "Script error:\n";
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

export function readCellOutput(output = ""): CellOutput {
  const [first = "", ...rest] = textsOf(output);
  const header = HEADER.exec(first);
  if (!header) return { blocks: [], status: "unknown" };
  const blocks = first.length > header[0].length ? [first.slice(header[0].length), ...rest] : rest;
  const [, state, cellId] = header;
  if (cellId) return { blocks, status: "running", cellId };
  if (state !== "failed") return { blocks, status: state === "completed" ? state : "unknown" };
  const last = blocks.pop() ?? "";
  const at = last.lastIndexOf(ERROR_HEADER);
  if (at !== 0) blocks.push(at < 0 ? last : last.slice(0, at).trimEnd());
  return { blocks, status: "failed", error: at < 0 ? "" : last.slice(at + ERROR_HEADER.length) };
}

function textsOf(output: string): string[] {
  if (!output.startsWith("[{")) return [output];
  const json = tryParseJson(output);
  if (!Array.isArray(json)) return textsInRepr(output);
  return json.flatMap((item) => (isJsonObject(item) && typeof item.text === "string" ? [item.text] : []));
}

/** The `text` members in Python's repr of a list of dicts. */
function textsInRepr(repr: string): string[] {
  const texts: string[] = [];
  const opening = /'text': (['"])/g;
  for (let match = opening.exec(repr); match; match = opening.exec(repr)) {
    let end = opening.lastIndex;
    while (end < repr.length && repr[end] !== match[1]) end += repr[end] === "\\" ? 2 : 1;
    texts.push(unescaped(repr.slice(opening.lastIndex, end)));
    opening.lastIndex = end;
  }
  return texts;
}

function unescaped(literal: string): string {
  return literal.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
