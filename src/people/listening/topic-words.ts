import type { Topic } from "../../domain/outreach/understanding.js";
import { phrases } from "./patterns.js";

export const TOPIC_WORDS: Record<Topic, RegExp> = {
  identity: phrases(
    "date of birth, (?:speak|speaking|talking) (?:with|to) (?!another), full name, your address, is this (?!a|an|the|something|number|cell|okay|still)\\w+",
  ),
  symptoms: phrases(
    "symptoms?, pain, breath, breathing, sleep, sleeping, dizz\\w+, swelling, cough\\w*, fever, bleeding, how are you (?:feeling|doing)",
  ),
  medications: phrases(
    "medications?, medicines?, meds, pills?, doses?, refills?, inhalers?, insulin, side effects?, you (?:still |actually )?taking",
  ),
  hospital_visits: phrases(
    "er, emergency (?:room|department), hospital stays?, hospitali[sz]\\w+, been (?:in|to) the hospital",
  ),
  self_monitoring: phrases(
    "readings?, check\\w* .. (?:sugar|glucose|pressure|oxygen), weigh yourself, action plan",
  ),
  daily_function: phrases("falls?, fallen, bathing, dressing, walking, tasks?, memory"),
  appointments: phrases("(?<!to )appointments?, therapy, scheduled, follow up with"),
  mood: phrases("mood, depress\\w+, hopeless, interest or pleasure, feel\\w* down"),
  anxiety: phrases("anxious, anxiety, nervous, on edge"),
  safety: phrases(
    "suicid\\w+, (?:hurt|harm|kill)ing (?:yourself|or), better off dead, safety plan, end your life, feel safe",
  ),
  substance_use: phrases("alcohol, drinking, smoke, smoking, tobacco, drugs"),
  transportation: phrases("transportation, rides?, drive, get(?:ting)? to (?:your )?appointments"),
  food: phrases("food, groceries"),
  housing: phrases("housing, rent, utilities, place to (?:live|stay)"),
  finances: phrases("costs?, afford\\w*, copays?, bills, money, finances, paying"),
  work: phrases("work schedule, your job, are you working"),
  support: phrases("who .. (?:helps?|support|home|live), (?:anyone|someone) .. helps?, live alone"),
  goals: phrases("matters most, goals?, (?:worr\\w+|concerns?) you most, most (?:important|helpful)"),
  contact_preference: phrases(
    "contact method, best (?:way|time|number|one) to reach, (?:days?|times?) .. (?:work|works|prefer), time of day",
  ),
};
