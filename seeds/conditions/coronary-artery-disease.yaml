name: Coronary artery disease with stable angina
code: I25.118
lay_name: the blockages in my heart
age: [48, 88]
specialty: Cardiology
mentions: [coronary, angina, cardi, ischemi, atheroscler, ldl, antiplatelet, aspirin, atorvastatin, nitroglycerin, statin, asa class]
not_with: [stroke-recovery]
drugs:
  - { name: Atorvastatin, brand: Lipitor, dose: 80 mg, frequency: every evening, lay_name: the big cholesterol pill }
  - { name: Aspirin, dose: 81 mg, frequency: once daily, lay_name: the baby aspirin }
  - { name: Nitroglycerin, dose: 0.4 mg under the tongue, frequency: as needed for chest pain, lay_name: the tiny one that goes under my tongue }
measures:
  - { code: 13457-7, name: LDL cholesterol, unit: mg/dL, range: [48, 112], step: 1 }
visit_notes:
  - "{name} is seen for coronary disease. There is no gallop, and distal pulses are present. Doses are unchanged."
  - "Routine cardiology visit. The resting tracing shows no new ST or T wave changes."
  - "We went over storing nitroglycerin in its own bottle, and sitting down before a dose."
  - "{name} asked about diet. We talked about fish, beans and olive oil in place of fatty meat."
  - "We looked at a diagram of {his} coronary arteries and went over how plaque forms. Lipids before the next visit."
  - "No carotid bruit is heard. {He} knows when chest pain calls for an ambulance. Return in six months."
  - "{name} [rehearsed|talked through] the steps to take for chest discomfort, including when to call an ambulance."
  - "The carotid upstrokes are [normal|brisk], with no bruit. A lipid panel is [ordered|requested]."
  - "We checked the date on the nitroglycerin, and [explained|reviewed] how to store it."
  - "{name} asked about [fish oil|a Mediterranean diet], and we went over the evidence."
  - "The apex beat is not displaced. We advised against [shoveling snow|sudden heavy lifting in the cold]."
  - "There is no muscle tenderness. We [explained|discussed] why the statin continues whatever the cholesterol."
  - "The earlier stress test was [reviewed|gone over] with {him}. [Medical treatment continues|No change was made]."
admission:
  reason: Unstable angina
  lay_reason: I had chest pain that wouldn't go away
  summaries:
    - "{name} came in with chest pressure. Serial troponins were normal, and angiography showed disease suited to medical treatment."
    - "Admitted with unstable angina. The pain cleared with nitrates and heparin, and there was no infarction."
    - "{name} was treated for a prolonged attack of angina. No stent was needed, and {he} walked the ward comfortably before discharge."
symptoms:
  low:
    - No chest pain at all. I walk a mile without a problem.
    - I feel good. I can carry groceries up the stairs.
    - My heart hasn't bothered me, and I do whatever I like.
  moderate:
    - My chest tightens on hills a couple of times a week. I stop, it passes, and I go on.
    - I get some pressure whenever I hurry, so I've slowed down. I manage.
    - Heavy chores bring on an ache in my chest, so I do them in stages.
  high:
    - I get chest pain just sitting in my chair, and I can't get through a shower.
    - The pressure wakes me most nights, and getting dressed brings it right back.
    - Every day it hurts after a few steps. I can't even make myself lunch.
monitoring:
  adequate:
    - I check my pressure daily and write down any chest pain, as they asked.
    - Every evening I fill in my heart diary with my pressure and pulse.
    - I take my pressure and pulse each morning and keep a log.
  limited:
    - I have a cuff and a heart diary, but I only use them now and then.
    - I check my pressure a couple of times a month, though it's meant to be daily.
    - I fill in the chest pain log sometimes. Mostly I don't.
  absent:
    - I don't check or write down anything at home.
    - No, I never take my pressure or keep a diary.
    - I don't track any of it. I leave that to the heart doctor.
guideline:
  overview: >
    Stable angina follows a pattern, and a change in that pattern is the warning that matters. Care management helps
    most by sustaining preventive drugs, and by making sure the member knows when to call 911.
  sections:
    The condition: >
      In coronary artery disease, plaque narrows the arteries that feed the heart. Stable angina is discomfort that
      comes with a predictable amount of effort or emotion, and goes within minutes of rest. A heart attack happens when
      a plaque ruptures and a clot forms, and it may strike where the narrowing was mild. So a change in the pattern
      matters more than the pattern itself. Women, older people and those with diabetes may have breathlessness, nausea
      or pain in the jaw or back, with none in the chest. Depression is common after a cardiac event, and worsens the
      outlook.
    Medicines: >
      Atorvastatin steadies plaque as well as lowering cholesterol, and is continued even when the numbers are good.
      Muscle aches are the usual reason for giving it up; the prescriber can nearly always find a dose or a drug that
      suits. Aspirin prevents clots, and should not be stopped without the cardiologist's advice. It is often bought off
      the shelf, so claims may not show it. Nitroglycerin is taken sitting down, and kept in its own glass bottle, in
      date. It must never be combined with drugs for erectile dysfunction, which can cause a collapse of blood pressure.
    With other conditions: >
      Diabetes can blunt the pain of angina, so give weight to unexplained breathlessness, sweating or fatigue.
      Ibuprofen, taken for arthritis, raises the risk of a heart attack and can block the effect of aspirin. A member
      who also takes a blood thinner for an irregular rhythm may no longer need the aspirin, which is for the
      cardiologist to say. Clarithromycin and some antiviral drugs raise the level of atorvastatin, and colchicine adds
      to its risk for the muscles. Anemia and too much thyroid hormone both bring on angina. Heartburn and angina are
      easily confused, and new indigestion on effort should be reported.
    On the call: >
      Ask what brings the discomfort on, how often, and whether that has changed in the last month. Use the member's own
      word for it, as many deny pain and admit to pressure. Ask where the nitroglycerin is at this moment. Have them say
      what they would do if the discomfort did not pass, and correct any plan to drive themselves or to wait until
      morning. Ask whether fear has made them give up walking or sex. If they have chest discomfort during the call, get
      emergency help.
    Planning: >
      Rehearse the steps for chest pain until the member can say them back. Ask the cardiologist about cardiac
      rehabilitation, which is underused. Take the risks one at a time, starting with tobacco where it applies, and then
      blood pressure, cholesterol and activity. A lipid panel is due one to three months after a change of statin, and
      then yearly. Make sure that surgeons and dentists consult the cardiologist before they stop anything.
  ask:
    - What brings on chest discomfort, how often, and whether it comes at rest
    - Whether the member logs blood pressure, pulse and angina
    - Missed doses, muscle aches, and whether the nitroglycerin is in date
  red_flags:
    - Chest pain at rest, or lasting 5 minutes after nitroglycerin
    - Angina that comes more often or with less effort
    - Chest discomfort with sweating, breathlessness or fainting
  goals:
    - The member can state the chest pain plan within 14 days
    - LDL cholesterol under 70 mg/dL within 6 months
  interventions:
    - The care manager teaches nitroglycerin use and an angina diary
    - The specialist reviews treatment and considers cardiac rehabilitation
    - The patient carries nitroglycerin and walks at a comfortable pace on most days
