name: Chronic kidney disease, stage 3b
code: N18.32
lay_name: my kidneys
age: [45, 88]
specialty: Nephrology
mentions: [kidney, renal, egfr, gfr, glomerular, creatinine, albuminuria, dialysis, lisinopril, dapagliflozin, potassium, asa class]
drugs:
  - { name: Lisinopril, dose: 10 mg, frequency: once daily, lay_name: the pressure pill that protects my kidneys }
  - { name: Dapagliflozin, brand: Farxiga, dose: 10 mg, frequency: every morning, lay_name: the yellow kidney pill }
measures:
  - { code: 98979-8, name: Estimated glomerular filtration rate, unit: mL/min/1.73 m2, range: [30, 44], step: 1 }
  - { code: 9318-7, name: Urine albumin-to-creatinine ratio, unit: mg/g, range: [60, 480], step: 5 }
visit_notes:
  - "{name} is seen for chronic kidney disease. The lungs are clear and there is no rub. Doses are unchanged."
  - "Routine kidney visit. We went over why ibuprofen and naproxen should be avoided."
  - "We reviewed the renal ultrasound, which shows mild cortical thinning and no obstruction."
  - "{name} asked about protein, and was advised to keep portions modest and skip the powders."
  - "The urine sediment is bland. Phosphate and parathyroid hormone will be added to the next blood work."
  - "{He} was told which tablets to pause during vomiting or diarrhea. Return in four months."
  - "{name} was shown a graph of {his} filtration rate, and we [explained|went over] what the stages mean."
  - "There is no flank tenderness and no [bruit|abdominal bruit]. Urine albumin is to be repeated [before the next visit|with the next labs]."
  - "We [reviewed|discussed] sick-day rules, and {he} has them in writing."
  - "{name} asked about [protein powders|salt substitutes], and was advised against them."
  - "The skin shows no [scratch marks|excoriation]. Calcium, phosphate and parathyroid hormone are added to the next draw."
  - "{He} is to mention the kidneys before any scan with contrast. [Treatment is unchanged|No change was made today]."
  - "We talked about reading labels for [sodium|phosphate additives]. Heart sounds are normal."
admission:
  reason: Acute kidney injury on chronic kidney disease
  lay_reason: I got dried out and my kidneys took a turn for the worse
  summaries:
    - "{name} came in volume depleted after a stomach illness. Kidney function returned to baseline with intravenous fluids."
    - "Admitted with a rise in creatinine. Ultrasound showed no blockage, and dialysis was not needed."
    - "{name} was treated for prerenal kidney injury. Lisinopril and dapagliflozin were held, then restarted once {he} recovered."
symptoms:
  low:
    - I wouldn't know I had kidney trouble. I feel fine and do what I like.
    - My energy's good and I'm eating well. No swelling.
    - Nothing's bothering me. I keep up with everything.
  moderate:
    - I run out of steam most afternoons, but after a rest I finish what I need to.
    - My ankles swell a few days a week and I walk slower. I manage.
    - I'm often tired and itchy. Chores take longer, but they get done.
  high:
    - I'm sick to my stomach every day and too weak to fix a meal.
    - My legs stay so swollen I can't walk to the kitchen, and the itching keeps me up every night.
    - I'm exhausted even lying down. Most days I can't wash or dress.
monitoring:
  adequate:
    - I check my pressure and weight every morning, like the kidney doctor asked.
    - Every day I use the cuff and the scale and write both down.
    - I keep a daily log of my pressure and take it to each kidney visit.
  limited:
    - I have a cuff and a scale, but I only use them now and then.
    - They want my pressure daily. I get to it a couple of times a month.
    - I've got a log for my weight and pressure, but I miss most days.
  absent:
    - I don't check my weight or my pressure at home, ever.
    - I have no cuff and no scale, so I don't track anything.
    - No, none of that. It's only checked at the kidney clinic.
guideline:
  overview: >
    At this stage the aim is to keep the kidney function that remains. Care management helps most through blood
    pressure control, timely lab work, and avoiding dehydration and drugs that injure the kidneys.
  sections:
    The condition: >
      Chronic kidney disease is a lasting loss of filtering power, most often from diabetes or high blood pressure. It
      is staged by the estimated filtration rate and by the albumin in the urine. At stage 3b the kidneys work at about
      a third to a half of normal, and most members feel nothing; many have never been told plainly that they have it.
      More of them will die of heart disease than will ever need dialysis. Function is often lost in steps, each after
      an illness with dehydration or a drug that injured the kidney, and such steps can be prevented.
    Medicines: >
      Lisinopril lowers the pressure inside the kidney's filters. It can raise potassium and cause a dry cough, and
      swelling of the lips or tongue is an emergency. Dapagliflozin slows the disease whether or not the member has
      diabetes. It can cause genital yeast infections and adds to fluid loss. Both are commonly held during vomiting or
      diarrhea, on the prescriber's instructions, and members forget to restart them. Ibuprofen and naproxen harm the
      kidney, and hide in remedies for colds and for sleep. Salt substitutes are made of potassium, and are not a safe
      swap.
    With other conditions: >
      As the kidneys fail, drugs that they clear build up. Gabapentin then causes drowsiness and falls, glipizide and
      insulin cause longer lows, and metformin and sitagliptin need smaller doses. A member with heart failure may take
      spironolactone as well as lisinopril, which makes regular potassium tests essential. The cardiologist and the
      nephrologist may give opposite advice on fluids and diuretics; get them to agree, and do not leave the member to
      choose. Anemia from kidney disease adds to breathlessness and fatigue from any other cause, and can make the A1c
      read lower than the glucose really is.
    On the call: >
      Begin by asking what the member has been told about their kidneys, and expect fear of dialysis. Ask what they take
      for pain, by brand as well as by name, and about herbal products and antacids. Ask about swelling, appetite,
      itching and tiredness. Find out whether blood pressure is measured at home, and with what size of cuff. Advice on
      diet from different clinicians often conflicts, so ask what they have been told to avoid, and whether that has
      left them eating too little.
    Planning: >
      Get the prescriber's sick-day instructions in writing, with when to restart. Make sure that blood and urine tests
      are booked, and that someone will look at the results. The pharmacist should check every dose against the current
      filtration rate. Ask for a dietitian where the member has more than one diet to follow. A filtration rate that is
      falling fast, or is under 30, calls for an early talk with the nephrologist about what lies ahead.
  ask:
    - Tiredness, swelling, itching, nausea and appetite
    - How often the member checks blood pressure and weight
    - Missed doses, and use of over-the-counter pain relievers or supplements
  red_flags:
    - A sharp drop in urine output
    - Vomiting or diarrhea with trouble keeping fluids down
    - Breathlessness, confusion, or marked weakness with palpitations
  goals:
    - Blood pressure recorded on at least 5 days of each week within 30 days
    - Kidney blood and urine tests completed within 90 days
  interventions:
    - The care manager teaches the sick-day plan and arranges a dietitian visit
    - The specialist checks every drug dose against kidney function
    - The patient avoids anti-inflammatory pain relievers
