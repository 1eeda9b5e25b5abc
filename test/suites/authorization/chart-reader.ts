// Reads a chart as the handbook says to, from its text alone. It shares no code with the generator.

const DAY = 86_400_000;
const DATE = /\d{4}-\d\d-\d\d|\d\d\/\d\d\/\d{4}|[A-Z][a-z]+ \d{1,2}, \d{4}/;

export const dayOf = (written) => Date.parse(/^\d{4}-/.test(written) ? written : `${written} UTC`) / DAY;
export const cellsOf = (row) =>
  row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
const WORDS = {
  name: "(?:M[rs]\\. )?[\\p{L}' -]+?",
  value: "-?\\d+(?:\\.\\d+)?",
  date: DATE.source,
  wrong: DATE.source,
  days: "\\d+",
  ...Object.fromEntries(["drug", "dose", "what", "title", "item"].map((word) => [word, ".+?"])),
  answer: ".+(?=\\.)",
};
const patterns = new Map();

/** Matches whatever a phrasing can become, and captures its value, date and side. */
export function patternOf(phrasing, sides = []) {
  const key = `${sides}\n${phrasing}`;
  if (patterns.has(key)) return patterns.get(key);
  const seen = new Set();
  const part = (text) =>
    text
      .split(/(\{\w+\})/)
      .map((piece) => {
        const word = /^\{(\w+)\}$/.exec(piece)?.[1];
        if (!word) return escaped(piece);
        const source = word === "side" ? sides.map(escaped).join("|") : (WORDS[word] ?? "\\p{L}+");
        const captures =
          ["value", "date", "side", "wrong", "days", "item", "answer", "title"].includes(word) &&
          !seen.has(word);
        seen.add(word);
        return `(${captures ? `?<${word}>` : "?:"}${source})`;
      })
      .join("");
  const source = phrasing
    .trim()
    .split(/(\[[^[\]]*\|[^[\]]*\])/)
    .map((piece, index) =>
      index % 2 ? `(?:${piece.slice(1, -1).split("|").map(part).join("|")})` : part(piece),
    )
    .join("");
  patterns.set(key, new RegExp(`(?<=^|[\\s"])${source}`, "gu"));
  return patterns.get(key);
}

/** Each sentence of a text that states a fact outright. */
export function statementsIn(text, fact, sides) {
  const options = fact.type === "number" ? [[undefined, fact.says]] : Object.entries(fact.says);
  return options.flatMap(([option, phrasings]) =>
    phrasings.flatMap((phrasing) =>
      [...text.matchAll(patternOf(phrasing, sides))].map(({ 0: quote, groups }) => ({
        quote,
        value: option ?? Number(groups?.value),
        side: groups?.side,
      })),
    ),
  );
}

const daysIn = (quotes, phrasings, sides) => [
  ...new Set(
    quotes.flatMap((quote) =>
      phrasings.flatMap((one) =>
        [...quote.matchAll(patternOf(one, sides))].map(({ groups }) => dayOf(groups.date)),
      ),
    ),
  ),
];

/** What some quotations say in passing, by one kind of aside. */
export const asidesIn = (quotes, phrasings) =>
  quotes.flatMap((quote) =>
    phrasings.flatMap((one) => [...quote.matchAll(patternOf(one))].map(({ groups }) => groups)),
  );

/** Days, with those that a later note corrects put right. */
function redated(days, quotes, asides) {
  const right = new Map(asidesIn(quotes, asides.date).map(({ wrong, date }) => [dayOf(wrong), dayOf(date)]));
  return days.map((day) => right.get(day) ?? day);
}

const amended = (quotes, asides, label) =>
  asidesIn(quotes, asides.item).find(({ item }) => item === label)?.answer;

/** Splits entries, oldest first, wherever one is not joined to the one before. */
function runs(entries, joined) {
  const all = [];
  for (const [index, entry] of entries.entries())
    if (index > 0 && joined(entries[index - 1], entry)) all.at(-1).push(entry);
    else all.push([entry]);
  return all;
}

export function fromVisits({ measure, gap_days }, attended) {
  const days = [...new Set(attended)].sort((a, b) => a - b);
  if (measure === "visits") return days.length;
  const courses = runs(days, (a, b) => b - a <= gap_days);
  return Math.floor(Math.max(...courses.map((course) => course.at(-1) - course[0])) / 7);
}

export function fromFills({ measure, gap_days, over_days }, sold, recorded) {
  const fills = sold.toSorted((a, b) => a.day - b.day);
  if (measure === "weeks") {
    const courses = runs(fills, (a, b) => b.day - (a.day + a.supply) <= gap_days);
    return Math.floor(
      Math.max(...courses.map((course) => course.reduce((sum, { supply }) => sum + supply, 0))) / 7,
    );
  }
  let [inHand, covered] = [0, 0];
  for (let day = fills[0].day; day <= recorded; day++) {
    for (const fill of fills) if (fill.day === day) inHand += fill.supply;
    if (inHand > 0 && day > recorded - over_days) covered++;
    inHand = Math.max(0, inHand - 1);
  }
  return Math.round((100 * covered) / over_days);
}

const METHODS = {
  sessions(from, quotes, { side, sides = [], asides }) {
    const isOurs = (cells) => !sides.includes(cells[1]) || cells[1] === side;
    const rows = quotes.map(cellsOf).filter((cells) => cells.includes("Attended") && isOurs(cells));
    const [more, fewer] = [asides.also_attended, asides.not_attended].map((kind) =>
      asidesIn(quotes, kind).map(({ date }) => dayOf(date)),
    );
    return fromVisits(from, [
      ...rows.map(([date]) => dayOf(date)).filter((day) => !fewer.includes(day)),
      ...more,
    ]);
  },
  fills(from, quotes, { written, asides }) {
    const rows = quotes
      .map(cellsOf)
      .filter((it) => it[1] === from.drug && it[2] === from.dose && it[4] === "Sold");
    const stop = Math.min(...asidesIn(quotes, asides.stopped).map(({ date }) => dayOf(date)));
    const sold = [
      ...rows.map((cells) => ({ day: dayOf(cells[0]), supply: Number(cells[3]) })),
      ...asidesIn(quotes, asides.samples).map(({ date, days }) => ({
        day: dayOf(date),
        supply: Number(days),
      })),
    ].sort((a, b) => a.day - b.day);
    sold.at(-1).supply = Math.min(sold.at(-1).supply, stop - sold.at(-1).day);
    return fromFills(from, sold, dayOf(written));
  },
  score({ answers = [], first, reversed, times, items }, quotes, { asides }) {
    const rows = quotes.filter((quote) => quote.startsWith("|")).map(cellsOf);
    const points = rows.map(([item, written]) => {
      const answer = amended(quotes, asides, item) ?? written;
      if (!items.includes(item)) return Number(answer);
      return first + (reversed.includes(item) ? answers.toReversed() : answers).indexOf(answer);
    });
    return points.length === items.length ? times * points.reduce((a, b) => a + b) : undefined;
  },
  ratio({ inputs, times }, quotes, { step, asides }) {
    const amountOf = ({ name, label }) => {
      const prefix = `${label ?? name}: `.toLowerCase();
      const line = quotes.find((quote) => quote.toLowerCase().startsWith(prefix)).slice(prefix.length);
      const amount = Number.parseFloat(amended(quotes, asides, label) ?? line);
      if (label) return amount;
      return Math.round(line.endsWith("lb") ? amount / 2.2046 : line.endsWith("in") ? amount * 2.54 : amount);
    };
    const exact = inputs.reduce((product, input) => product * amountOf(input) ** input.power, times);
    return Number((Math.round(exact / step) * step).toFixed(6));
  },
  change({ direction }, quotes) {
    const at = (when) => Number.parseFloat(quotes.map(cellsOf).find(([first]) => first === when)[1]);
    const [before, now] = [at("Before treatment"), at("This assessment")];
    return Math.round((100 * (direction === "fall" ? before - now : now - before)) / before) + 0;
  },
  episodes: ({ counts, over_days }, quotes, { sides, service, asides }) =>
    redated(daysIn(quotes, counts, sides), quotes, asides).filter((day) => dayOf(service) - day <= over_days)
      .length,
  since({ says, unit }, quotes, { sides, service, asides }) {
    const [day] = redated(daysIn(quotes, says, sides), quotes, asides);
    if (unit !== "months") return Math.floor((dayOf(service) - day) / (unit === "weeks" ? 7 : 1));
    const [from, to] = [new Date(day * DAY), new Date(service)];
    const months = 12 * (to.getUTCFullYear() - from.getUTCFullYear()) + to.getUTCMonth() - from.getUTCMonth();
    return months - Number(to.getUTCDate() < from.getUTCDate());
  },
};

/** The value that some passages give a fact, on the side requested. */
export function valueIn(quotes, fact, context) {
  const said = quotes.flatMap((quote) => statementsIn(quote, fact, context.sides));
  const ours = said.filter(({ side }) => side === undefined || side === context.side);
  if (ours.length > 0 || !fact.from)
    return ours.toSorted((a, b) => b.quote.length - a.quote.length)[0]?.value;
  return METHODS[fact.from.kind](fact.from, quotes, { ...context, step: fact.step });
}

/** Whom a document is about, when it was written, and whether it is final. A fax goes by the report inside it. */
export function headerOf(content) {
  const [, born, member, written] = [...content.matchAll(/Born: (\S+) \| Member: (\S+)\nDate: (\S+)/g)].at(
    -1,
  );
  const final = !/draft|preliminary|awaiting signature/i.test(content.slice(content.lastIndexOf("\n")));
  return { born, member, written, final };
}
