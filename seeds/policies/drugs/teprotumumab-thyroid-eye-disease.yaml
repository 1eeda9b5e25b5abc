id: RX-TEPROTUMUMAB-TED
title: Teprotumumab for thyroid eye disease
area: drugs
family: thyroid-eye
background: >
  One course of teprotumumab can draw bulging eyes back and ease double vision. It can also cause lasting deafness and
  severe high blood sugar, so it is covered for active, significant disease after baseline checks.
service: { code: J3241, name: Teprotumumab infusion, type: medical, sites: [office, home, outpatient_hospital], unit: billing unit, max_units: 1700 }
site_review: true
dosing: { mg_per_kg: 20, mg_per_unit: 10, doses: 8 }
sections:
  Natural history: >
    In thyroid eye disease the antibodies of Graves' disease act on fibroblasts behind the eye. Muscle and fat swell
    inside a bony socket that cannot expand, the eye is pushed forward, and the lids pull back. An inflamed phase of a
    year or two is followed by a quiet, scarred one. Drugs work best in the first; surgery is the traditional answer to
    what remains in the second. Most cases are mild and need only lubricants, selenium and time. The eye disease runs
    its own course and can appear before, with or after the overactive thyroid.
  The treatment: >
    Teprotumumab blocks the receptor for insulin-like growth factor 1, which works in partnership with the thyrotropin
    receptor on those fibroblasts. A course is eight infusions three weeks apart, the first at half strength. In the
    trials about four in five patients had their proptosis reduced by two millimeters or more, against about one in
    seven on placebo. A substantial minority relapse within two years. Evidence for a second course is thin, and the
    plan pays for one in a lifetime. There is accordingly no renewal under this policy.
  Activity and severity: >
    These are different things. Activity is inflammation, and is scored by giving a point for each of seven signs and
    symptoms. Severity is the amount of harm, seen as protrusion, lid retraction and double vision. The trials required
    both, in people whose eye symptoms were of recent onset, and the criteria follow them. Onset means the first eye
    symptom and not the diagnosis of the thyroid disorder or the first visit to a specialist. Measurements are taken
    from the worse eye. Blur that clears with a blink, or ghosting that persists with one eye shut, comes from the
    ocular surface and is not double vision in the sense meant here.
  Steroids: >
    Weekly intravenous methylprednisolone is the long-established first treatment. It calms redness and pain in most
    patients within six weeks, although it does little for protrusion. It is much cheaper, and its risks are well known.
    High-dose pulses have caused fatal liver failure and acute psychosis, and they are not asked of a member with
    chronic viral hepatitis or one who has been psychotic on steroids before. Trouble sleeping or irritability on
    prednisone is an ordinary side effect.
  Thyroid control: >
    Both an overactive and an underactive gland aggravate the orbit. The plan does not require perfect results, since
    TSH can stay suppressed for months after the hormone level has come right. It looks at free thyroxine and expects it
    to be not far above normal.
  Adverse effects: >
    Hearing symptoms affect a tenth or more of patients, and some of the loss is permanent. An audiogram beforehand is
    the only way to recognize a change. Glucose rises in about one in ten, at times to the point of ketoacidosis,
    chiefly in those whose control was already poor. Inflammatory bowel disease may flare badly. Muscle cramps, hair
    thinning and missed periods are common and pass. The drug is expected to harm a fetus. When the optic nerve is being
    crushed, sight can be lost in days, and urgent steroids or decompression take precedence over a planned course of
    this drug.
  Shared care: >
    Good results depend on an eye specialist and an endocrinologist working together. Smoking is the strongest avoidable
    influence on the disease and blunts every treatment, so help with quitting should be offered. Radioactive iodine can
    set off or worsen the orbitopathy and is usually postponed. When the illness has settled, any operations are done in
    a set order, with the socket first, the eye muscles next and the lids last, because each alters the one that
    follows.
  Authorization and units: >
    J3241 represents ten milligrams. The allowance is figured as though all eight doses were at full strength. Early
    infusions run ninety minutes, and the time is reported with the usual infusion codes. External photographs taken to
    document the findings belong to the eye examination.
criteria:
  all:
    - all:
        - { id: active, fact: activity, at_least: [3, 4], within_days: [60, 90], text: "A clinical activity score of at least {at_least} within {within_days} days." }
        - { id: recent_onset, fact: onset_months, at_most: [12, 15], text: "Eye symptoms began no more than {at_most} whole months before the date of service." }
    - at_least: 2
      of:
        - { id: protrusion, fact: proptosis, at_least: [22, 23], text: "Exophthalmometry of {at_least} mm or more in the worse eye." }
        - { id: retraction, fact: lid_retraction, at_least: 2, text: "Lid retraction of {at_least} mm or more." }
        - { id: double_vision, fact: diplopia, is: binocular, text: "Double vision from misalignment of the eyes." }
    - any:
        - { id: steroid_pulses, fact: pulses, at_least: [4, 6], step: true, text: "At least {at_least} infusions of methylprednisolone were received." }
        - { id: steroids_barred, fact: steroid_hazard, is: present, text: "Pulse steroids are contraindicated by chronic viral hepatitis or an earlier steroid psychosis." }
    - all:
        - { id: thyroid_controlled, fact: free_t4, at_most: [2, 2.5], within_days: [60, 90], text: "Free thyroxine of {at_most} ng/dL or less within {within_days} days." }
        - { id: sugar_controlled, fact: a1c, at_most: [8, 9], within_days: 120, text: "An A1c no greater than {at_most}% within {within_days} days." }
        - { id: hearing_baseline, fact: audiogram, is: done, text: "A baseline audiogram has been completed." }
    - { id: no_ibd, fact: bowel_disease, is: absent, exclusion: true, text: "No Crohn's disease or ulcerative colitis." }
    - { id: no_optic_neuropathy, fact: optic_nerve, is: absent, exclusion: true, text: "No compressive optic neuropathy." }
    - { id: no_earlier_course, fact: earlier_course, is: absent, exclusion: true, text: "No earlier course of teprotumumab." }
lines:
  - { code: "96365", name: "Intravenous infusion, first hour", unit: visit, max_units: 8, rule: covered }
  - { code: "92285", name: External eye photography, rule: bundled, why: The plan includes photographs for the record in the eye examination. }
  - code: "70480"
    name: CT of the orbits
    rule: criteria
    criteria:
      all:
        - { id: lopsided, fact: asymmetry, at_least: 3, text: "The two eyes differ in protrusion by {at_least} mm or more, so that another cause must be excluded." }
patient:
  age: [36, 72]
  specialty: Ophthalmology
  diagnoses: [{ code: E05.00, name: Graves' disease with thyroid eye disease }]
  drugs: [{ name: Methimazole, dose: 10 mg, frequency: once daily }, { name: Carboxymethylcellulose eye drops, dose: one drop, frequency: four times daily }]
  conditions: [hypertension, asthma, coronary-artery-disease, copd]
  weight: [52, 102]
  story:
    - "{name} has Graves' disease and was referred to the orbit service because of changes around the eyes."
    - Friends' remarks about {his} eyes led {name} to seek care, and thyroid eye disease was diagnosed.
    - "{name} is followed for Graves' orbitopathy and has questions about an infused treatment."
notes:
  history:
    - The eyes water in [wind|air conditioning].
    - "{He} wears dark glasses more than {he} used to."
    - "{He} has not had radioactive iodine or thyroid surgery."
    - There has been no operation on the lids or sockets.
    - "{He} avoids being photographed."
    - No drooping of the lids toward evening, and no trouble chewing.
    - Sleeping on [two|three] pillows was suggested by {his} endocrinologist.
    - "{He} brought an old driver's license for comparison."
    - There was no facial injury or sinus operation.
    - No whooshing noise is heard in the head.
    - Screen work requires frequent breaks.
    - An aunt had a goiter.
    - "{He} takes no iodine or kelp supplements."
    - Contact lenses have been set aside for now.
  exam:
    - No bruit is heard over either orbit.
    - The lacrimal glands are not prolapsed.
    - Corneas show no ulcer or thinning.
    - Lenses are [clear|clear for age].
    - The maculae are flat.
    - Sensation over the cheeks and brows is normal.
    - There are no preauricular nodes.
    - The shins have no plaques.
    - The thyroid is [smooth and mildly enlarged|diffusely palpable].
    - The orbital rims are without a step or mass.
  plan:
    - Lubricate by day, and use ointment at bedtime.
    - Keep away from tobacco smoke in any form.
    - Dimming of vision or washed-out color is an emergency.
    - Any corrective surgery waits until measurements have been stable.
    - Ringing, fullness or muffling in the ears should be reported if infusions go ahead.
    - Glucose would be checked before each dose.
    - The endocrinologist will receive this note.
    - Cool compresses and less salt may help morning puffiness.
    - Wraparound glasses are useful outdoors.
    - Orbit clinic in [six|eight] weeks.
  messages:
    - Patient asked which eye ointment to buy. Any preservative-free lubricant is suitable.
    - "{name} wants to know if lash extensions are all right. Advised to wait, as the glue can irritate."
    - Asked about a support group for people with thyroid eye disease. Details were emailed.
    - The endocrine office called to coordinate appointment days. Both visits can be on one morning.
context:
  Clinical activity score:
    - The more affected orbit is scored.
    - Signs are judged under room light before any drops.
    - Doubtful signs are marked absent.
  Orbital measurements:
    - The same Hertel instrument and base setting are used each time.
    - The patient looked at a distant target.
    - Taken by the orthoptist.
  Methylprednisolone infusion record:
    - Doses are given in the day unit.
    - Blood pressure is taken before and after.
    - A stomach protectant was offered.
  Endocrine laboratory results:
    - Thyrotropin receptor antibody is elevated.
    - Biotin had been withheld for three days.
    - The white cell count is normal.
facts:
  activity:
    type: number
    label: Clinical activity score
    unit: points
    range: [1, 7]
    kind: test
    document: Clinical activity score
    topics: [cas, activity]
    from: { kind: score, items: [Ache behind the eye at rest, Pain on looking around, Red lids, Red conjunctiva, Swollen lids, Chemosis, Inflamed caruncle], answers: [Absent, Present] }
    says:
      - CAS is {value} of 7.
      - The seven-point activity score comes to {value}.
      - Inflammatory points total {value}.
    missing:
      - Makeup hid the lids, and activity was not scored.
      - The activity checklist was not gone through.
  onset_months:
    type: number
    label: Months since eye symptoms began
    unit: months
    range: [9, 22]
    kind: visit
    document: Orbit clinic note
    topics: [onset, duration]
    from:
      kind: since
      unit: months
      onset: true
      says:
        - "{His} eyes were normal until {date}, when {he} woke with them puffy and gritty."
        - The earliest eye symptom, a feeling of pressure, dates from {date}.
        - Eye trouble first appeared on {date}, which {he} remembers because of a family event.
      other:
        - An optometrist first put a name to the eye condition on {date}.
        - Allergy drops were tried, to no purpose, from {date}.
    says:
      - The orbitopathy will be {value} whole months old at the date of service.
      - First eye symptoms came {value} full months before the requested start.
      - Duration of eye disease, to the planned date, is {value} completed months.
    missing:
      - The change was so gradual that {he} cannot date it.
      - When the eyes were first affected is not recorded.
  proptosis:
    type: number
    label: Exophthalmometry in the worse eye
    unit: mm
    range: [19, 28]
    kind: test
    document: Orbital measurements
    topics: [proptosis, hertel, exophthalmos]
    says:
      - The more prominent eye reads {value} mm on the Hertel.
      - Greatest corneal projection from the lateral rim is {value} mm.
      - Exophthalmometry, worse side, {value} mm.
    missing:
      - The reading for the more prominent eye is smudged beyond use.
      - An absolute Hertel value was not written down.
  asymmetry:
    type: number
    label: Difference in protrusion between the eyes
    unit: mm
    range: [0, 5]
    kind: test
    document: Orbital measurements
    topics: [asymmetry, difference]
    says:
      - Side-to-side difference in globe position is {value} mm.
      - The two globes differ in projection by {value} mm.
      - Relative proptosis measures {value} mm.
    missing:
      - The two sides were not compared.
      - No figure for asymmetry was noted.
  lid_retraction:
    type: number
    label: Lid retraction
    unit: mm
    range: [0, 4]
    step: 0.5
    kind: test
    document: Orbital measurements
    topics: [retraction, lid position]
    says:
      - The higher upper lid sits {value} mm above its normal position.
      - Retraction at its greatest is {value} mm.
      - Worst lid retraction by ruler, {value} mm.
    missing:
      - Squinting in the light prevented lid measurements.
      - Lid heights were omitted.
  diplopia:
    type: choice
    label: Double vision
    kind: visit
    document: Orbit clinic note
    topics: [diplopia, double vision, strabismus]
    says:
      binocular:
        - Road signs split one above the other, and merge when either eye is covered.
        - "{He} tapes one lens to be rid of a second image, and cover testing shows a hypotropia."
        - A stick-on prism is needed to fuse the two pictures.
      none:
        - Print sometimes has a shadow that stays with one eye closed and goes with a blink; the eyes are aligned.
        - "{He} sees singly in every direction of gaze."
        - What {he} called doubling is tear-film blur, and there is no deviation on cover testing.
    missing:
      - Alignment was not tested, nor doubling asked about.
      - "{He} could not say whether the odd vision is double or only blurred, and motility was deferred."
    near_misses:
      - "{He} has been told not to drive should things ever look double."
      - A cousin wore prisms for a squint.
      - "{He} asked how eye muscle surgery is done."
  pulses:
    type: number
    label: Methylprednisolone infusions received
    unit: infusions
    range: [2, 10]
    kind: therapy
    document: Methylprednisolone infusion record
    topics: [methylprednisolone, pulse steroids]
    absent_when: { steroid_hazard: present }
    from: { kind: sessions, measure: visits, name: Methylprednisolone infusion, code: "96365", every_days: 7, gap_days: 21, activities: [Weekly pulse given over an hour, Pulse completed with a metallic taste, Dose infused and pressure steady, Steroid given by right hand vein, Full pulse with brief flushing, Infused without complaint] }
    says:
      - "{He} sat through {value} steroid pulses."
      - Intravenous methylprednisolone was given {value} times.
      - The pulse series reached {value} doses.
    missing:
      - The day unit cannot find its sheets for any steroid pulses.
      - How many pulses were actually given is not stated.
  steroid_hazard:
    type: choice
    label: Chronic viral hepatitis or steroid psychosis
    kind: visit
    document: Orbit clinic note
    topics: [hepatitis, psychosis, steroid contraindication]
    says:
      present:
        - High-dose prednisone once made {him} paranoid and hallucinating, and {he} was hospitalized for it.
        - "{He} has carried hepatitis B since birth, with virus still measurable in the blood."
        - Untreated hepatitis C, with a high viral load, has been known for years.
      absent:
        - Prednisone once cost {him} some sleep and nothing worse; hepatitis B and C tests are negative.
        - Viral hepatitis screens are clear, and no drug has ever disturbed {his} mind.
        - "{He} got over hepatitis A as a child, has neither B nor C, and has never been psychotic."
    missing:
      - Hepatitis status and past reactions to steroids are unknown to me.
      - We have not taken a liver or psychiatric history.
    near_misses:
      - "{His} brother became manic on dexamethasone."
      - A former partner was cured of hepatitis C.
      - "{He} had heard of steroid rage and asked about it."
  free_t4:
    type: number
    label: Free thyroxine
    unit: ng/dL
    range: [0.9, 3.4]
    step: 0.1
    kind: lab
    document: Endocrine laboratory results
    topics: [free t4, thyroid function]
    says:
      - FT4 {value} ng/dL (reference 0.8 to 1.8).
      - Unbound thyroxine is {value} ng/dL.
      - Free T4 by immunoassay, {value} ng/dL.
    missing:
      - TSH alone was run, without a free T4.
      - Interference was suspected, and the thyroxine result is suppressed.
  a1c:
    type: number
    label: Hemoglobin A1c
    unit: "%"
    range: [5.1, 10.2]
    step: 0.1
    kind: lab
    document: Endocrine laboratory results
    topics: [a1c, blood sugar]
    says:
      - Baseline HbA1c is {value}%; the endocrinologist follows up any result in the diabetic range.
      - Long-term glucose marker (A1c), {value}%.
      - Hemoglobin is {value}% glycated.
    missing:
      - A random glucose was done in place of the A1c.
      - The A1c needs a tube that was not collected.
  audiogram:
    type: choice
    label: Baseline audiogram
    kind: visit
    document: Orbit clinic note
    topics: [audiogram, hearing test]
    says:
      done:
        - Audiology has tested {him} in the booth, and the thresholds are on file as our starting point.
        - Pure-tone and speech testing showed a slight dip at 4 kHz, which will serve for comparison.
        - I have the audiologist's pretreatment tracing, normal in both ears.
      not_done:
        - "{He} did not keep the audiology appointment, and has had no formal hearing test."
        - Hearing has been checked only by whisper; booth testing is still to be booked.
        - "{He} declines an audiogram, saying that {his} ears are fine."
    missing:
      - I do not know whether audiology has seen {him}.
      - "{He} had some test at the ear clinic, but cannot say if it was of hearing."
    near_misses:
      - "{His} spouse was recently fitted with hearing aids."
      - The risk to hearing was explained at length.
      - "{He} asked whether insurance pays for audiograms."
  bowel_disease:
    type: choice
    label: Inflammatory bowel disease
    kind: visit
    document: Orbit clinic note
    topics: [crohn, colitis, ibd]
    says:
      absent:
        - "{He} has irritable bowel syndrome, with a normal colonoscopy and biopsies."
        - Loose stools went away once the thyroid was treated, and there is no intestinal disease.
        - "{He} has never had colitis or ileitis."
      present:
        - A gastroenterologist gives {him} mesalamine for ulcerative proctosigmoiditis.
        - Part of the ileum was resected for regional enteritis.
        - "{His} UC has been quiet for two years."
    near_misses:
      - A nephew has Crohn's disease.
      - Bloody diarrhea during treatment would need prompt attention.
      - "{He} asked whether IBS and IBD are the same thing."
  optic_nerve:
    type: choice
    label: Compressive optic neuropathy
    kind: visit
    document: Orbit clinic note
    topics: [optic nerve, color vision, compression]
    says:
      absent:
        - Color plates are all read, the pupils are brisk and equal, and the discs are pink and flat.
        - A field defect vanished on retesting, and the optic nerves are working normally.
        - There is no sign of pressure on either nerve.
      present:
        - Swollen muscles are choking the left nerve at the apex, with an afferent defect and lost color vision.
        - The right disc is edematous and central field is failing, from dysthyroid compression.
        - Acuity and red perception have dropped in one eye because of apical crowding on the nerve.
    near_misses:
      - About one patient in twenty develops nerve compression, I told {him}.
      - "{His} father lost sight to glaucoma."
      - "{He} was shown how to compare a red cap between the eyes at home."
  earlier_course:
    type: choice
    label: Earlier course of teprotumumab
    kind: visit
    document: Orbit clinic note
    topics: [prior teprotumumab, retreatment]
    says:
      absent:
        - Another office once applied for Tepezza, but no dose was ever given.
        - "{He} is new to IGF-1 receptor blockade."
        - This would be {his} first exposure to the drug.
      present:
        - "{He} finished eight Tepezza infusions with another surgeon, and the benefit has faded."
        - A full series of this same antibody was given under {his} last insurer.
        - This would be retreatment, as {he} has completed teprotumumab once.
    near_misses:
      - "{He} spoke with a patient who has been through two courses."
      - A television advertisement for Tepezza prompted several questions.
      - Relapse after a course is possible, as we discussed.
