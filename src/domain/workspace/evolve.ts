import type { SharedEvolvers } from "../evolvers.js";
import type { WrittenFile } from "./events.js";

export const evolveWorkspace: SharedEvolvers<{ files: WrittenFile[] }, "provider" | "payer", "cm"> = {
  FileWritten(state, file) {
    const replaces = (old: WrittenFile) =>
      old.case_id === file.case_id && old.shared === file.shared && old.path === file.path;
    state.files = [...state.files.filter((old) => !replaces(old)), file];
  },
};
