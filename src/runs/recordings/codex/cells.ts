import type { RecordedCall } from "../recorded-call.js";
import type { Exchange } from "../steps.js";
import type { ToolFinder } from "../tool-names.js";

export class CellReader {
  constructor(_findTool: ToolFinder, _exchanges: Exchange[]) {}

  read(_exchange: Exchange): RecordedCall[] | undefined {
    return undefined;
  }
}
