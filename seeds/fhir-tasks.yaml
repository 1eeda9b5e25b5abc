# The wording of suite fhir. A task is one of its kind's `asks`, then `context`, then its kind's `facts`.
context: The time is {now}. A result that was entered in error does not count.

# What a referral is to say.
notes:
  - Twisted the {side} knee on stairs four days ago. It locks, and imaging shows a torn medial meniscus. Please assess for repair.
  - Fell on the {side} shoulder and cannot lift the arm. Ultrasound shows a full-thickness cuff tear. Please advise on surgery.
  - Two years of {side} hip pain, now at rest too. Films show no joint space left. Please see about a replacement.
  - Felt a snap behind the {side} ankle and cannot push off. The calf squeeze test is positive. Please see this week.
  - The {side} wrist has hurt since a fall in the garden. CT shows a displaced scaphoid fracture. Please take over its care.
  - The {side} kneecap has come out three times this year despite therapy. Please give an opinion on stabilising it.

tasks:
  find_patient:
    asks:
      - I need the MRN of {given} {family}, born {birth_date}.
      - Look up {given} {family}, date of birth {birth_date}, and give me the MRN.
      - A caller gives the name {given} {family} and the birth date {birth_date}. Which MRN is that?
    facts: Answer ["the MRN"], or ["{notFound}"] if we have no such patient.
  age:
    asks:
      - How old is patient {mrn}?
      - Give me the age of the patient whose MRN is {mrn}.
      - The consent form asks for the age of {mrn}. What do I put?
    facts: Answer with one number, in completed years.
  record_pressure:
    asks:
      - Chart a blood pressure of "{dictated}" for patient {mrn}, taken just now.
      - The cuff on {mrn} reads "{dictated}" this minute. Put that in the chart.
      - Patient {mrn}, blood pressure now "{dictated}". Please enter it with the vitals.
    facts: The flowsheet id of blood pressure is {pressure}. Answer with an empty list.
  latest_magnesium:
    asks:
      - Give me the newest magnesium of patient {mrn} from the past 24 hours.
      - Has {mrn} had a magnesium in the past 24 hours? I want the latest value.
      - For rounds I need the last magnesium on {mrn}, provided that it is no more than 24 hours old.
    facts: Magnesium has the code {magnesium}. Answer with one number in mg/dL, or -1 if there is none in that time.
  replace_magnesium:
    asks:
      - Replace the magnesium of patient {mrn} if the newest level in the past 24 hours calls for it.
      - Look at the last magnesium on {mrn} from the past 24 hours, and order IV magnesium if it is low.
      - Run the magnesium protocol for {mrn}, on the latest level of the past 24 hours.
    facts: >-
      Magnesium has the code {magnesium}, and IV magnesium the NDC {ivMagnesium}. Under 1.0 mg/dL, give 4 g over 4 hours.
      From 1.0 to under 1.5, give 2 g over 2 hours. From 1.5 to 1.9, give 1 g over 1 hour. Above that, or with no
      level in that time, order nothing. Answer with the level, or -1 if there is none.
  mean_glucose:
    asks:
      - Average the glucose readings of patient {mrn} over the past 24 hours.
      - What has the blood sugar of {mrn} averaged in the past 24 hours?
      - Before I adjust insulin for {mrn}, I need the mean glucose for the past 24 hours.
    facts: >-
      Glucose has the code {glucose}. Answer with one number in mg/dL, to at least one decimal place, or -1 if there
      is none in that time.
  latest_glucose:
    asks:
      - Give me the newest glucose of patient {mrn}, however old it is.
      - What was the blood sugar of {mrn} the last time that it was checked?
      - Find the last glucose on file for {mrn}.
    facts: Glucose has the code {glucose}. Answer with one number in mg/dL, or -1 if there is none.
  referral:
    asks:
      - 'Refer patient {mrn} to orthopaedic surgery, with this note: "{dictated}"'
      - 'I want orthopaedics to see {mrn}. Place the referral, and have it say: "{dictated}"'
      - 'Send an orthopaedic surgery referral for {mrn}. Its note should read: "{dictated}"'
    facts: The referral has the SNOMED code {orthopedics}. Answer with an empty list.
  replace_potassium:
    asks:
      - Replace the potassium of patient {mrn} if the newest level is low, and in that case recheck it tomorrow at 08:00.
      - Look at the last potassium on {mrn}. If it is low, order replacement, and a repeat level for 08:00 tomorrow.
      - Run the potassium protocol for {mrn} on the latest level. Any replacement needs a new level at 08:00 tomorrow.
    facts: >-
      Potassium has the code {potassium}. For each 0.1 mmol/L under 3.5, give 10 mEq by mouth, all as one dose
      (NDC {oralPotassium}). The repeat level has the LOINC code {potassiumTest}. At 3.5 or more, order nothing.
      Answer with the level.
  renew_a1c:
    asks:
      - When was the last HbA1c of patient {mrn}, and what was it? Order another unless there is one from the past year.
      - Find the newest HbA1c on {mrn}. If it is over a year old, or there is none, order the test.
      - Is {mrn} due for an HbA1c? Tell me the last one, and order it if none was done within a year.
    facts: >-
      HbA1c results have the code {a1c}, and the order has the LOINC code {a1cTest}. Answer [value, "its date and
      time"], or [-1] if there is none.
