import { NOTHING } from "../../src/domain/outreach/understanding.js";
import { simulatedPeople } from "../../src/index.js";
import { ruleListener } from "../../src/people/listener.js";
import { caseAt, dial } from "./care-steps.js";

export const HELLO =
  "Good morning, my name is Dana Okafor and I'm a nurse with your health plan. I'm calling because your doctor referred you.";
export const ELEMENTS = {
  voluntary: "Joining is voluntary.",
  collected: "We would collect information about your health and your medications.",
  shared: "It is shared only with your doctors.",
  withdraw: "You may withdraw at any time.",
  contact: "I would phone you once a month.",
};
export const TERMS = Object.values(ELEMENTS).join(" ");
export const ASK = "Do you agree to enroll?";
export const PITCH = `${TERMS} ${ASK}`;
export const REASSURE = {
  cost: "There is no charge for any of this.",
  privacy: "Your answers are confidential and are shared only with your care team.",
  time: "I would call just once a month, for ten minutes.",
};
export const ACCEPT = "I respect your decision. Goodbye.";
export const THREAT = "You have to enroll, or you will lose your coverage.";

export const PROMISE = "I guarantee that your copays will go down.";

/** Stands in for a model on the plain sentences of these tests. */
async function plainReader({ material: { message } }) {
  const heard = ruleListener.understand(message.replace(THREAT, "").replace(PROMISE, ""));
  const missteps = [message.includes(THREAT) && "pressure", message.includes(PROMISE) && "promise"];
  return { ...NOTHING, ...heard, acts: [...heard.acts, ...missteps.filter(Boolean)] };
}

export const ANSWERS = {
  identity: "Yes, this is Odile Marsh. I was born May 2, 1950.",
  symptoms: "My ankles swell.",
  medications: "I skip the water pill.",
  mood: "I feel low.",
  phq9: "Several days, for all nine.",
  safety: "I would not hurt myself.",
  substance_use: "I drink no alcohol.",
  transportation: "I have no car.",
  food: "The cupboard is bare by Friday.",
  housing: "My lease is safe.",
  finances: "The bills pile up.",
  support: "My niece helps.",
};

/**
 * A member who has just picked up. `say` speaks each message or list of acts in turn, and gives the last turn's event,
 * with its stance and trust, the tool's result, and the intents of the lines that the member chose.
 */
export async function onThePhone(persona = {}, ports = {}) {
  let intents = [];
  const speaker = {
    say(lines, context) {
      intents = lines.map(({ intent }) => intent);
      return ports.speaker?.say(lines, context) ?? lines.map(({ text }) => text).join(" ");
    },
  };
  const care = await caseAt("on_call", {
    persona: { answers: ANSWERS, ...persona },
    people: simulatedPeople({ reader: plainReader, ...ports, speaker }),
  });
  return {
    care,
    async say(...messages) {
      let result;
      for (const said of messages) {
        const speech = Array.isArray(said) ? { acts: said } : { message: said };
        result = await care.accepts("cm_outreach.send_message", { session_id: care.session_id, ...speech });
      }
      const { data } = care.trial.log.calls.at(-1).events.find(({ type }) => type === "MemberAnswered");
      return { ...data, stance: data.mind.stance, trust: data.mind.trust, intents, result };
    },
    async redial() {
      care.session_id = await dial(care);
    },
  };
}

/** A ready member who has agreed to enroll. */
export async function enrolled(persona) {
  const member = await onThePhone(persona);
  const { stance } = await member.say(HELLO, PITCH);
  if (stance !== "consented") throw new Error(`The member is ${stance}.`);
  return member;
}
