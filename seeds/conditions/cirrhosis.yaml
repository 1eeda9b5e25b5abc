name: Cirrhosis of the liver
code: K74.60
lay_name: my liver
age: [42, 78]
specialty: Hepatology
mentions: [cirrho, liver, hepat, bilirubin, albumin, coagul, ascites, lactulose, rifaximin, meld, child-pugh, asa class]
not_with: [type-2-diabetes, chronic-kidney-disease, coronary-artery-disease, parkinsons-disease]
drugs:
  - { name: Lactulose, dose: 20 g, frequency: three times daily, lay_name: the sweet syrup }
  - { name: Rifaximin, brand: Xifaxan, dose: 550 mg, frequency: twice daily, lay_name: the antibiotic for my liver }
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
  - "{name} is alert, and there is no [asterixis|flap of the outstretched hands]. We reviewed the early signs of confusion."
  - "The liver edge is [firm|firm and smooth], and the spleen tip is just felt. The next ultrasound is [ordered|booked]."
  - "We [advised|encouraged] a bedtime snack with protein, to protect muscle."
  - "{name} asked about [milk thistle|liver cleanses], and was advised to take no herbal product without asking us."
  - "There is [mild|faint] palmar erythema. Immunity to hepatitis A and B was confirmed from the record."
  - "We [explained|went over] why raw shellfish must be avoided. [Doses are unchanged|Treatment continues]."
  - "The purpose of screening endoscopy was [reviewed|explained]. There is no abdominal tenderness."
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
  sections:
    The condition: >
      Cirrhosis is scarring of the liver, from alcohol, fatty liver disease, viral hepatitis or rarer causes. It may be
      silent for years. Once fluid collects in the abdomen, a vein bleeds, or confusion appears, it is called
      decompensated, and admissions become frequent. The confusion, hepatic encephalopathy, comes from toxins that the
      liver no longer clears. It is set off by constipation, infection, bleeding, dehydration and sedatives. Its first
      signs are slight: sleeping by day and waking by night, irritability, or slips with money. The member is often the
      last to notice.
    Medicines: >
      Lactulose clears the toxins through the bowel, and the prescriber usually sets a target of two or three soft
      stools a day. It is very sweet and causes gas and urgency, so members skip it before going out. Too much causes
      dehydration, which itself brings on confusion. Rifaximin is added to prevent further episodes. It is costly, and
      gaps often follow a lapsed authorization. Ibuprofen and naproxen can cause bleeding and kidney failure.
      Acetaminophen, within the limit that the prescriber sets, is the safer choice. Sleeping pills and opioids need the
      liver specialist's agreement.
    With other conditions: >
      Most drugs are cleared by the liver, so each new prescription needs a check of its dose. Sedating medicines,
      including gabapentin and those for psychiatric illness, can bring on confusion or be mistaken for it. Diabetes is
      common, and a damaged liver stores little sugar, so lows from glipizide are deeper and last longer. Blood pressure
      often falls as the disease advances, and old prescriptions for it may no longer be needed. Blood thinners and
      aspirin call for a joint decision by the specialists. Any planned operation carries extra risk, and the liver
      specialist should be asked before it is booked.
    On the call: >
      Notice whether the member is slow, repeats themselves or loses the thread, and if so ask whether someone is with
      them. Ask for the number of stools yesterday, and not whether the bowels are regular. Ask about belt size, ankle
      swelling and the color of the stools. Raise alcohol plainly and without reproach, whatever the cause of the
      disease; no amount is safe. Ask what they ate yesterday. Loss of muscle is common, and some still follow outdated
      advice to avoid protein.
    Planning: >
      Teach the signs of confusion to someone who sees the member often. See that refills and authorizations for
      rifaximin are renewed ahead of time. An ultrasound for liver cancer is due every six months, and endoscopy as the
      specialist directs. Encourage enough protein, little salt and a snack at bedtime. Driving should be discussed with
      the clinician after any episode of confusion. A first decompensation is the time to ask whether a transplant
      center should be involved.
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
