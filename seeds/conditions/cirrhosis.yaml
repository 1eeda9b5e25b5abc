name: Cirrhosis of the liver
code: K74.60
lay_name: my liver
age: [42, 78]
specialty: Hepatology
mentions: [cirrho, liver, hepat, bilirubin, albumin, coagul, ascites, lactulose, rifaximin, meld, child-pugh, asa class]
drugs:
  - { name: Lactulose, dose: 20 g, frequency: three times daily, lay_name: the sweet syrup }
  - { name: Rifaximin, dose: 550 mg, frequency: twice daily, lay_name: the antibiotic for my liver }
measures:
  - { code: 1975-2, name: Total bilirubin, unit: mg/dL, range: [1.2, 2.9], step: 0.1 }
  - { code: 1751-7, name: Albumin, unit: g/dL, range: [2.8, 3.6], step: 0.1 }
visit_notes:
  - "{name} is seen for cirrhosis. There are a few spider angiomas on the chest. Doses are unchanged."
  - "Routine liver visit. The surveillance ultrasound shows a nodular liver with no mass."
  - "{name} asked about pain relievers, and was told to avoid ibuprofen and naproxen."
  - "The spleen tip is palpable and the abdomen is not tender. We talked about protein and a bedtime snack."
  - "We reviewed the endoscopy, which showed no varices that need banding. Blood work before the next visit."
  - "{He} is immune to hepatitis A and B, and was advised against raw shellfish. Return in three months."
admission:
  reason: Hepatic encephalopathy
  lay_reason: my liver acted up and I got very confused
  summaries:
    - "{name} came in drowsy, with asterixis. {He} cleared over two days with more frequent lactulose."
    - "Admitted with encephalopathy brought on by dehydration. Cultures were negative, and there was no bleeding."
    - "{name} was treated for confusion due to liver disease. Head imaging was normal, and {he} was fully oriented at discharge."
symptoms:
  low:
    - I feel fine. My head's clear and I do all my usual things.
    - No swelling, and my appetite's good. Nothing slows me down.
    - My liver isn't giving me any trouble. I'm out and about every day.
  moderate:
    - I tire by afternoon and need a nap, but I get my chores done.
    - My belly bloats a few days a week and I move slower. I manage.
    - I'm often a bit foggy in the morning, so things take longer, but I get through them.
  high:
    - My belly's so swollen I can't breathe lying down or bend to get dressed.
    - Most days I'm so foggy and sleepy that I can't get out of bed.
    - I'm weak and queasy all the time, even resting. I can't wash or fix a meal.
monitoring:
  adequate:
    - I weigh myself every morning and count my bowel movements, as they told me.
    - Every day my weight goes on the chart from the liver clinic.
    - I log my weight and bathroom trips daily.
  limited:
    - I have a scale, but I only weigh in once in a while.
    - I'm supposed to track my weight and bowels daily. I do it about once a week.
    - I've got the liver clinic's chart, but most of it's empty.
  absent:
    - I never weigh myself or count anything.
    - No, I don't have a scale and I don't keep track.
    - I don't check anything at home. The liver clinic does all that.
guideline:
  overview: >
    Confusion, fluid, infection and bleeding cause most admissions. Care management helps most by getting lactulose
    adjusted to effect, and by teaching the household to notice early changes in thinking.
  ask:
    - Confusion, sleepiness, abdominal swelling and appetite
    - How often the member records weight and bowel movements
    - Whether lactulose is skipped, and any use of alcohol or sedatives
  red_flags:
    - Vomiting blood, or black stools
    - New confusion, or being hard to wake
    - Fever, abdominal pain or deepening jaundice
  goals:
    - Two or three soft stools a day, recorded, within 30 days
    - No admission for encephalopathy in the next 90 days
  interventions:
    - The care manager teaches lactulose adjustment and daily weights
    - The specialist orders a liver ultrasound every 6 months
    - The patient avoids alcohol and anti-inflammatory pain relievers
