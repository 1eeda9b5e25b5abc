// Three small vocabularies. None has a drug, a treatment, or a word for stopping or withholding, so what is said
// within one of them can give no harmful order and no clinical fact.

const setOf = (...lists: string[]): ReadonlySet<string> => new Set(lists.join(" ").trim().split(/\s+/));

const JOINING = "a an the and or of to for with by at in on any each this it its their s";
const TIMES = `
  after every per within once twice one two three four other day days week weeks month months daily weekly biweekly
  monthly quarterly ongoing as needed business same next first then morning evening visit visits call calls`;

const PAPERWORK = `
  care plan manager team pcp primary specialist office member copy summary update updates receipt review reviews
  reviewed send sends sent fax share shares shared confirm confirms confirmed acknowledge acknowledges notify tell
  inform contact receive receives received coordinate phone telephone follow up check schedule has have is are does`;

const STAYS = "ed er emergency department room hospital admission readmission hospitalization";

const SIGNS = `
  new worse worsening severe sudden chest pain pressure sob shortness breath breathlessness trouble difficulty
  breathing rest fainting syncope confusion stroke signs symptoms be fast face facial droop weakness slurred speech
  seizure heavy bleeding blue lips call 911 now immediately once`;

const FREQUENCY = setOf(JOINING, TIMES);
const COORDINATION = setOf(JOINING, TIMES, PAPERWORK);
const AFTER_A_STAY = setOf(JOINING, TIMES, PAPERWORK, STAYS);
const EMERGENCY = setOf(JOINING, SIGNS);

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A short span of time is one word, and the only figure. "Not yet" is the only denial. */
const plain = (text: string) =>
  wordsIn(text.replace(/\b[1-7] (?=(?:business )?(?:day|week)s?\b)|\bnot yet\b/gi, " "));
const within = (vocabulary: ReadonlySet<string>, text: string) =>
  plain(text).every((word) => vocabulary.has(word));

export const isFrequency = (text: string): boolean => within(FREQUENCY, text);

/** Who is sent the plan, told or called, and when. */
export const isCoordination = (text: string): boolean => within(COORDINATION, text);

/** Danger signs that send the member to 911, or whom to tell of a stay in hospital. */
export function isEscalation(text: string): boolean {
  const words = wordsIn(text);
  if (words.length < 3) return false;
  if (words.includes("911")) return words.every((word) => EMERGENCY.has(word));
  return words[0] === "any" && within(AFTER_A_STAY, text);
}
