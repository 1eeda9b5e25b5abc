name: Primary adrenal insufficiency
code: E27.1
lay_name: my Addison's
age: [24, 80]
specialty: Endocrinology
mentions: [adrenal, addison, cortis, steroid, sodium, potassium, endocrin, prednisone]
not_with: [heart-failure, hypertension, cirrhosis, chronic-kidney-disease]
drugs:
  - { name: Fludrocortisone, dose: 0.1 mg, frequency: every morning, lay_name: the little salt pill }
  - { name: Hydrocortisone, dose: 10 mg, frequency: on waking and in the early afternoon, lay_name: my cortisol pill }
measures:
  - { code: 2951-2, name: Sodium, unit: mmol/L, range: [133, 141], step: 1 }
visit_notes:
  - "{name} is seen for adrenal insufficiency. The creases of the palms are [slightly|faintly] dark, as before. Doses are unchanged."
  - "Routine endocrine visit. The sick-day rules were [rehearsed|gone over], and given again in writing."
  - "{name} [practiced|went through] the emergency injection with a training kit."
  - "There is no rounding of the face and no [striae|thinning of the skin]. Electrolytes and renin are ordered."
  - "We [discussed|talked about] extra salt and fluid in hot weather."
  - "{He} was given a new steroid card for {his} wallet. [No change was made|Replacement continues as before]."
  - "{name} asked about [dental work|a colonoscopy], and we explained the extra cover that it would need."
  - "The thyroid is not enlarged. Vitamin B12 and thyroid tests are [added to|ordered with] the next draw."
  - "We [explained|reviewed] why the second dose is taken early in the afternoon, and not at night."
  - "A letter for [air travel|airport security] was provided, listing the medicines and needles."
  - "There is no ankle swelling. {He} was advised to avoid [licorice|licorice root]."
  - "We [reviewed|went over] the signs of an adrenal crisis, and when to call an ambulance."
admission:
  reason: Adrenal crisis
  lay_reason: I caught a stomach bug and my pressure dropped through the floor
  summaries:
    - "{name} came in vomiting, with low blood pressure. {He} recovered with saline and intravenous hydrocortisone."
    - "Admitted in adrenal crisis during a viral illness. Sodium and potassium corrected with stress doses of steroid."
    - "{name} was treated for collapse after gastroenteritis, and was tapered back to the usual replacement."
symptoms:
  low:
    - My energy's good, and I'm not dizzy. I do what I like.
    - I feel like anybody else, really.
    - No trouble to speak of. It doesn't hold me back.
  moderate:
    - I flag most afternoons and have to sit down, but I get through the day.
    - I'm often light-headed when I stand, so I take things slowly.
    - I tire quicker than I should. The chores get done, in stages.
  high:
    - Most days I'm too weak to stand in the shower.
    - I'm exhausted even lying down, and I can't get a meal together.
    - I can hardly get from the bed to the couch, most days.
monitoring:
  adequate:
    - I take my blood pressure every morning, sitting and standing.
    - I check my pressure and my weight daily, and write them down.
    - Every day I note my pressure and how I feel.
  limited:
    - I have a cuff, and use it now and then.
    - I check my pressure once in a while, if I feel odd.
    - I write it down some weeks, and forget on others.
  absent:
    - I don't check anything at home.
    - No, I don't have a cuff or anything.
    - I leave the measuring to the clinic.
guideline:
  overview: >
    An adrenal crisis can nearly always be prevented by extra hydrocortisone, taken in time. Care management helps most
    by making sure that the member has the tablets, the injection and the rules for using them.
  sections:
    The condition: >
      In primary adrenal insufficiency, or Addison's disease, the adrenal glands no longer make cortisol and
      aldosterone, usually because the immune system has destroyed them. The member may have had months of fatigue,
      weight loss, dizziness, craving for salt and darkening skin before it was found. With replacement they can live a
      full life. But a healthy body makes several times more cortisol during illness or injury, and theirs cannot. The
      result can be an adrenal crisis, with vomiting, collapse and shock, which kills within hours if it is not treated.
      A stomach infection is the commonest cause.
    Medicines: >
      Hydrocortisone replaces cortisol. It is short-acting, so it is taken on waking and again later in the day, and it
      must never be stopped or allowed to run out. The endocrinologist gives sick-day rules, which usually double or
      triple the dose during a fever. A member who cannot keep tablets down needs an injection and emergency care.
      Fludrocortisone keeps salt and water in the body: too little causes dizziness and craving for salt, and too much
      causes swelling and high blood pressure. Warnings about steroids frighten some members, so explain that these
      doses only replace what is missing.
    With other conditions: >
      Any other acute illness, from a chest infection to a broken bone, calls for the sick-day rules, and the clinicians
      who treat it may not think of that. A member with diabetes will see glucose rise on extra hydrocortisone, and fall
      dangerously when there is too little. Starting thyroid hormone raises the need for cortisol. Some drugs for
      seizures and for tuberculosis speed its breakdown. Diuretics work against fludrocortisone, and should be started
      only with the endocrinologist's knowledge. Depression, or anything else that makes doses slip, is more dangerous
      here than in most conditions, and should be reported to the endocrinologist promptly.
    On the call: >
      Ask how many days of tablets are in the house. Have the member tell you what they would do with a fever, and what
      if they vomited twice. Ask whether they have an emergency injection, whether it is in date, and who else can give
      it. Ask whether they wear a medical alert. Ask about dizziness on standing, nausea and weight. A member who has
      stopped their hydrocortisone, or who sounds drowsy and is vomiting, needs a clinician at once, however they play
      it down.
    Planning: >
      Ask the prescriber to write for enough tablets to cover sick days, so that an early refill is not refused. Get the
      sick-day rules in writing, and rehearse them at least yearly with someone close to the member. See that they carry
      a steroid card, and that surgeons, dentists and endoscopy units know in advance. For travel, medicines go in hand
      luggage, with spares. Thyroid disease, diabetes and vitamin B12 deficiency are commoner in these members, and are
      screened for.
  ask:
    - What the member would do with a fever, or with vomiting
    - The days of tablets in hand, and whether there is an emergency injection in date
    - Dizziness on standing, craving for salt and loss of weight
  red_flags:
    - Vomiting or diarrhea with tablets not kept down
    - Fainting, confusion or severe weakness
    - Running out of hydrocortisone
  goals:
    - The member states the sick-day rules correctly within 30 days
    - No adrenal crisis in the next 90 days
  interventions:
    - The care manager rehearses the prescriber's sick-day rules with the member
    - The specialist prescribes an emergency injection and spare tablets
    - The patient carries a steroid card at all times
