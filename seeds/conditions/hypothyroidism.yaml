name: Hypothyroidism
code: E03.9
lay_name: my thyroid
age: [24, 85]
specialty: Endocrinology
mentions: [hypothyroid, thyroid, tsh, thyrotropin, thyroxine, endocrin, levothyroxine, liothyronine]
drugs:
  - { name: Levothyroxine, dose: 88 mcg, frequency: every morning before food, lay_name: the thyroid pill I take first thing }
  - { name: Liothyronine, dose: 5 mcg, frequency: once daily, lay_name: the tiny second thyroid pill }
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
