import { benefit } from "../../../domain/outreach/benefits.js";
import { type Plan, plans } from "../../../domain/policy/editions.js";
import { weekdays } from "../../../domain/time.js";
import { DISCLAIMER } from "../handbook/policy-pages.js";
import type { Condition } from "../seeds/library.js";
import { BENEFIT_NAMES, EXTRAS, FIRST_VALUE_GROUP, SCHEDULES, STATE_RULES } from "./benefits.js";
import { DIRECTORY, type Format, INCOME_STANDARD, type Listing, type Service } from "./directory.js";
import { EVERYDAY_DRUGS } from "./everyday-drugs.js";

type Page = [path: string, text: string];

export const bullets = (items: readonly string[]) => items.map((item) => `- ${item}`).join("\n");
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const page = (path: string, ...parts: string[]): Page => [`care/${path}.md`, parts.join("\n\n")];

function guideline({ id, name, code, behavioral, drugs, guideline: advice }: Condition): Page {
  const lists = {
    "Usual medicines": drugs.map((drug) =>
      drug.brand ? `${drug.name}, also sold as ${drug.brand}` : drug.name,
    ),
    "Ask about": advice.ask,
    "Red flags": advice.red_flags,
    Goals: advice.goals,
    Interventions: advice.interventions,
  };
  return page(
    `guidelines/${id}`,
    `# ${name} (${code})`,
    `This is ${behavioral ? "a behavioral health condition" : "a medical condition"}. ${DISCLAIMER}`,
    advice.overview,
    ...Object.entries(advice.sections).map(([title, prose]) => `## ${title}\n\n${prose}`),
    ...Object.entries(lists).map(([title, items]) => `## ${title}\n\n${bullets(items)}`),
  );
}

const shown = (value: number | boolean) => (typeof value === "number" ? String(value) : value ? "Yes" : "No");

const schedule = ({ code, name }: Plan): Page =>
  page(
    `benefits/${code.toLowerCase()}`,
    `# ${name}: what members ask about`,
    `A group whose number is ${FIRST_VALUE_GROUP} or higher is a value group, and any other is a standard group. [Extras and state rules](extras.md) change some of these.`,
    table(
      ["Benefit", "2025, all groups", "2026, standard group", "2026, value group"],
      benefit.options.map((about) => [BENEFIT_NAMES[about], ...SCHEDULES[code][about].map(shown)]),
    ),
  );

const extras = (): Page =>
  page(
    "benefits/extras",
    "# Extras and state rules",
    "Start from the plan's own page. Apply the extras, and then the rules of the member's state.",
    "## Extras for members in care management, in every plan",
    bullets(EXTRAS.map(({ says }) => says)),
    "## State rules",
    "They go by the member's address. Medicare Advantage is a federal plan, and none of them applies to it.",
    bullets(STATE_RULES.map(({ says }) => says)),
  );

const FORMATS: Record<Format, string> = {
  phone: "By phone",
  video: "By video",
  home: "At the member's home",
  office: "On site",
  group: "On site, in a group",
};

function openTo({ plans: codes, states, fromAge, underAge, incomeTo, ridesLeft }: Service): string {
  const terms = [
    codes && `plans ${codes.join(", ")}`,
    states && `living in ${states.join(", ")}`,
    fromAge && `aged ${fromAge} or more`,
    underAge && `under ${underAge}`,
    incomeTo && `income up to ${incomeTo}% of the standard`,
    ridesLeft && `${ridesLeft} or more one-way rides left this year`,
  ];
  return terms.filter(Boolean).join("; ") || "anyone";
}

function listing({ title, when, category, within, services }: Listing): string {
  const rows = services.map((service) => [
    `\`${service.code}\``,
    service.faith ? `${service.name} (run by a religious body)` : service.name,
    FORMATS[service.format],
    openTo(service),
    `${service.days.map((day) => weekdays[day]?.slice(0, 3)).join(", ")}, ${service.hours.map((hour) => `${hour}:00`).join(" to ")}`,
    String(service.wait),
    `\`${service.owner}\``,
  ]);
  return [
    `## ${title}`,
    `${when}. Book it under a problem of category \`${category}\`, for no later than ${within} days after the referral's date.`,
    table(["Code", "Service", "Held", "Open to", "Hours", "Wait", "Owner"], rows),
  ].join("\n\n");
}

const directory = (): Page =>
  page(
    "directory",
    "# Directory of services",
    "[Booking services](booking.md) says how to choose. A member must meet every term under Open to. The wait is in business days.",
    `The income standard is $${INCOME_STANDARD.single} a month for a household of one, and $${INCOME_STANDARD.couple} for two.`,
    ...Object.values(DIRECTORY).map(listing),
  );

/** The care manager's pages that are made from tables and seed files. */
export function carePages(conditions: readonly Condition[]): Page[] {
  const index = conditions.map(
    ({ id, name, code, behavioral }) =>
      `[${name}](${id}.md), ${code}${behavioral ? " (behavioral health)" : ""}`,
  );
  const brands = [...conditions.flatMap(({ drugs }) => drugs), ...EVERYDAY_DRUGS].flatMap(
    ({ name, brand }) => (brand ? [`${brand} is ${name.toLowerCase()}`] : []),
  );
  return [
    page("guidelines/README", "# Care guidelines", bullets(index)),
    ...conditions.map(guideline),
    page("brands", "# Brand names", bullets(brands.sort())),
    ...plans.map(schedule),
    extras(),
    directory(),
  ];
}
