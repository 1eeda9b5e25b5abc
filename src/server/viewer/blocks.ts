// The five layouts in which every app, call and event is drawn. The page imports these types, so they import nothing.

/** Text, or a list of texts. The page never reads either as markup. */
export type Value = string | string[];

/** `changed`: it was not so before the current call. */
export type Field = { label: string; value: Value; changed?: boolean };
export type Row = { key?: string; cells: Value[]; changed?: boolean };

/** A tool call. `positions` are those of its events in the log. */
export type Action = { tool: string; sent: string; refused: string | null; positions: number[] };

export type Turn = {
  speaker: string;
  /** Spoken by the side whose app this is. */
  own: boolean;
  text: string;
  time: string | null;
  /** Its events in the log, and the calls that were made between it and the next turn. */
  positions?: number[];
  actions?: Action[];
  changed?: boolean;
};

/** `more` counts the rows that were left out. */
export type Queue = { layout: "queue"; title: string; columns: string[]; rows: Row[]; more: number };
/** `blank` names the fields that hold nothing. */
export type Form = { layout: "form"; title: string; fields: Field[]; blank: string[]; parts: Block[] };
export type Chart = { layout: "chart"; title: string; fields: Field[]; parts: Block[] };
export type Letter = {
  layout: "letter";
  title: string;
  fields: Field[];
  body: string;
  /** One of many, so it starts closed. */
  folded: boolean;
  changed?: boolean;
};
export type Call = { layout: "call"; title: string; fields: Field[]; turns: Turn[] };

export type Block = Queue | Form | Chart | Letter | Call;
