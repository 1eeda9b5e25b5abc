import { InputError } from "../../events/errors.js";

type Environment = NodeJS.ProcessEnv;

/** What any program needs to start, and to reach its API. */
const BASICS =
  /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|SHELL|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS)$/i;

/** How an interpreter finds its packages. */
const RUNTIMES =
  /^(HOME|TERM|NO_COLOR|VIRTUAL_ENV|CONDA_(PREFIX|DEFAULT_ENV)|PYENV_(ROOT|VERSION)|PYTHON[A-Z]+|NODE_(PATH|OPTIONS|ENV)|JAVA_HOME|LD_LIBRARY_PATH|(REQUESTS|CURL)_CA_BUNDLE)$/;

/** The variables of vendors that sell nothing but models under that key. A cloud's own keys open much more. */
const MODELS =
  /^((ANTHROPIC|OPENAI|AZURE_OPENAI|GEMINI|GOOGLE_GEMINI|GOOGLE_GENAI|OPENROUTER|OLLAMA|MISTRAL|GROQ|TOGETHER|FIREWORKS|DEEPSEEK|XAI|COHERE)_\w+|(GOOGLE|CODEX)_API_KEY|CLAUDE_CODE_OAUTH_TOKEN)$/;
const NOT_FOR_MODELS = /ADMIN|WEBHOOK/;

/** The control token, the store's login, the folder that holds the store, and npm's copy of our command line. */
const OURS = /^(CASELOG_\w*|PG[A-Z]+|npm_\w+|INIT_CWD|PWD|OLDPWD|SUDO_COMMAND|_)$/;
const STORE_URL = /^(postgres(ql)?|esdb|kurrentdb)(\+\w+)?:\/\//i;

const keeping = (environment: Environment, keep: (name: string, value: string) => boolean) =>
  Object.fromEntries(Object.entries(environment).filter(([name, value]) => keep(name, value ?? "")));

/** For a command with no sandbox: all but what leads to the answers. */
export const withoutOurs = (environment: Environment): Environment =>
  keeping(environment, (name, value) => !OURS.test(name) && !STORE_URL.test(value));

/** For a command: the basics, its interpreter's and its model's variables, and those that its line reads. */
export function forCommand(line: string, environment: Environment): Environment {
  const read = new Set([...line.matchAll(/\$\{?(\w+)/g)].map(([, name]) => name));
  const needed = (name: string) => RUNTIMES.test(name) || read.has(name);
  return withoutOurs({ ...onlyFor(MODELS, environment), ...keeping(environment, needed) });
}

/** The variables that the user passes by name. */
export function passedOn(names: readonly string[] = [], environment: Environment): Environment {
  const allowed = withoutOurs(environment);
  for (const name of names) {
    if (name.includes("=")) throw new InputError("--allow-env takes a variable's name, and no value.");
    if (environment[name] === undefined)
      throw new InputError(`Cannot pass ${name} to the program: it is not set.`);
    if (allowed[name] === undefined)
      throw new InputError(`Cannot pass ${name} to the program: it may lead to the store or to the answers.`);
  }
  return keeping(environment, (name) => names.includes(name));
}

/** For a preset: the basics and its vendor's variables. Other keys stay out of its shell. */
export const onlyFor = (vendor: RegExp, environment: Environment): Environment =>
  keeping(environment, (name) => BASICS.test(name) || (vendor.test(name) && !NOT_FOR_MODELS.test(name)));

/** The seat is on loopback, where a proxy could not reach it. */
export function pastProxies({ no_proxy, NO_PROXY }: Environment): Environment {
  const given = no_proxy || NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1", "localhost"].filter(Boolean).join(",");
  return { no_proxy: hosts, NO_PROXY: hosts };
}

/** Linux starts no program with a variable over 128 KiB or with a NUL in one. */
export const fitsVariable = (text: string) => Buffer.byteLength(text) < 100_000 && !text.includes("\0");
