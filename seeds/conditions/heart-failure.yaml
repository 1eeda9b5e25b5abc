name: Chronic systolic heart failure
code: I50.22
lay_name: my heart
age: [55, 88]
specialty: Cardiology
mentions: [heart failure, ejection fraction, cardiac, natriuretic, potassium, asa class]
not_with: [atrial-fibrillation, asthma]
drugs:
  - { name: Furosemide, dose: 40 mg, frequency: every morning, lay_name: the water pill }
  - { name: Carvedilol, dose: 12.5 mg, frequency: twice daily, lay_name: the one that slows my heart }
  - { name: Spironolactone, dose: 25 mg, frequency: once daily, lay_name: the small second water pill }
measures:
  - { code: 30934-4, name: B-type natriuretic peptide, unit: pg/mL, range: [140, 780], step: 5 }
  - { code: 2823-3, name: Potassium, unit: mmol/L, range: [3.6, 5.1], step: 0.1 }
visit_notes:
  - "{name} is seen for heart failure. Neck veins are flat and the lungs are clear. We went over salt in canned food."
  - "Routine heart failure visit. There is a trace of ankle swelling. {He} knows to call about a quick gain in weight."
  - "{name} brought {his} pill bottles. Rhythm is regular, with a soft apical murmur. Doses are unchanged."
  - "We reviewed the last echocardiogram together. No dizziness on standing. Blood work before the next visit."
  - "{name} asked about fluids in hot weather, and we settled on about two liters a day."
  - "Heart sounds are unchanged. {He} has had this season's influenza vaccine. Return in three months."
admission:
  reason: Acute on chronic heart failure
  lay_reason: I filled up with fluid and couldn't catch my breath
  summaries:
    - "{name} came in breathless, with swollen legs. {He} lost four liters on intravenous furosemide and went home on room air."
    - "Admitted with pulmonary congestion after a week of rising weight. Symptoms cleared with diuresis."
    - "{name} was treated for fluid overload. Troponin stayed normal, and {he} was walking the hall by the third day."
symptoms:
  low:
    - My breathing's been fine, really. I get to the mailbox and back with no trouble.
    - I feel pretty good. No swelling to speak of, and I sleep flat.
    - Nothing's bothering me much. I do my own shopping.
  moderate:
    - I get winded on the stairs and have to stop halfway. My ankles puff up by evening.
    - Some days I'm short of breath carrying things, and I've had to slow down.
    - I tire out faster than I did. I can do the housework, but in bits.
  high:
    - I'm out of breath just getting dressed, and I've been sleeping in the recliner.
    - It's bad. My legs are so swollen my shoes won't go on, and I wake up gasping most nights.
    - I can't cross the room without stopping. I've hardly left the house.
monitoring:
  adequate:
    - I weigh myself every morning and write it on the calendar.
    - I'm on the scale first thing each day. I know to call if it jumps three pounds.
    - Every day, before breakfast. I keep a notebook.
  limited:
    - I have a scale, but I only get on it now and then.
    - I weigh myself maybe once a week, when I think of it.
    - I started a weight chart, but I miss more days than I fill in.
  absent:
    - I don't own a scale, so no.
    - I don't check anything at home. Nobody showed me how.
    - No, I leave that to the doctor's office.
guideline:
  overview: >
    Most readmissions follow days of fluid gain that went unnoticed, or a diuretic that was skipped. Care management
    helps most by making daily weights a habit, and by finding out why doses are missed.
  ask:
    - Breathlessness at rest, on effort and lying down, and swelling of the legs
    - Whether the member has a scale, and how often they use it
    - Whether the diuretic is skipped on days out of the house
  red_flags:
    - A gain of 3 pounds in a day or 5 in a week
    - Breathlessness at rest, or waking short of breath
    - Chest pain or fainting
  goals:
    - Weight recorded on at least 6 days of each week within 30 days
    - No admission for heart failure in the next 90 days
  interventions:
    - The care manager teaches daily weights, and arranges a scale if there is none
    - The specialist sees the member within 14 days of a discharge
    - The patient keeps sodium near 2 grams a day
