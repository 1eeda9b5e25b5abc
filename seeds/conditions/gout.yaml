name: Chronic tophaceous gout
code: M1A.9XX1
lay_name: my gout
age: [40, 85]
specialty: Rheumatology
mentions: [gout, urate, uric, toph, arthritis, joint, allopurinol, colchicine]
not_with: [rheumatoid-arthritis, cirrhosis, chronic-kidney-disease, sickle-cell-disease]
drugs:
  - { name: Allopurinol, brand: Zyloprim, dose: 300 mg, frequency: once daily, lay_name: the one that lowers my uric acid }
  - { name: Colchicine, dose: 0.6 mg, frequency: once daily, lay_name: the little one that heads off attacks }
measures:
  - { code: 3084-1, name: Uric acid, unit: mg/dL, range: [4.8, 8.6], step: 0.1 }
visit_notes:
  - "{name} is seen for gout. There is a [small|pea-sized] tophus at the left elbow, with intact skin. Doses are unchanged."
  - "Routine gout visit. We [explained|went over] the target for urate, and why it matters between flares."
  - "{name} asked about [cherry juice|vitamin C], and we reviewed the limited evidence."
  - "There is no rash. Kidney and liver tests are [ordered|requested] for the next visit."
  - "The written plan for a flare was [renewed|read through]. Allopurinol is to continue during one."
  - "We [discussed|talked about] sweet drinks, organ meats and shellfish."
  - "The first toe joints show [bony|firm] thickening, as before. We talked about shoes with a wide toe."
  - "{He} is to check with us before taking [clarithromycin|a new antibiotic], because of the colchicine."
  - "The old films of the feet were [reviewed|looked at] together. They show small erosions."
  - "{name} was advised to drink more water in [hot weather|the summer]. There is no flank tenderness."
  - "The rims of the ears are free of tophi. [No change was made|Treatment continues as before]."
  - "We [explained|described] how the deposits dissolve over a year or more. Muscle strength is normal."
admission:
  reason: Severe gout flare in several joints
  lay_reason: the gout hit both knees and my feet, and I couldn't stand
  summaries:
    - "{name} came in unable to bear weight. Fluid from the knee showed urate crystals and grew nothing. {He} improved on prednisone."
    - "Admitted with fever and several swollen joints. Infection was excluded, and the flare settled with steroids."
    - "{name} was treated for a flare in both ankles and a wrist. The knee was drained and injected."
symptoms:
  low:
    - I haven't had an attack in ages. I walk wherever I like.
    - My joints are quiet. Nothing holds me back.
    - Hardly a twinge. I do all that I want to.
  moderate:
    - My foot flares every few weeks and slows me down, but I get about.
    - The toe aches a good deal. I do my errands, only with a limp.
    - It acts up regularly, and I've cut my walks short. I still manage the house.
  high:
    - Most days I can't get a shoe on, or stand long enough to wash.
    - It throbs even when I'm lying still. I've been crawling to the bathroom.
    - My hands and feet are so bad that I can't dress myself most mornings.
monitoring:
  adequate:
    - I look my joints over every day, and write down each twinge.
    - I keep a diary of attacks, and fill it in every evening.
    - Every morning I check the lumps and my feet, and note it on the calendar.
  limited:
    - I jot down an attack now and then, when I remember.
    - I have a diary for it, but most weeks it's blank.
    - I check the lumps once in a while.
  absent:
    - I don't keep track of anything.
    - No, I've never written any of it down.
    - I don't check. I leave it to the doctor.
guideline:
  overview: >
    Gout can be all but cured by keeping urate low, yet most members stop the daily drug within a year. Care management
    helps most by explaining why it is taken when nothing hurts.
  sections:
    The condition: >
      Gout is arthritis caused by crystals of urate, which form when its level in the blood stays high for years. A
      flare comes on within hours, often at night and in the big toe, foot or knee, and is among the worst pains that
      people know. Between flares the crystals remain. In time they form lumps called tophi, and wear away the joint.
      The level is set mostly by the genes and the kidneys, and is raised by diuretics, beer, spirits and sweet drinks.
      Diet alone seldom lowers it enough, though members are often told that the disease is their own fault.
    Medicines: >
      Allopurinol lowers urate, and dissolves the crystals over months to years if the level is kept under 6 mg/dL.
      Flares can be more frequent at first, which leads many members to think that it has failed. It is continued
      through a flare. A rash, above all in the first months, can be the start of a dangerous reaction and needs
      same-day advice. Colchicine prevents flares while the level comes down. It causes diarrhea, and an overdose can
      kill, so extra tablets must never be taken beyond the prescriber's plan. Clarithromycin and some other drugs raise
      its level dangerously.
    With other conditions: >
      Chlorthalidone and furosemide raise urate, but may be needed for the heart or the blood pressure; whether to
      change them is for the prescribers. Colchicine with a statin can injure muscle, so new weakness should be
      reported. The usual treatments for a flare each have a drawback: anti-inflammatory pain relievers are unsafe with
      kidney disease, heart failure or a blood thinner, and prednisone raises glucose and can disturb mood. That is why
      the plan for flares should be chosen in advance. Allopurinol must not be combined with azathioprine. A stay in
      hospital for any cause often brings on a flare, above all if allopurinol is left off.
    On the call: >
      Ask how many flares there have been in six months, counting those that the member sat out at home. Ask what they
      took, and how much. Find out whether they think of allopurinol as a daily drug or as one for attacks, since mixing
      up the two medicines is common. Ask whether they know their urate level. Ask about lumps that drain, and about
      kidney stones. A hot joint with fever may be infected, and cannot be told from gout over the phone.
    Planning: >
      Get a written plan for flares from the prescriber, so that treatment starts in the first hours. See that urate is
      measured after each change of dose until the target is met, and then once or twice a year. Have the pharmacist
      look for drugs that raise urate or interact with colchicine. Keep advice on diet short and free of blame. High
      blood pressure, kidney disease and diabetes travel with gout, so check that each has been looked for.
  ask:
    - The number of flares in the last six months, and what was taken for them
    - Whether allopurinol is taken daily, or only in a flare
    - Alcohol and sweet drinks
  red_flags:
    - A hot, swollen joint with fever
    - A new rash or mouth sores while on allopurinol
    - Severe diarrhea or muscle weakness while on colchicine
  goals:
    - Urate under 6 mg/dL within 6 months
    - No emergency visit for gout in the next 90 days
  interventions:
    - The care manager teaches the difference between the daily drug and treatment for a flare
    - The specialist writes a plan for flares, and orders a urate level
    - The patient keeps a diary of flares
