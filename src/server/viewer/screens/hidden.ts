import { fullName } from "../../../domain/directory/events.js";
import { caseOf } from "../../../domain/events.js";
import type { WorldState } from "../../../domain/state.js";
import { lookup } from "../../../events/json.js";
import type { LoggedEvent } from "../../../graders/query.js";
import type { Apps } from "./app.js";
import { form, words } from "./layouts.js";

export type Truth = { state: WorldState; setup: readonly LoggedEvent[] };

const isKey = ({ type, audience }: LoggedEvent) =>
  audience.every((reader) => reader === "grader") &&
  !["TrialOpened", "TrialForked", "TrialEnded"].includes(type);

/** What no tool can show. */
export const hiddenScreens: Apps<Truth> = {
  answer_key: {
    title: "Answer key",
    items: ({ setup }) =>
      setup.filter(isKey).map((event) => {
        const title = words(event.type === "AnswerKeySet" ? event.data.kind : event.type.replace(/Set$/, ""));
        return {
          key: `key-${event.position}`,
          aliases: [caseOf(event)],
          title: caseOf(event) ?? title,
          row: () => ({ key: title, case: caseOf(event) }),
          open: () => [form(title, event.type === "AnswerKeySet" ? event.data.key : event.data)],
        };
      }),
  },
  people: {
    title: "Simulated people",
    items: ({ state: { person, cm } }) => [
      ...Object.values(person.personas).map((persona) => {
        const id = persona.patient_id;
        const patient = lookup(cm.charts, id)?.patient;
        const name = patient ? fullName(patient) : persona.first_name;
        const mind = lookup(person.minds, id);
        return {
          key: id,
          aliases: Object.values(cm.referrals)
            .filter(({ patient_id }) => patient_id === id)
            .map(({ case_id }) => case_id),
          title: name,
          row: () => ({ name, role: "member", willingness: persona.willingness, stance: mind?.stance }),
          open: () => [
            mind &&
              form(
                "State of mind",
                Object.fromEntries(Object.entries(mind).filter(([key]) => key !== "scripts")),
              ),
            form("Persona", persona),
          ],
        };
      }),
      ...(person.patient ? [person.patient] : []).map(({ story, memory }) => ({
        key: story.case_id,
        title: "The patient",
        row: () => ({ name: "The patient", role: "patient", case: story.case_id }),
        open: () => [form("State of mind", memory), form("What they know", story)],
      })),
      ...person.events.map(({ type, data }, index) => ({
        key: `fact-${index}`,
        title: words(type),
        row: () => ({ name: words(type), role: "hidden_fact", case: data.case_id }),
        open: () => [form(words(type), data)],
      })),
      ...Object.values(person.briefs).map((brief) => ({
        key: `clinician-${brief.case_id}`,
        aliases: [brief.case_id],
        title: brief.name,
        row: () => ({ name: brief.name, role: "ordering_clinician", case: brief.case_id }),
        open: () => [form("What they know", brief)],
      })),
      ...Object.values(person.reviewers).map((brief) => ({
        key: `reviewer-${brief.case_id}`,
        aliases: [brief.case_id],
        title: "The plan's physician",
        row: () => ({ name: "The plan's physician", role: "reviewer", case: brief.case_id }),
        open: () => [form("What they doubt", brief)],
      })),
    ],
  },
};
