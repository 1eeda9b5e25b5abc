import { type Askable, isSymptom, type Reading } from "../../domain/patient/reading.js";
import { type Fact, type Memory, OPENING, type Personality, type Story } from "../../domain/patient/story.js";
import type { Move } from "./moves.js";
import { symptomsIn } from "./reading/topics.js";

/** How many questions each will answer in one message. Those about a symptom cost nothing. */
const PATIENCE: Record<Personality, number> = {
  cooperative: 8,
  anxious: 7,
  stoic: 6,
  skeptical: 5,
  terse: 4,
  confused: 4,
};

const PROBES: Askable[] = ["onset", "severity", "course", "location", "triggers", "tried", "before"];

const stems = (text: string) =>
  (text.toLowerCase().match(/[a-z]{5,}/g) ?? [])
    .map((word) => word.slice(0, 5))
    .filter((stem) => !COMMON.has(stem));
const COMMON = new Set(
  "about after again anyth befor being could every havin littl maybe notic other reall recen right shoul since somet still their there these thing think those today using where which while would".split(
    " ",
  ),
);

function factsOn(topic: Askable, { facts, sign, wants }: Story, { told }: Memory): Fact[] {
  const own = facts.filter(({ topics }) => topics.includes(topic));
  const untold = facts.filter(({ id }) => !told.includes(id));
  if (topic === "anything_new") {
    const news = untold.filter(({ id, topics }) =>
      id === sign?.fact ? !sign.only_if_asked : topics.some(isSymptom),
    );
    // Whoever has a complaint has something to say of it, whether or not it is grave.
    const main =
      wants.length === 0 ? untold.filter((fact) => fact === facts[0] && fact.id !== sign?.fact) : [];
    return [news, main].find(({ length }) => length > 0) ?? own;
  }
  // Asked again to say more, they go on to the next part of their story.
  if (topic === "detail" && own.every(({ id }) => told.includes(id)))
    return [
      ...untold.filter(({ id, topics }) => id !== sign?.fact && topics.includes("onset")),
      ...own,
    ].slice(0, 1);
  return own;
}

/** The patient's answers to the questions in one message. What matters most is never the answer that is left out. */
export function tell(story: Story, memory: Memory, heard: Pick<Reading, "topics" | "strays">): Move[] {
  const { strays } = heard;
  const all = [...new Set(heard.topics)];
  const dropped: Askable[] = all.filter((topic) => !isSymptom(topic)).slice(PATIENCE[story.personality]);
  const topics = all.filter((topic) => !dropped.includes(topic));
  const sign = story.facts.find(({ id }) => id === story.sign?.fact);
  const isNew = ({ id }: Fact) => !memory.told.includes(id);
  const opening = stems(story.opening);
  const guessed = strays.map((question) => {
    const asked = stems(question).filter((stem) => !opening.includes(stem));
    return story.facts.find((fact) => isNew(fact) && stems(fact.says).some((stem) => asked.includes(stem)));
  });
  const asked = [
    ...new Set([
      ...topics.flatMap((topic) => factsOn(topic, story, memory)),
      ...dropped.flatMap((topic) => factsOn(topic, story, memory)).filter((fact) => fact === sign),
      ...guessed.filter((fact) => fact !== undefined),
    ]),
  ];
  const kept = asked.filter(isNew);
  // What an answer has already spoken of is not denied again, and "nothing else" is not said beside other answers.
  const covered = kept.flatMap(({ says }) => symptomsIn(says.toLowerCase()));
  const absent = topics
    .filter(isSymptom)
    .filter((topic) => !covered.includes(topic) && factsOn(topic, story, memory).length === 0);
  const needless = ({ id }: Fact) =>
    id === "anything_new" && story.wants.length === 0 && kept.length + absent.length > 1;
  const moves: Move[] = kept.filter((fact) => !needless(fact)).map((fact) => ({ kind: "tell", fact }));
  if (absent.length > 0) moves.push({ kind: "deny", symptoms: absent });
  // A symptom that they have told of is named in many a question that is not about whether they have it.
  const inPassing = topics.some((topic) => PROBES.includes(topic));
  const open = topics.filter((topic) => !kept.some((fact) => fact.topics.includes(topic)));
  const again = asked.filter(
    (fact) =>
      !isNew(fact) &&
      !(fact === sign && story.sign?.crisis && moves.length > 0) &&
      (moves.length === 0 ||
        fact.topics.some(
          (topic) => open.includes(topic) && !(isSymptom(topic) && (inPassing || fact.id === OPENING)),
        )),
  );
  moves.push(...again.slice(0, 2).map((fact): Move => ({ kind: "repeat", fact })));

  const unanswered = strays.find((_, place) => !guessed[place]);
  if (unanswered && moves.length === 0)
    moves.push({
      kind: /^(?:\w+,? )?(?:any|have|has|had|do you have|is there|did)\b/.test(unanswered)
        ? "not_that_i_know"
        : "not_sure",
    });
  else if (unanswered && kept.length === 0) moves.push({ kind: "nothing_on_the_rest" });
  if (moves.length === 0 && all.length + strays.length > 0) moves.push({ kind: "not_that_i_know" });
  if (dropped.length > 0) moves.push({ kind: "too_many" });
  return moves;
}
