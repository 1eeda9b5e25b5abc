import { type Command, Option } from "commander";
import { repeated } from "../options.js";

/** The options that bring the user's own FHIR records, and tasks over them. */
export const withFhirOptions = (command: Command): Command =>
  command
    .option(
      "--fhir <path>",
      "FHIR records: Bundles or NDJSON, plain, .gz or .zst, or a folder; may be repeated",
      repeated,
    )
    .addOption(
      new Option("--task-file <file>", "MedAgentBench's cases, over the records in --fhir").conflicts([
        "suite",
        "split",
        "seeds",
      ]),
    )
    .addOption(
      new Option("--grading <rules>", "for FHIR tasks; official is MedAgentBench's, faults included").choices(
        ["caselog", "official"],
      ),
    );
