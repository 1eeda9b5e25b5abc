name: Hypothyroidism
code: E03.9
lay_name: my thyroid
age: [24, 85]
specialty: Endocrinology
mentions: [hypothyroid, thyroid, tsh, thyrotropin, thyroxine, endocrin, levothyroxine, liothyronine]
drugs:
  - { name: Levothyroxine, dose: 88 mcg, frequency: every morning before food, lay_name: the thyroid pill I take first thing }
measures:
  - { code: 3016-3, name: Thyroid-stimulating hormone, unit: mIU/L, range: [0.8, 7.5], step: 0.1 }
  - { code: 3024-7, name: Free thyroxine, unit: ng/dL, range: [0.8, 1.4], step: 0.1 }
visit_notes:
  - "{name} is seen for hypothyroidism. The gland is small and firm, with no nodule. Doses are unchanged."
  - "Routine thyroid visit. We went over keeping calcium and iron four hours apart from levothyroxine."
  - "{name} asked about kelp supplements, and was advised against them."
  - "There is no lid lag, and no nodes are felt in the neck. Thyroid tests before the next visit."
  - "{He} was told that biotin can distort thyroid results, and should be paused before blood work."
  - "We discussed why replacement is usually lifelong. The trachea is midline. Return in six months."
  - "The ankle reflexes relax [normally|at a normal speed]. We [explained|reviewed] how to read the TSH result."
  - "{name} asked whether [soy|coffee] matters, and we went over the timing of the tablet."
  - "There is no tremor of the outstretched hands, and the pulse is [regular|steady]."
  - "{He} is to tell us if the pharmacy changes the maker of the tablets. [The dose is unchanged|No change was made]."
  - "The gland moves [freely|normally] on swallowing. No imaging is needed."
  - "We [discussed|talked about] desiccated thyroid products, and why we do not favor them."
  - "There is no [puffiness around the eyes|periorbital swelling]. The next blood test was [ordered|arranged]."
admission:
  reason: Severe hypothyroidism with hyponatremia
  lay_reason: my thyroid and my sodium both dropped way too low
  summaries:
    - "{name} came in sluggish and cold, with a low sodium. {He} improved with thyroid hormone and fluid restriction."
    - "Admitted with marked hypothyroidism after a prolonged stomach illness. Adrenal testing was normal, and the sodium corrected slowly."
    - "{name} was treated with intravenous levothyroxine, then changed back to tablets. The sodium was normal at discharge."
symptoms:
  low:
    - My energy's good. I do everything I want to.
    - I feel normal, really. I'm not cold or tired.
    - The thyroid doesn't bother me at all. I keep up with everything.
  moderate:
    - I drag in the afternoons and need a rest, but I get things done.
    - Several days a week I'm cold and sluggish. I'm slower, but I manage.
    - My muscles often ache, so the housework takes longer than it did.
  high:
    - I'm so exhausted that most days I can't get out of bed.
    - I'm freezing and aching even lying still, and I'm too weak to shower.
    - I sleep most of every day. I can't stay up long enough to make a meal.
monitoring:
  adequate:
    - Every week I record my weight, pulse and energy, just as the doctor asked.
    - I keep my thyroid log every week and never skip it.
    - Each Sunday I check my weight and pulse and write them down, like I was told.
  limited:
    - I have a thyroid log, but I only fill it in now and then.
    - I'm meant to note my weight and pulse weekly. I do it every month or two.
    - I track it on my phone sometimes, but I skip most weeks.
  absent:
    - I don't track anything for my thyroid.
    - No, I never check my weight or pulse.
    - I keep no record at all. I leave it to the doctor.
guideline:
  overview: >
    Thyroid replacement works well when it is taken and absorbed consistently. Care management helps most by sorting
    out the timing of doses, and by making sure a blood test follows each change.
  sections:
    The condition: >
      In hypothyroidism the thyroid gland makes too little hormone, most often because of autoimmune disease, or after
      surgery or radioactive iodine. The body slows: the member may be tired, cold, constipated, heavier and low in
      mood, with dry skin and a hoarse voice. These come on so gradually that they are put down to age. Treatment
      replaces the hormone, usually for life, and is guided by the level of thyroid-stimulating hormone, which is high
      when the dose is too low. Long neglect can end in low sodium, low temperature and coma, usually when an infection
      is added.
    Medicines: >
      Levothyroxine is taken with water on an empty stomach, half an hour to an hour before breakfast. Calcium, iron and
      antacids block its absorption, and should be four hours apart from it; coffee and acid-suppressing drugs reduce it
      too. It lasts about a week in the body, so a member who stops feels no different at first, and concludes that it
      was not needed. Too much causes palpitations, tremor, poor sleep and thinning of the bones, and can bring on
      atrial fibrillation. Biotin supplements distort the blood test. Tablets of different strengths differ in color,
      which helps in checking a dose.
    With other conditions: >
      In a member with coronary disease or an irregular rhythm, the dose is raised slowly, and too much is more
      dangerous than too little. One who also has adrenal insufficiency must have that treated first, as thyroid hormone
      alone can bring on a crisis. An underactive thyroid raises cholesterol, and makes muscle aches from a statin more
      likely. Celiac disease and surgery on the stomach reduce absorption. Lithium and amiodarone both disturb the
      gland. Tests that are drawn during a hospital stay are often misleading, so a dose that was changed there should
      be checked again some weeks after the member is home.
    On the call: >
      Ask the member to walk you through the first hour of their morning, with everything that they swallow. Ask whether
      the tablet has lately changed its look. Ask about energy, bowels and feeling cold, and also about a racing heart.
      Low mood and poor concentration may come from the thyroid, from depression or from both, so screen as you would
      anyone, and pass the result to the clinician. Ask about kelp and products sold for thyroid support, some of which
      contain hormone.
    Planning: >
      Find a time for the tablet that the member can keep, and tell the prescriber what it is. A blood test is due six
      to eight weeks after any change of dose or maker, and yearly once stable. A level that swings from test to test
      more often means missed doses or poor absorption than a wrong dose. A member who could become pregnant should know
      to call as soon as she is, since the need rises within weeks.
  ask:
    - Tiredness, feeling cold, constipation and weight change
    - Whether the member keeps a weekly record of weight, pulse and energy
    - When doses are taken relative to food, calcium and iron, and any plans for pregnancy
  red_flags:
    - Marked drowsiness, confusion or a low body temperature
    - Chest pain, or a racing or very slow pulse
    - A new pregnancy, which needs a prompt dose review
  goals:
    - Thyroid hormone taken as directed every day within 30 days
    - Thyroid-stimulating hormone in the target range within 90 days
  interventions:
    - The care manager helps set a morning dose routine and a weekly log
    - The specialist repeats thyroid tests 6 to 8 weeks after a dose change
    - The patient keeps calcium and iron 4 hours apart from thyroid tablets
