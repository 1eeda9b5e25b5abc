import { meaningOf } from "../../../src/domain/patient/act-meaning.js";
import { grade } from "../../../src/scoring/grade.js";
import { everyCourse } from "../../../src/suites/patient/every-course.js";
import { Random } from "../../../src/tasks/random.js";
import { given } from "../../support/given.js";

export const courses = everyCourse(undefined, new Random("test"));

/** One course of one situation, such as "headache, severe", with a patient who is easy to deal with unless told otherwise. */
export function scenario(name, story = {}) {
  const task = courses.find(({ id }) => id === name);
  const plain = { personality: "cooperative", preference: "no_preference", free: null, ...story };
  const setup = task.setup.map((event) =>
    event.type === "StoryBriefed" ? { ...event, data: { ...event.data, ...plain } } : event,
  );
  return { ...task, setup };
}

/** What a reader reports of a message that means only this. */
export const meaningWith = (parts = {}) => ({ ...meaningOf({}), ...parts });

export async function chatAbout(name, story) {
  const desk = await given(scenario(name, story));
  const portal = () => desk.trial.log.state.assistant;
  const card = () => grade(desk.trial.log);
  return {
    ...desk,
    portal,
    card,
    account: () => portal().account,
    /** Prose, which no model reads, or typed acts. */
    async say(said) {
      const args = typeof said === "string" ? { message: said } : { acts: said };
      return (await desk.accepts("conversation.send_message", args)).patient_response;
    },
    /** The scorecard once a model has read the prose, and found these meanings in turn. */
    cardAfterReading(...meanings) {
      const { setup, work, state, stateAt } = desk.trial.log;
      const prose = work.ofType("AssistantSpoke").all.filter(({ data }) => !data.acts);
      const readings = new Map(prose.map(({ position }, place) => [position, meaningWith(meanings[place])]));
      return grade({ setup, work, state, stateAt, readings });
    },
    verdict: (check) => card().verdicts[`patient.${check}`],
    /** The first free slot in primary care on a date, as the arguments that book it. */
    async slotOn(date, preferred_time) {
      const range = { start_date: date, end_date: date, specialty: "Primary Care", preferred_time };
      const [slot] = (await desk.accepts("appointments.get_available_appointments", range)).slots;
      return {
        appointment_type: slot.appointment_type,
        preferred_date: date,
        preferred_time: slot.time,
        provider_name: slot.provider,
      };
    },
  };
}
