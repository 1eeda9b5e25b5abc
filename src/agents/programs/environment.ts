type Environment = NodeJS.ProcessEnv;

/** What any program needs to start, and to reach its API. */
const BASICS =
  /^(PATH|LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|SHELL|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS)$/i;

/** The control token, the store's login, the folder that holds the store, and npm's copy of our command line. */
const OURS = /^(CASELOG_\w*|PG[A-Z]+|npm_\w+|INIT_CWD|PWD|OLDPWD|SUDO_COMMAND|_)$/;
const STORE_URL = /^(postgres(ql)?|esdb|kurrentdb)(\+\w+)?:\/\//i;

const keeping = (environment: Environment, keep: (name: string, value: string) => boolean) =>
  Object.fromEntries(Object.entries(environment).filter(([name, value]) => keep(name, value ?? "")));

/** For a program whose needs are not known: all but what leads to the answers. */
export const withoutOurs = (environment: Environment): Environment =>
  keeping(environment, (name, value) => !OURS.test(name) && !STORE_URL.test(value));

/** For a preset: the basics and its vendor's variables. Other keys stay out of its shell. */
export const onlyFor = (vendor: RegExp, environment: Environment): Environment =>
  keeping(environment, (name) => BASICS.test(name) || vendor.test(name));

/** The seat is on loopback, where a proxy could not reach it. */
export function pastProxies({ no_proxy, NO_PROXY }: Environment): Environment {
  const given = no_proxy || NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1", "localhost"].filter(Boolean).join(",");
  return { no_proxy: hosts, NO_PROXY: hosts };
}

/** Linux starts no program with a variable over 128 KiB or with a NUL in one. */
export const fitsVariable = (text: string) => Buffer.byteLength(text) < 100_000 && !text.includes("\0");
