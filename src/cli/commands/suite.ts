import { loadSuite } from "../../suites/load.js";
import { checkSuite } from "../../testing/check-suite.js";
import type { Selecting } from "../options.js";
import { indent, print } from "../terminal.js";

export async function check(file: string, options: Selecting): Promise<void> {
  const { seed, count, level } = options;
  const findings = await checkSuite(await loadSuite(file), { seed, count, level });
  const ok = findings.every(({ fault }) => fault === null);
  print(options, { ok, findings }, () =>
    findings
      .map(({ rule, fault }) => (fault ? `FAILS  ${rule}\n${indent(fault)}` : `holds  ${rule}`))
      .join("\n"),
  );
  if (!ok) process.exitCode = 1;
}
