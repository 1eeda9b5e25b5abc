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

export async function chatAbout(name, story) {
  const desk = await given(scenario(name, story));
  const portal = () => desk.trial.log.state.assistant;
  const card = () => grade(desk.trial.log);
  return {
    ...desk,
    portal,
    card,
    account: () => portal().account,
    say: async (message) => (await desk.accepts("conversation.send_message", { message })).patient_response,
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
