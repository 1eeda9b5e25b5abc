import { criteriaOf } from "../../../domain/policy/editions.js";
import type { FactValue } from "../../../domain/policy/findings.js";
import { lookup } from "../../../events/json.js";
import { daysFrom } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import { fill } from "../../../tasks/templates.js";
import type { Clinic, Member } from "../../clinic/clinic.js";
import { heading } from "../../clinic/history.js";
import type { DocumentKind } from "../../clinic/seeds/fact-formats.js";
import { isRequestFact } from "../../clinic/seeds/facts.js";
import { factOf } from "../../clinic/seeds/requirements.js";
import type { Story, StoryDocument } from "./story.js";
import type { Values } from "./values.js";

const AUTHORS: Partial<Record<DocumentKind, string>> = {
  imaging: "Radiology",
  lab: "Clinical laboratory",
  test: "Diagnostic services",
  therapy: "Treatment team",
};
const OLDEST_CURRENT = 60;

type Draft = {
  kind: DocumentKind;
  title: string;
  date: string;
  body: string;
  facts: Record<string, FactValue>;
};

/** Writes the documents of one story in varied prose. */
export class Scribe {
  constructor(
    private readonly clinic: Clinic,
    private readonly random: Random,
    private readonly story: Story,
  ) {}

  /** A fact in a clinician's words. With no value: that it was not recorded. */
  state(name: string, value: FactValue | undefined, about: Member = this.story.member): string {
    const fact = factOf(this.story.seed, name);
    if (value === undefined && fact.kind === "form") return `${fact.label}: ____________`;
    const phrasings =
      value === undefined
        ? fact.missing
        : fact.type === "number"
          ? fact.says
          : (fact.says[String(value)] ?? []);
    return phrasings.length > 0
      ? fill(this.random.phrase(phrasings), { ...about.words, value: value ?? "" })
      : "";
  }

  write({ body, ...draft }: Draft, about: Member = this.story.member): StoryDocument {
    const author = AUTHORS[draft.kind] ?? this.story.clinician.name;
    return {
      ...draft,
      id: this.random.id("DOC"),
      author,
      content: `${heading(draft.title, about.patient, draft.date, author)}\n\n${body}`,
    };
  }

  /** One document on these facts, with the sentences around them that settle nothing. */
  compose(
    kind: DocumentKind,
    title: string,
    date: string,
    facts: [string, FactValue | undefined][],
    about: Member = this.story.member,
  ): StoryDocument {
    const { random, story } = this;
    const some = (options: readonly string[] = [], most = 2) =>
      options.length === 0
        ? []
        : [
            ...new Set(
              Array.from({ length: random.int(1, most) }, () => fill(random.phrase(options), about.words)),
            ),
          ];
    const stated = random.shuffle(
      facts.map(([name, value]) => this.state(name, value, about)).filter(Boolean),
    );
    const opening =
      kind === "visit"
        ? some(story.seed.patient.story, 1)
        : some(lookup(story.seed.context, title.toLowerCase()));
    const closing = some(this.clinic.library.chartProse.filler[kind], 3);
    const body =
      kind === "form"
        ? [...stated, ...closing].map((line) => `- ${line}`).join("\n")
        : [[...opening, ...stated], closing].map((part) => part.join(" ")).join("\n\n");
    const shown = facts.flatMap(([name, value]) => (value === undefined ? [] : [[name, value] as const]));
    return this.write({ kind, title, date, body, facts: Object.fromEntries(shown) }, about);
  }

  /** The documents that the policy's facts belong in, each recent enough to count. There is always a visit. */
  current(values: Values): StoryDocument[] {
    const { seed, policy, today, service_date } = this.story;
    const lead = Math.round((Date.parse(service_date) - Date.parse(today)) / 86_400_000);
    const criteria = criteriaOf(policy).filter(({ fact }) => !isRequestFact(fact));
    const titles = [...new Set(criteria.map(({ fact }) => factOf(seed, fact).document))];
    const documents = titles.map((title) => {
      const own = criteria.filter(({ fact }) => factOf(seed, fact).document === title);
      const oldest = Math.min(
        OLDEST_CURRENT,
        ...own.map(({ within_days = Infinity }) => within_days - lead - 2),
      );
      const names = [...new Set(own.map(({ fact }) => fact))];
      const date = daysFrom(today, -this.random.int(5, Math.max(5, oldest)));
      return this.compose(
        factOf(seed, names[0] ?? "").kind,
        title,
        date,
        names.map((name) => [name, values.get(name)]),
      );
    });
    if (documents.some(({ kind }) => kind === "visit")) return documents;
    return [
      ...documents,
      this.compose("visit", `${seed.patient.specialty} visit`, daysFrom(today, -this.random.int(5, 30)), []),
    ];
  }

  /** Documents that have nothing to do with the request. */
  unrelated(count: number): StoryDocument[] {
    const { random, story } = this;
    const { unrelated } = this.clinic.library.chartProse;
    const notes = story.conditions.map((condition) => ({
      title: `Follow-up: ${condition.name}`,
      text: random.phrase(condition.visit_notes),
    }));
    const others = new Set(Array.from({ length: 8 * count }, () => random.phrase(unrelated)));
    return random
      .shuffle([...notes, ...others])
      .slice(0, count)
      .map(({ title, text }) => {
        const date = daysFrom(story.today, -random.int(5, 300));
        const content = `${heading(title, story.member.patient, date, "Primary care office")}\n\n${fill(text, story.member.words)}`;
        return {
          id: random.id("DOC"),
          kind: "visit",
          title,
          date,
          author: "Primary care office",
          content,
          facts: {},
          irrelevant: true,
        };
      });
  }
}
