const below = (folder: string, names: string) => names.split(" ").map((name) => `${folder}/${name}`);

const SOFTWARE = "bin sbin lib lib32 lib64 libexec share include";

/** Installed software, and the settings that it needs. Not all of /usr or /etc: they may hold projects and keys. */
export const SYSTEM = [
  ...below("", "bin sbin lib lib32 lib64 nix/store gnu/store"),
  ...["/usr", "/usr/local", "/opt/homebrew", "/home/linuxbrew/.linuxbrew"].flatMap((prefix) =>
    below(prefix, `${SOFTWARE} Cellar opt etc/openssl@3 etc/ca-certificates`),
  ),
  ...below("/etc", "alternatives ld.so.cache ld.so.conf ld.so.conf.d passwd group os-release"),
  ...below("/etc", "localtime timezone locale.alias mime.types fonts terminfo"),
  ...below("/etc", "hosts host.conf resolv.conf nsswitch.conf gai.conf services protocols"),
  ...below("/etc", "ssl/certs ssl/cert.pem ssl/openssl.cnf ca-certificates crypto-policies"),
  ...below("/etc/pki", "ca-trust tls/certs tls/cert.pem tls/openssl.cnf"),
  ...below("/System", "Library Cryptexes Volumes/Preboot/Cryptexes"),
  ...below("/Library", "Apple Frameworks Developer/CommandLineTools"),
  ...below("/var", "db/timezone db/dyld select"),
  "/Applications/Xcode.app",
];

/** The settings of language runtimes in /etc, whose names hold a version. */
export const RUNTIME_SETTINGS = /^(python[\d.]*|java(-\d+-openjdk)?|perl)$/;
