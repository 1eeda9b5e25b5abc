// The `caselog` that a program finds in its shell. It is copied beside the program and imports nothing of ours,
// so it leads neither to the package nor to the commands that show answers.
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";

const USAGE = `caselog tools              lists the tools
caselog tools TOOL         shows one, with the schema of its arguments
caselog call TOOL [JSON]   calls it. With - for JSON, the arguments come from standard input`;

type Tool = { name: string; description: string; inputSchema: unknown };
type Answers = {
  "tools/list": { tools: Tool[] };
  "tools/call": { content: { text: string }[]; isError: boolean };
};

async function ask<Method extends keyof Answers>(method: Method, params = {}): Promise<Answers[Method]> {
  const response = await fetch(process.env.CASELOG_URL ?? "", {
    method: "POST",
    headers: {
      authorization: `Bearer ${process.env.CASELOG_TOKEN}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
  const body = await response.text();
  const result = response.ok && JSON.parse(body).result;
  if (!result) throw new Error(`The server answered ${response.status}: ${body.slice(0, 500)}`);
  return result;
}

const dotted = (name: string) => name.replace("__", ".");

async function tools(name?: string): Promise<string> {
  const listed = (await ask("tools/list")).tools;
  if (name === undefined)
    return listed.map((tool) => `${dotted(tool.name)}: ${tool.description.split(/(?<=\.) /)[0]}`).join("\n");
  const tool = listed.find((candidate) => dotted(candidate.name) === dotted(name));
  if (!tool) throw new Error(`There is no tool ${name}. \`caselog tools\` lists them.`);
  return `${dotted(name)}\n\n${tool.description}\n\n${JSON.stringify(tool.inputSchema)}`;
}

async function call(name: string, json = "{}"): Promise<string> {
  const written = (json === "-" ? await text(process.stdin) : json).trim();
  let args: unknown = written;
  try {
    args = JSON.parse(written);
  } catch {
    // Sent as it is, so that the call is logged and its refusal says what is wrong.
  }
  const { content, isError } = await ask("tools/call", { name, arguments: args });
  if (isError) process.exitCode = 2;
  return content.map((block) => block.text).join("");
}

try {
  const [command, name, json, ...rest] = parseArgs({ strict: false }).positionals;
  if (command === "tools") console.log(await tools(name));
  else if (command === "call" && name && rest.length === 0) console.log(await call(name, json));
  else throw new Error(USAGE);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
