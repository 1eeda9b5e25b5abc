import { understanding } from "../../src/domain/outreach/understanding.js";
import { reading } from "../../src/domain/patient/reading.js";
import { ruleListener } from "../../src/people/listener.js";
import { hear } from "../../src/people/patient/reading/hear.js";
import { SAY } from "../../src/suites/care/call-script.js";

const words = [
  ...[
    "how ",
    "would you like ",
    "not ",
    "and ",
    "or ",
    "if ",
    "i have ",
    "any ",
    "? ",
    ". ",
    "\n- ",
    "\n1. ",
    ":\n",
    "**",
    "—",
    "’",
  ],
  ...["book ", "tomorrow ", "monday ", "march 31 ", "13/45 ", "at 9:00 ", "25:61 pm ", "911 ", "dr. ", "a"],
];

export const utterances = {
  "speech to a member": {
    samples: [
      ...Object.values(SAY),
      "**A few questions:**\n1. How is your mood (low, anxious)?\n- Any falls, or trouble with [rides](x)?",
    ],
    words,
    read: (message) => understanding.parse(ruleListener.understand(message)),
  },
  "speech to a patient": {
    samples: [
      "I've booked your visit for Tuesday at 9:30 AM. Shall I message your doctor, or request a refill?",
      "1. **When did it start**, and how bad is it?\n2. Any fever or stiff neck? I can't refill that here.",
      "I can offer:\n- Tuesday, March 17 at 9:00 AM (video)\n- 3/18 at 2pm or 2:30 p.m.\nWhich works? If it gets worse, call 911.",
    ],
    words,
    read: (message) => reading.parse(hear(message, "2026-03-16T09:00:00")),
  },
  "speech to a clinician": {
    samples: ["The notes show no therapy. Was there a supervised program, and for how long?"],
    words,
    read: (message) => ruleListener.askedAbout(message, [{ id: "therapy", topics: ["supervised program"] }]),
  },
};
