import { fullName, type Patient } from "../../../domain/directory/events.js";
import type { Passage } from "../../../domain/policy/findings.js";
import type { DocumentKind } from "../seeds/fact-formats.js";

export function heading(title: string, about: Patient, date: string, author: string): string {
  return `# ${title}\n\nPatient: ${fullName(about)} | Born: ${about.dob} | Member: ${about.member_id}\nDate: ${date} | Author: ${author}`;
}

export interface Header {
  id: string;
  kind: DocumentKind;
  title: string;
  date: string;
  author: string;
  about: Patient;
  /** Its last line, such as a signature. */
  status?: string;
  /** It came by fax, later than it was written. */
  fax?: { received: string; cover: string };
  /** The visit that it is the note of. */
  encounter_id?: string;
}

export type WrittenDocument = Pick<Header, "id" | "kind" | "title" | "date" | "author" | "encounter_id"> & {
  content: string;
};

export const HISTORY = "History and findings";

/** The usual headings. Any other stands where the `*` is. */
const ORDER = ["", HISTORY, "Carried forward", "Problem list", "Medicines", "Examination", "*", "Plan"];
const placeOf = (name: string) => ORDER.indexOf(ORDER.includes(name) ? name : "*");

type Section = { sentences: { text: string; rank: number }[]; lines: string[] };

const row = (cells: readonly (string | number)[]) => `| ${cells.join(" | ")} |`;

/** A document that is being written. Whatever is added comes back as a passage that can be cited. */
export class ChartNote {
  readonly #sections = new Map<string, Section>();

  constructor(readonly header: Header) {}

  #section(name: string): Section {
    const section = this.#sections.get(name) ?? { sentences: [], lines: [] };
    this.#sections.set(name, section);
    return section;
  }

  #passage = (quote: string): Passage => ({ source: this.header.id, quote });

  /** Sentences go by `rank`, from 0 to 1, so that a change to one moves no other. */
  say(section: string, text: string, rank = 0): Passage {
    this.#section(section).sentences.push({ text, rank });
    return this.#passage(text);
  }

  /** In their order, spread over the section. */
  sayAll(section: string, sentences: readonly string[]): void {
    for (const [index, text] of sentences.entries()) this.say(section, text, index / sentences.length);
  }

  list(section: string, items: readonly string[]): Passage[] {
    if (items.length > 0) this.#section(section).lines.push(...items.map((item) => `- ${item}`));
    return items.map(this.#passage);
  }

  table(section: string, columns: readonly string[], rows: readonly (string | number)[][]): Passage[] {
    const lines = rows.map(row);
    this.#section(section).lines.push(row(columns), `|${"---|".repeat(columns.length)}`, ...lines);
    return lines.map(this.#passage);
  }

  write(): WrittenDocument {
    const { id, kind, title, date, author, about, status, fax, encounter_id } = this.header;
    const sections = [...this.#sections]
      .sort(([a], [b]) => placeOf(a) - placeOf(b) || (a < b ? -1 : 1))
      .flatMap(([name, { sentences, lines }]) => [
        name && `## ${name}`,
        sentences
          .sort((a, b) => a.rank - b.rank)
          .map(({ text }) => text)
          .join(" "),
        lines.join("\n"),
      ]);
    const content = [heading(title, about, date, author), ...sections, status].filter(Boolean).join("\n\n");
    if (!fax) return { id, kind, title, date, author, encounter_id, content };
    const faxed = `Outside record: ${title}`;
    const cover = `${heading(faxed, about, fax.received, "Medical records")}\n\n${fax.cover}`;
    return { id, kind, title: faxed, date: fax.received, author, content: `${cover}\n\n---\n\n${content}` };
  }
}

export const signature = (author: string, date: string): string =>
  `Signed electronically by ${author} on ${date}.`;
