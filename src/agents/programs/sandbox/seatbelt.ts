import { dirname } from "node:path";
import type { WorkDir } from "../work-dir.js";
import { upFrom } from "./paths.js";
import type { View } from "./view.js";

/** What looking up users, names and certificates takes. The keychain and launching applications are left out. */
const SERVICES = [
  "com.apple.system.opendirectoryd.libinfo",
  "com.apple.system.opendirectoryd.membership",
  "com.apple.system.notification_center",
  "com.apple.system.logger",
  "com.apple.logd",
  "com.apple.bsd.dirhelper",
  "com.apple.trustd",
  "com.apple.trustd.agent",
  "com.apple.networkd",
  "com.apple.SystemConfiguration.configd",
  "com.apple.SystemConfiguration.DNSConfiguration",
];
const DEVICES = ["null", "zero", "random", "urandom", "tty", "ptmx", "dtracehelper"];

const text = (value: string) => `"${value.replace(/["\\]/g, "\\$&")}"`;

/** A rule with no filter would hold for everything, so an empty list makes none. */
const rule = (head: string, filter: string, values: Iterable<string>) =>
  [...values].map((value) => `(${head} (${filter} ${text(value)}))`);

/** A profile for `sandbox-exec`. The last rule that matches decides. */
export function seatbeltProfile(view: View, workDir: WorkDir): string {
  const { shown, hidden, writable } = view;
  // An interpreter lists a folder to find the modules in it.
  const listed = new Set(["/", ...[...shown, workDir.root].flatMap((path) => upFrom(dirname(path)))]);
  for (const folder of upFrom(dirname(workDir.root)))
    if (folder !== "/" && !view.projects.has(folder)) listed.delete(folder);
  const devices = DEVICES.map((name) => `/dev/${name}`);
  return [
    "(version 1)",
    "(deny default)",
    "(allow process-exec process-fork pseudo-tty ipc-posix-sem file-read-metadata system-socket)",
    "(allow signal process-info* (target same-sandbox))",
    // Not kern.proc or kern.procargs2, which show other processes' arguments and environments.
    ...rule("allow sysctl-read", "sysctl-name-prefix", [
      "hw.",
      "machdep.cpu.",
      "kern.os",
      "vm.",
      "net.routetable.",
    ]),
    ...rule("allow sysctl-read", "sysctl-name", [
      "kern.argmax",
      "kern.boottime",
      "kern.hostname",
      "kern.maxfilesperproc",
      "kern.ngroups",
      "kern.usrstack64",
      "kern.version",
    ]),
    ...rule("allow mach-lookup", "global-name", SERVICES),
    '(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))',
    '(allow network-bind network-inbound (local ip "localhost:*"))',
    ...rule("allow network*", "subpath", [workDir.root]),
    ...rule("allow file-read* file-write-data file-ioctl", "literal", devices),
    ...rule("allow file-read-data", "literal", listed),
    ...rule("allow file-read* file-map-executable", "subpath", [...shown, workDir.root]),
    ...rule("allow file-read* file-write*", "subpath", [...writable, workDir.root, "/dev/fd"]),
    ...rule("deny file-write-unlink", "literal", [workDir.root, workDir.work, workDir.cases]),
    ...rule("deny file-read* file-read-data file-write*", "subpath", hidden),
  ].join("\n");
}
