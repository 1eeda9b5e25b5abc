name: Type 2 diabetes mellitus with hyperglycemia
code: E11.65
lay_name: my diabetes
age: [30, 85]
specialty: Endocrinology
mentions: [diabet, a1c, hba1c, glucose, glycemi, hyperglycemi, insulin, metformin, glipizide, sitagliptin, comorbid, asa class]
drugs:
  - { name: Metformin, dose: 500 mg, frequency: twice daily with meals, lay_name: the big sugar pill }
  - { name: Glipizide, dose: 5 mg, frequency: every morning, lay_name: the sugar pill I take before breakfast }
  - { name: Sitagliptin, brand: Januvia, dose: 50 mg, frequency: once daily, lay_name: the round beige one }
measures:
  - { code: 4548-4, name: Hemoglobin A1c, unit: "%", range: [7.0, 9.8], step: 0.1 }
  - { code: 2345-7, name: Glucose, unit: mg/dL, range: [115, 240], step: 1 }
visit_notes:
  - "{name} is seen for diabetes. The skin of both feet is intact and pedal pulses are present. We went over nail care."
  - "Routine diabetes visit. The retinal photographs were read as normal. Doses are unchanged."
  - "{name} asked about rice and bread, and we sketched a plate that is half vegetables."
  - "We reviewed what to do on sick days, including which tablets to hold if {he} cannot keep fluids down."
  - "{He} feels the monofilament at every site tested. Urine albumin will be sent with the next blood work."
  - "We went over the signs of low blood sugar and how to treat it. Return in three months."
  - "The monofilament is felt at [all|all tested] sites on both feet. We [discussed|talked about] well-fitting shoes."
  - "{name} [repeated back|talked through] how to treat a low glucose."
  - "We [reviewed|went over] the plate method, and sweet drinks in particular."
  - "Urine albumin and vitamin B12 are [added to|ordered with] the next blood draw."
  - "{name} asked about [cinnamon|glucose sensors], and we discussed what is known."
  - "There is [mild|faint] darkening of the skin at the back of the neck. Sick-day rules were given in writing."
  - "We [explained|showed] how the A1c relates to daily readings. [Doses are unchanged|No change was made]."
admission:
  reason: Severe hyperglycemia with dehydration
  lay_reason: my sugar went sky high and I got dried out
  summaries:
    - "{name} came in dehydrated with a very high glucose and no ketosis. Both corrected with treatment, and {he} went home on tablets."
    - "Admitted with hyperglycemia during a viral illness. Electrolytes returned to normal with intravenous fluids."
    - "{name} was treated for high blood sugar and volume depletion. Cultures were negative, and {he} was eating full meals by discharge."
symptoms:
  low:
    - I feel fine. I'm not thirsty, my eyes are clear, and I do everything I want to.
    - The sugar doesn't give me any trouble. I'm on my feet all day without a problem.
    - No complaints, really. I sleep through the night and have plenty of energy.
  moderate:
    - A few days a week I'm thirsty and dragging. It slows me down, but I get my chores done.
    - My eyes blur some afternoons, so reading takes longer. I manage.
    - I often get tired after meals and have to sit a while before I carry on.
  high:
    - I'm up all night, every night, running to the bathroom, and I'm too weak to get dressed most days.
    - It's bad. My eyes are so blurry every day that I can't read or cook.
    - I'm parched and worn out even lying down. Most days I can't stand long enough to shower.
monitoring:
  adequate:
    - I check my sugar every morning before I eat and write it down.
    - I do the finger stick every day, just as the doctor asked.
    - Every day, without fail. I bring the meter to all my appointments.
  limited:
    - I have a meter, but I only use it now and then.
    - I'm supposed to check daily. It's more like a couple of times a month.
    - I've got the strips, but I skip more days than I test.
  absent:
    - I never check my sugar at home.
    - I don't have a meter, so I don't test at all.
    - No, I don't do finger sticks. It only gets checked at the lab.
guideline:
  overview: >
    Harm from diabetes builds quietly in the eyes, kidneys and feet, while emergencies come from very high or low
    sugar. Care management helps most by linking readings to action, and by closing gaps in screening.
  sections:
    The condition: >
      In type 2 diabetes the body resists insulin and slowly makes less of it. High glucose causes thirst, frequent
      urination and blurred vision, but for years it may cause nothing, while it damages the eyes, kidneys, nerves and
      arteries. Hemoglobin A1c reflects about three months of glucose. The target is often under 7 percent, and is set
      higher for those who are frail or prone to lows. The disease advances, so needing more medicine is no failure of
      the member's. Numb feet let a small injury become an ulcer unnoticed, which is how most amputations begin.
    Medicines: >
      Metformin is taken with meals, to limit diarrhea. It is usually held during a dehydrating illness and around some
      scans, on the prescriber's instructions, and over years it can lower vitamin B12. Glipizide makes the pancreas
      release insulin whether or not the member eats, and so can cause dangerous lows when a meal is missed or alcohol
      is taken. Sitagliptin seldom causes lows by itself; its dose depends on kidney function, and severe abdominal pain
      should be reported. Steroid tablets and injections raise glucose sharply for days.
    With other conditions: >
      Falling kidney function changes the safe dose of all three drugs, and makes lows more likely. Beta blockers can
      hide the shaking and pounding that warn of a low, leaving only sweating. Antipsychotics such as quetiapine raise
      glucose and weight. A member with heart or kidney disease may gain from newer drugs that protect those organs,
      which is worth asking the prescriber about. Depression is about twice as common with diabetes, and each worsens
      the other. Poor sight, numb fingers or a failing memory may be the real reason that testing has stopped, so ask
      how it is done before urging more of it.
    On the call: >
      Ask about spells of shaking, sweating or confusion, and when in the day and the month they come. Lows at the end
      of the month often mean that food has run out. Ask for recent readings, and whether the member has strips. Have
      them say how they would treat a low: about 15 grams of sugar, and another test in 15 minutes. Ask when they last
      looked at the soles of their feet. Many members feel blamed for this disease, so ask what is hardest before you
      give advice.
    Planning: >
      Get the A1c target and sick-day instructions from the clinician. Tell the prescriber at once about any low, or
      about missed meals in a member on glipizide. A1c is due every three to six months; the eyes, the feet and the
      urine albumin are checked about yearly. Offer diabetes education, which most members have never had. Start with
      one change in eating that fits the member's budget and customs, such as giving up sweet drinks. Blood pressure and
      cholesterol matter as much as glucose.
  ask:
    - Thirst, urination at night, blurred vision and tiredness
    - Whether the member has a meter, and how often they use it
    - Whether doses or meals are skipped, and any spells of shaking or sweating
  red_flags:
    - Glucose under 54 mg/dL, or staying over 300 mg/dL
    - Vomiting, confusion or unusual drowsiness
    - An open sore or spreading redness on a foot
  goals:
    - Fasting glucose recorded on at least 6 days of each week within 30 days
    - Hemoglobin A1c at the member's own target within 6 months
  interventions:
    - The care manager teaches meter use and how to treat a low reading
    - The specialist reviews the glucose log and orders eye and kidney screening
    - The patient looks over both feet each day
