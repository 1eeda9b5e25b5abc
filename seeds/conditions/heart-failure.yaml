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
  - "{name} was given a chart of the green, yellow and red zones, and we [went through|read] it together."
  - "The liver is not enlarged and the hands are [warm|warm and well perfused]. Electrolytes are [ordered|requested]."
  - "We [reviewed|discussed] why ibuprofen and naproxen make the body hold fluid."
  - "{name} asked about [restaurant meals|holiday meals], and we talked about choosing dishes with less salt."
  - "The apex beat is [displaced to the left|broad]. A repeat echocardiogram is planned [within the year|for a later visit]."
  - "We [explained|went over] what each of the heart medicines is for. [No change was made|They continue as before]."
  - "There is no breast tenderness on spironolactone. {He} was advised to avoid salt substitutes."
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
  sections:
    The condition: >
      In systolic heart failure the left ventricle pumps weakly, and the kidneys respond by holding on to salt and
      water. Fluid builds up in the lungs, legs and abdomen. It usually does so over one or two weeks, and shows on the
      scale before it is felt, which leaves time to act. The common causes of a relapse are missed medicines, salty
      food, anti-inflammatory pain relievers, infection and a new irregular rhythm. The first month after a discharge is
      the most dangerous. With full treatment many hearts grow stronger, and the treatment must then go on.
    Medicines: >
      Furosemide removes fluid and relieves symptoms. It works for about six hours, so members skip it when they have to
      go out; ask the prescriber whether it can be taken later on those days. Carvedilol and spironolactone lengthen
      life, though the member feels no benefit from a dose. Carvedilol can cause tiredness and dizziness at first, is
      taken with food, and must not be stopped suddenly. Spironolactone raises potassium, so blood tests are needed and
      salt substitutes are unsafe. Doses often change in hospital, and old bottles at home are a frequent source of
      error.
    With other conditions: >
      Kidney function often dips when fluid is removed, and a small rise in creatinine is not by itself a reason to stop
      treatment; the clinicians need to settle that between them. Diuretics raise urate and can bring on gout, for which
      members reach for the very pain relievers that they must avoid. Some drugs for diabetes help the heart and others
      cause fluid to build up, so the cardiologist should see the list. Gabapentin and amlodipine can swell the ankles.
      In a member with lung disease, the morning weight is the best clue to which illness is causing today's
      breathlessness. Depression makes every part of self-care harder.
    On the call: >
      Ask how many pillows the member sleeps on, whether they wake short of breath, and whether shoes or waistbands are
      tighter. Ask for this morning's weight and last week's. Find out whether they can see the scale and stand on it
      safely. Ask what they ate yesterday, and who cooked it, as most salt comes from bread, cold cuts, cans and
      restaurants. A poor appetite or a full feeling may be fluid. Ask what they would do about a gain of five pounds on
      a Saturday.
    Planning: >
      Get a target weight from the cardiologist, and write it where the member weighs themselves, with the number to
      call. Only the prescriber may set up extra doses of the diuretic. Reconcile the bottles after every discharge, and
      see that potassium and creatinine are checked after any change. Ask whether treatment is at its intended doses.
      Repeated admissions are a reason to raise an advanced heart failure opinion, and the member's own wishes for their
      care.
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
