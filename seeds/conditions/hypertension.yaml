name: Essential hypertension
code: I10
lay_name: my blood pressure
age: [30, 88]
specialty: Internal Medicine
mentions: [hypertens, antihypertens, blood pressure, systolic, diastolic, cardiovascular, amlodipine, chlorthalidone, comorbid, asa class]
drugs:
  - { name: Amlodipine, brand: Norvasc, dose: 10 mg, frequency: once daily, lay_name: the white pressure pill }
  - { name: Chlorthalidone, dose: 12.5 mg, frequency: every morning, lay_name: the pressure pill that makes me pee }
measures:
  - { code: 8480-6, name: Systolic blood pressure, unit: mmHg, range: [124, 164], step: 2 }
  - { code: 8462-4, name: Diastolic blood pressure, unit: mmHg, range: [72, 98], step: 2 }
visit_notes:
  - "{name} is seen for hypertension. Pressures are similar in both arms. We talked about salt in restaurant meals."
  - "Routine blood pressure visit. No carotid or abdominal bruit is heard. Doses are unchanged."
  - "{name} asked about cold remedies, and was advised to avoid those with a decongestant."
  - "The optic discs are sharp, with no retinal hemorrhage. Electrolytes before the next visit."
  - "We went over an eating plan built on vegetables, beans and low-fat dairy. {He} took the handout."
  - "The pressure was repeated after five minutes of seated rest. Peripheral pulses are full. Return in three months."
  - "{name} was [shown|taught] how to sit and place the cuff for a reading."
  - "The fundi show no [hemorrhage|hemorrhage or exudate]. Electrolytes are [ordered|requested] for the next visit."
  - "We [discussed|talked about] decongestants and licorice, both of which can raise the pressure."
  - "{name} asked about [beet juice|garlic tablets], and we reviewed what diet can and cannot do."
  - "The apex beat is not displaced, and the femoral pulses are [not delayed|normal]."
  - "We [explained|went over] why treatment continues when the readings are good. [Doses are unchanged|No change was made]."
  - "A handout on the DASH way of eating was [given|provided]. Heart sounds are normal."
admission:
  reason: Hypertensive urgency
  lay_reason: my blood pressure shot way up and my head was pounding
  summaries:
    - "{name} came in with a headache and a markedly raised pressure. Head imaging was normal, and the pressure came down on oral treatment."
    - "Admitted with severe hypertension. Testing found no acute organ injury, and readings fell gradually over two days."
    - "{name} was treated for a sharp rise in blood pressure. Troponin stayed normal, and {he} left with a normal neurologic exam."
symptoms:
  low:
    - I don't feel it at all. I do whatever I like.
    - No headaches, no dizzy spells. I feel fine.
    - It gives me no trouble. I walk every day, same as always.
  moderate:
    - I get headaches a couple of times a week. They slow me down, but I get through the day.
    - Some days I'm lightheaded and have to take my chores slowly. They still get done.
    - My head often throbs when I hurry, so I pace myself and manage.
  high:
    - My head pounds nearly every day, even lying down. I can't get up to fix a meal.
    - I'm so dizzy most days that I can't stand in the shower.
    - It's bad. The headaches wake me most nights, and I can't do anything but stay in bed.
monitoring:
  adequate:
    - I take my pressure every morning and evening and write it down.
    - I use the cuff each day, after sitting quietly like they showed me.
    - Every morning. I keep the numbers in a log for the doctor.
  limited:
    - I have a cuff, but I only get it out once in a while.
    - I'm meant to check daily, and I do it maybe twice a month.
    - I started a pressure log, but most days are blank.
  absent:
    - I don't have a cuff, so I never check.
    - No, I never take my pressure at home.
    - I don't check it at all. They do that at the office.
guideline:
  overview: >
    High blood pressure is usually silent, so treatment is easy to let slide. Care management helps most by getting
    reliable home readings to the prescriber, and by uncovering side effects.
  sections:
    The condition: >
      High blood pressure damages the arteries of the brain, heart, kidneys and eyes over years, and nearly always
      without symptoms. Members who believe that they can feel it tend to take their pills only on the days when they
      do. Readings in a clinic can be higher or lower than those of ordinary life, so readings at home are the better
      guide. Salt, alcohol, weight, sleep apnea, decongestants and anti-inflammatory pain relievers all raise it. A very
      high number with no symptoms calls for a repeat and a prompt call to the clinician; with chest pain, weakness or
      confusion it is an emergency.
    Medicines: >
      Amlodipine relaxes the arteries. Its usual side effect is swelling of the ankles, which members may mistake for
      heart trouble, and which a diuretic does little to help. Chlorthalidone is a long-acting diuretic, taken in the
      morning. It can lower sodium and potassium and bring on gout, so blood tests follow any change of dose. Both can
      cause dizziness on standing, above all in older members and in hot weather. A good reading shows that the pills
      are working, and is no reason to stop. Sexual side effects are a common reason for stopping, and are seldom
      volunteered.
    With other conditions: >
      Targets are often lower for members with diabetes or kidney disease, and may be relaxed for those who are frail or
      who fall. Parkinson's disease and its drugs can drop the pressure on standing while it stays high lying down, so
      ask for readings in both positions. Prazosin and quetiapine add to dizziness at night. Chlorthalidone raises urate
      and glucose a little, and with sertraline it can lower sodium enough to cause confusion. A member who sees several
      specialists may be given a pressure drug by each. Make sure that one clinician has the whole list, and is known to
      be in charge of it.
    On the call: >
      Ask for actual numbers, and how they were taken. The member should sit for five minutes, with the back supported,
      the feet flat and a cuff of the right size on the bare upper arm. Two readings morning and evening for a week tell
      more than a single one each day for months. Ask about light-headedness, snoring and remedies for colds or pain.
      Ask how many doses were missed in the last week, in a way that takes some for granted.
    Planning: >
      Get the member's target from the clinician, and agree on how home readings will reach the office and who will
      answer. Choose one change of habit that the member thinks they can make. Ask the pharmacist about 90-day fills
      that fall due together. Pressure that stays above target on three drugs, really taken, should prompt a search for
      another cause. Kidney function and electrolytes are due at least once a year.
  ask:
    - Headache, dizziness and changes in vision
    - Whether the member has an upper-arm cuff, and how often they use it
    - Missed doses, and use of decongestants or anti-inflammatory pain relievers
  red_flags:
    - A repeated reading above 180/120 mmHg
    - Chest pain, breathlessness or a sudden severe headache
    - Facial droop, one-sided weakness or slurred speech
  goals:
    - Pressure recorded on at least 5 days of each week within 30 days
    - Average home pressure under 130/80 mmHg, or the member's own target, within 90 days
  interventions:
    - The care manager teaches cuff technique, and arranges a cuff if there is none
    - The specialist reviews home readings monthly until they are at target
    - The patient cuts back on salty packaged food
