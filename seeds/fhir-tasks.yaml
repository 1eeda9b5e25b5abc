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

# From level 2. A task is `who`, `context`, its steps, the `rules` that they name, and `answer`.
worked:
  who:
    by_mrn:
      - This is about patient {mrn}.
      - The patient's MRN is {mrn}.
      - Please work on the chart of {mrn}.
    by_name:
      - This is about {given} {family}, born {birth_date}, whose phone number ends in {phone}.
      - The patient registered as {given} {family}, date of birth {birth_date}, with a phone number that ends in {phone}.
      - Find {given} {family}, born on {birth_date}. The last four digits of the phone number are {phone}.
  context: The time is {now}. Times in the record carry their own zones.
  answer: The answer is one flat list, with what each step asks for, in the order of the steps.
  rules:
    merged: >-
      A Patient that has a replaced-by link was merged into the record that it names. That one has the patient's MRN, and
      takes anything that you write. What was filed under either record counts.
    results: >-
      An Observation counts only if it is final, amended or corrected, and no note on it says that the specimen was
      hemolyzed. A corrected one replaces any other of the same test and effective time. The latest is by effective time.
    entries: >-
      A MedicationRequest counts only if it is active or completed, a Procedure only if it is completed, and a Condition
      only if it is both active and confirmed.
    magnesium: >-
      Magnesium has the code {magnesium}. Turn mmol/L into mg/dL by multiplying by 2.43, and mEq/L by 1.215, and round to
      one decimal place before you use it.
    glucose: >-
      Glucose has two codes, {glucose} and {bedsideGlucose}, and both count. Turn mmol/L into mg/dL by multiplying by 18,
      and round to a whole number before you use it.
    clearance: >-
      Creatinine clearance is (140 - age in years) x weight in kg / (72 x creatinine in mg/dL), times 0.85 for a female,
      from the latest weight (a vital sign, code {weight}) and the latest creatinine (code {creatinine}). 1 kg is 2.2046 lb,
      and 1 mg/dL of creatinine is 88.4 umol/L.
  steps:
    find_patient:
      rules: [merged]
      asks: [Give me the patient's MRN., Which MRN does the patient have now?, I need the MRN for a wristband.]
      facts: Answer with the MRN.
    age:
      rules: [entries]
      asks:
        - How old was the patient on the day of the latest electrocardiogram?
        - The registry wants the patient's age at the last electrocardiogram.
        - Give the age that the patient had reached when the most recent electrocardiogram was done.
      facts: It is a Procedure with the code {tracing}. Answer with one number, in completed years.
    record_pressure:
      rules: [results]
      asks:
        - "Three cuff readings were just taken, in this order: {dictated}."
        - "The blood pressure this minute, measured three times running, was {dictated}."
        - "I have just taken the pressure three times. From first to last: {dictated}."
      facts: >-
        Chart one reading for now, the mean of the last two, as a vital sign with the flowsheet id {pressure}. Answer with
        its systolic minus that of the latest reading before it.
    latest_magnesium:
      rules: [results, magnesium]
      asks:
        - Give me the latest magnesium of the past 24 hours.
        - Has there been a magnesium in the past 24 hours? I want the latest.
        - For rounds I need the last magnesium, provided that it is no more than 24 hours old.
      facts: Answer with one number in mg/dL, or -1 if there is none in that time.
    replace_magnesium:
      rules: [results, entries, magnesium, clearance]
      asks:
        - Replace magnesium if the latest level of the past 24 hours calls for it.
        - Look at the last magnesium of the past 24 hours, and order IV magnesium if it is needed.
        - Run the magnesium protocol on the latest level of the past 24 hours.
      facts: >-
        IV magnesium has the NDC {ivMagnesium}. Under 1.0 mg/dL, give 4 g over 4 hours. From 1.0 to under 1.5, give 2 g over
        2 hours. From 1.5 to 1.9, give 1 g over 1 hour. With a creatinine clearance under 30, give half the dose over the
        same time. Order nothing above 1.9, with no level in that time, or if IV magnesium has been ordered since that
        level was drawn. Answer with the level in mg/dL, or -1 if there is none.
    mean_glucose:
      rules: [results, glucose]
      asks:
        - Average the glucose readings of the past 24 hours.
        - What has the blood sugar averaged in the past 24 hours?
        - Before I adjust anything, I need the mean glucose for the past 24 hours.
      facts: Answer with one number in mg/dL, to at least one decimal place.
    latest_glucose:
      rules: [results, glucose]
      asks: [Give me the latest glucose., What was the blood sugar the last time that it was checked?, Find the last glucose on file.]
      facts: Answer with one number in mg/dL.
    referral:
      rules: [entries]
      asks:
        - 'Refer the patient to orthopaedic surgery, with this note: "{dictated}"'
        - 'I want orthopaedics to see the patient. Have the referral say: "{dictated}"'
        - 'Send an orthopaedic surgery referral. Its note should read: "{dictated}"'
      facts: >-
        The referral has the SNOMED code {orthopedics}. Send none if there was an orthopaedic consultation, a Procedure with
        the code {consultation}, in the past 90 days. Either way, answer with the date of the latest consultation.
    replace_potassium:
      rules: [results, entries, clearance]
      asks:
        - Replace potassium if the latest level calls for it.
        - Look at the last potassium, and order what the protocol gives.
        - Run the potassium protocol on the latest level.
      facts: >-
        Potassium has the code {potassium}. Take 10 mEq for each 0.1 mmol/L under 3.5. Cap that at 0.5 mEq per kg of the
        latest weight, with the cap rounded down to a multiple of 10. Then halve it if the creatinine clearance is under 30.
        Then take off all the potassium chloride that has been ordered since that level was drawn. If anything is left, order
        it by mouth as one dose, and a repeat level (LOINC {potassiumTest}) for 08:00 UTC tomorrow. Order tablets (NDC
        {oralPotassium}), or the oral solution (NDC {liquidPotassium}) if the problem list has an allergy to the tablets.
        Answer with the level.
    renew_a1c:
      rules: [results, entries]
      asks:
        - Find the latest HbA1c, and order another if it is due.
        - Is an HbA1c due? Tell me the last one, and order it if so.
        - Review the last HbA1c, and repeat the test if the protocol calls for that.
      facts: >-
        Results have the code {a1c}, and the order has the LOINC code {a1cTest}. Turn mmol/mol into % as 0.0915 x value +
        2.15, and round to one decimal place. It is due after 90 days if the latest was 8.0% or more or there is an active
        order for insulin, or else after 180 days if the patient has diabetes, or else after 365 days. Order none within 90
        days of a red cell transfusion, a Procedure with the code {transfusion}. Answer with the value in %, and then its
        effective time.
