id: SUR-SINUS-BALLOON
title: Balloon dilation of the maxillary sinus
area: surgery
family: sinus
background: >
  Widening a sinus opening helps when inflammation is proven and the opening is blocked. Facial pressure with a clear
  scan is usually migraine, and polyps or fungus have to be removed, which a balloon cannot do.
service: { code: "31295", name: Endoscopic balloon dilation of the maxillary ostium, type: surgical, sites: [office, ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
site_review: true
sections:
  What is done: >
    The surgeon guides a fine catheter behind the uncinate process, into the natural opening of the cheek sinus, and
    inflates a balloon there for a few seconds. The thin bone around the opening cracks and sets in a wider position,
    with its lining left in place. The work can be done in an office chair under topical anesthetic. It is an
    alternative to cutting an antrostomy in people whose disease is limited, and is reviewed here when it is the main
    procedure. A balloon used as one tool in a conventional sinus operation falls under the policy for that operation.
  Two patterns of illness: >
    Chronic rhinosinusitis is a continuous state of blockage, discharge, pressure or poor smell that outlasts any
    infection. Recurrent acute rhinosinusitis is a series of distinct bacterial attacks. Some people have attacks on
    top of a constant background. Either pattern may justify dilation, but they are proved differently: the first by
    its length and by the failure of treatment aimed at inflammation, the second by a count of attacks that a clinician
    saw and treated. Adults catch several colds a year, and those are not sinus infections, however miserable.
  Objective proof: >
    About half of the people who meet a symptom definition of sinusitis have normal sinuses on CT. They do not improve
    with surgery of any kind, and professional societies advise against dilating for headache or snoring alone. The scan
    must therefore show trouble in the very sinus that is to be treated. A small retention cyst is a common chance
    finding and is not evidence of disease. Findings in the opposite cheek do not carry over. A short symptom inventory
    records how much the illness weighs on the member and gives a baseline for judging the result.
  Medical care: >
    Daily steroid spray and large-volume salt water rinses are the best supported treatments for chronic disease. They
    work slowly and only while they are used. Dispensing records give a fairer picture of use than recollection does.
    Steroids in the nose can raise the pressure in susceptible eyes, and a member whose ophthalmologist has found such a
    response is excused from the spray. Long courses of antibiotics have little support in chronic disease and are not
    asked for.
  When a balloon is the wrong tool: >
    Dilation takes nothing out and yields no specimen. Polyps fill the passage again at once. A fungus ball has to be
    washed out through a wide opening. A sinus infected from the root of an upper tooth stays infected until the tooth
    is dealt with, and often clears with dental care alone. In trials limited to people without these problems, dilation
    matched antrostomy for symptom relief at one and two years, with less bleeding and fewer cleanings afterward.
  Submitting a request: >
    Name the side. Attach the radiologist's CT report, the endoscopy findings, the inventory with each item answered,
    and notes from whichever clinics treated the attacks. Looking into the nose with the endoscope and rinsing the sinus
    are parts of the dilation. Reduction of an inferior turbinate is a separate operation with a separate reason, and
    is judged on what the turbinates do after a decongestant. Drug-releasing implants were studied in ethmoid and frontal
    cavities after cutting surgery; there is no comparable evidence for them in a dilated maxillary opening.
criteria:
  all:
    - any:
        - all:
            - { id: chronic_course, fact: symptom_weeks, at_least: [26, 32], text: "Sinus symptoms have been continuous for at least {at_least} weeks." }
            - { id: saline_rinses, fact: rinses, is: daily, step: true, text: "Saline irrigation has been used daily." }
            - any:
                - { id: steroid_spray, fact: spray_weeks, at_least: [6, 8], step: true, text: "At least {at_least} continuous weeks of a prescription nasal steroid." }
                - { id: steroid_barred, fact: steroid_response, is: present, text: "Nasal steroids are contraindicated by a steroid-induced rise in the member's eye pressure." }
        - { id: recurrent_attacks, fact: attacks, at_least: [3, 4], text: "At least {at_least} attacks of acute bacterial sinusitis in the past year." }
    - { id: burden, fact: inventory, at_least: [14, 16, 18], within_days: 120, text: "A sinus symptom inventory of {at_least} or more within {within_days} days." }
    - any:
        - { id: thick_lining, fact: mucosa_mm, at_least: [4, 5], within_days: [180, 365], text: "CT within {within_days} days shows lining at least {at_least} mm thick in the maxillary sinus to be dilated." }
        - { id: blocked_outflow, fact: outflow, is: blocked, within_days: [180, 365], text: "CT within {within_days} days shows that the outflow of that sinus is blocked." }
    - { id: no_polyps, fact: polyps, is: absent, exclusion: true, text: "No nasal polyps on either side." }
    - { id: no_fungus, fact: fungus, is: absent, exclusion: true, text: "No fungal disease in any sinus." }
    - { id: no_dental_source, fact: dental_source, is: absent, exclusion: true, text: "No untreated infection at the root of an upper tooth." }
lines:
  - { code: "31231", name: Diagnostic nasal endoscopy at the same session, rule: bundled, why: The balloon is placed under the endoscope. }
  - { code: S1091, name: Drug-releasing sinus implant, unit: implant, rule: excluded, why: It is unproven after balloon dilation alone. }
  - code: "30802"
    name: Intramural ablation of the inferior turbinates
    rule: criteria
    criteria:
      all:
        - { id: turbinates_enlarged, fact: turbinates, is: enlarged, text: "The inferior turbinates still obstruct the nose after a topical decongestant." }
patient:
  age: [22, 68]
  specialty: Otolaryngology
  conditions: [hypertension, hypothyroidism, type-2-diabetes, bipolar-disorder]
  diagnoses: [{ code: J32.0, name: Chronic maxillary sinusitis }]
  story:
    - "{name} complains of fullness under the {side} eye and drainage down the throat."
    - Pressure in the cheeks, worse on the {side}, brings {name} to ask about the balloon treatment.
    - "{name} is tired of sinus trouble and would like the {side} cheek sinus opened with as little time off as possible."
notes:
  history:
    - Leaning forward to tie a shoe makes the cheek throb.
    - "{He} clears {his} throat often enough that [coworkers|friends] remark on it."
    - There is no aura, nausea or dislike of bright light.
    - The descent on a flight is uncomfortable in the face.
    - "{He} keeps [a cat|a dog|no pets] and has forced-air heating."
    - Steam from a hot shower brings a few minutes of ease.
    - "{He} has never had an operation on the nose."
    - Aspirin has never caused wheezing or flushing.
    - Nosebleeds have not been a feature.
    - "{He} has noticed no link with the pollen seasons."
    - Vision is unchanged and the eyelids have not swollen.
    - Dental numbing injections have always worked well for {him}.
  exam:
    - The voice has a slightly nasal quality.
    - Eardrums are [translucent|pearly] and move well.
    - Eye movements are full, with no proptosis.
    - The back of the throat shows a little cobblestoning.
    - Sensation over both cheeks is equal.
    - The jaw joints open smoothly without a click.
    - No nodes are enlarged in the neck.
    - The septum lies near enough to the midline to pass instruments.
    - The skin of the face is neither red nor swollen.
  plan:
    - Played the short animation of the balloon for {him}.
    - "{He} should expect a crackling sound during inflation, which is harmless."
    - Risks include bleeding, failure to enter the sinus and, very rarely, injury to the orbit.
    - No forceful nose blowing for [three|several] days afterward.
    - Conventional antrostomy remains possible should dilation not suffice.
    - A bedroom humidifier may add some comfort.
    - Swelling around an eye or a stiff neck needs same-day attention.
    - A light breakfast beforehand makes faintness less likely.
    - We would look in again [two|three] weeks after any procedure.
  messages:
    - "{name} asked whether there would be black eyes or packing. Reassured that neither is expected."
    - Caller wants to know when {he} could swim again. The surgeon suggests two weeks.
    - "{name} asked if the balloon stays in. Explained that it is deflated and withdrawn."
    - A work note was requested for the last appointment. It is in the portal.
context:
  CT of the paranasal sinuses:
    - Unenhanced thin axial sections with coronal and sagittal reformats.
    - The lamina papyracea and skull base are intact.
    - The mastoid air cells are well aerated.
  Sinus symptom inventory:
    - Each item is rated for the past two weeks.
    - This is the clinic's eight-item short form.
    - Entered by the patient without assistance.
  Nasal endoscopy:
    - A 30-degree rigid telescope was used after topical lidocaine and oxymetazoline.
    - The eustachian cushions and nasopharynx look normal.
    - "{He} sneezed once and had no bleeding."
facts:
  symptom_weeks:
    type: number
    label: Duration of continuous sinus symptoms
    unit: weeks
    range: [20, 60]
    kind: visit
    document: Rhinology visit
    topics: [duration, onset, how long]
    from:
      kind: since
      unit: weeks
      says:
        - The blockage and drainage have not let up for a day since {date}.
        - "{He} dates the present unbroken spell of congestion and cheek pressure to {date}."
        - From {date} onward the nose has never once been clear.
      other:
        - On {date} {he} had the air ducts at home cleaned.
        - The cheek pressure spoiled a concert on {date}.
        - "{He} first rang for an appointment about a balloon on {date}."
    says:
      - By the procedure the symptoms will have run {value} weeks without pause.
      - This is a {value}-week unbroken history of congestion and discharge.
      - Constant sinus complaints span {value} weeks.
    missing:
      - "{He} cannot tell when occasional stuffiness turned into a constant one."
      - The start of the present symptoms was not pinned down.
  rinses:
    type: choice
    label: Use of saline irrigation
    kind: visit
    document: Rhinology visit
    topics: [saline, irrigation, rinse, neti]
    says:
      daily:
        - A squeeze bottle of salt water goes through each nostril every morning, and has for months.
        - The neti pot is as much a part of {his} nightly routine as the toothbrush.
        - "{He} flushes the nose with buffered saline on waking and at bedtime, without skipping."
      not_daily:
        - "{He} tried the squeeze bottle once, gagged, and has never rinsed again."
        - A neti pot has been used perhaps three times in all.
        - "{He} cannot bear water in the nose and has done no washing out."
    missing:
      - The question on nasal washing went unasked.
      - Home measures are not described in the referral.
    near_misses:
      - Only distilled or boiled water is safe for rinsing a nose, the handout says.
      - "{His} [roommate|sister] swears by a neti pot."
      - "{He} gargles with salt water when the throat is scratchy."
  spray_weeks:
    type: number
    label: Longest continuous course of nasal steroid
    unit: weeks
    range: [2, 14]
    step: 2
    kind: visit
    document: Primary care sinus summary
    topics: [mometasone, nasal steroid, spray]
    absent_when: { steroid_response: present }
    from: { kind: fills, measure: weeks, drug: Mometasone nasal spray, dose: two sprays in each nostril twice daily, days_supply: 14, gap_days: 10 }
    says:
      - Mometasone was sprayed for {value} weeks on end.
      - "{He} persevered with the steroid spray for {value} weeks."
      - The longest run of intranasal mometasone was {value} weeks.
    missing:
      - "{He} has had various sprays and cannot say which were steroids or how long each lasted."
      - No dispensing history for nasal sprays could be obtained.
  steroid_response:
    type: choice
    label: Steroid-induced rise in eye pressure
    kind: visit
    document: Primary care sinus summary
    topics: [glaucoma, eye pressure, contraindication]
    says:
      present:
        - Years ago a nasal corticosteroid sent {his} intraocular pressure to 34, and the eye doctor forbade any more.
        - Ophthalmology lists {him} as a steroid responder, with optic nerve damage, and bars even nasal preparations.
        - "{His} eye pressures doubled on fluticasone in the past and fell when it was withdrawn."
      absent:
        - "{His} eye pressures have been normal at every check, on or off any medicine."
        - The optometrist reports healthy discs and no past rise in tonometry readings.
        - "{He} has no glaucoma and has never had an ocular reaction to a corticosteroid."
    missing:
      - "{His} eye history is unknown to us."
      - "{He} has not had an eye examination that {he} can remember."
    near_misses:
      - "{His} [mother|grandfather] uses drops for glaucoma."
      - "{He} describes a sense of pressure behind the eyes with head colds."
      - "{He} saw cataracts listed on a package insert and asked how common that is."
  attacks:
    type: number
    label: Attacks of acute bacterial sinusitis in the past year
    unit: attacks
    range: [0, 6]
    kind: visit
    document: Primary care sinus summary
    topics: [sinus infections, antibiotics, recurrent]
    from:
      kind: episodes
      over_days: 365
      rule: An attack counts if a clinician diagnosed acute bacterial sinusitis and prescribed an antibiotic for it.
      counts:
        - On {date} a walk-in clinic diagnosed bacterial sinusitis and gave amoxicillin-clavulanate.
        - Doxycycline was prescribed on {date} for an acute bacterial sinus infection with fever.
        - "{His} doctor found pus in the nose on {date}, called it acute bacterial sinusitis and started cefpodoxime."
        - A cold that worsened in its second week was treated as bacterial sinusitis, with an antibiotic, on {date}.
      other:
        - On {date} {he} was seen for a head cold, judged viral, and given no prescription.
        - "{He} was prescribed cephalexin for an infected hangnail on {date}."
        - On {date} {he} stayed home with what {he} took for a sinus infection, and saw nobody.
        - A video visit on {date} put a bout of sneezing down to dust and advised an antihistamine.
    says:
      - Antibiotic-treated sinus attacks over the year come to {value}.
      - The twelve-month count of bacterial sinusitis is {value}.
      - Clinicians have treated {value} acute bacterial flares in a year.
    missing:
      - "{He} uses several walk-in clinics and cannot count the infections they treated."
      - We have no list of acute attacks.
  inventory:
    type: number
    label: Sinus symptom inventory
    unit: points
    range: [7, 32]
    kind: form
    document: Sinus symptom inventory
    topics: [symptom score, inventory, snot]
    from: { kind: score, items: [Blocked nose, Thick discharge, Drip down the throat, Pressure in the face, Dulled smell, Full ears, Broken sleep, Tiredness], answers: [No problem, Very mild, Mild, Moderate, Severe, As bad as can be] }
    says:
      - The sinus inventory stands at {value} of 40.
      - "{His} eight sinus ratings total {value}."
      - Short-form sinus score {value}.
    missing:
      - Only the name was filled in on the sinus inventory.
      - The clinic had run out of inventory forms.
  mucosa_mm:
    type: number
    label: Thickness of the lining of the sinus to be dilated
    unit: mm
    range: [1, 9]
    kind: imaging
    document: CT of the paranasal sinuses
    topics: [mucosal thickening, ct, lining]
    says:
      - Mucosa in the {side} antrum is {value} mm deep at most.
      - The {side} maxillary lining reaches {value} mm.
      - A soft-tissue rim of up to {value} mm coats the walls of the {side} maxillary sinus.
    missing:
      - Streak from dental fillings prevents measuring the {side} antral lining.
      - The lower part of the {side} antrum was outside the scanned volume, and its mucosa is not assessed.
  outflow:
    type: choice
    label: Outflow of the sinus to be dilated
    kind: imaging
    document: CT of the paranasal sinuses
    topics: [ostiomeatal, infundibulum, ostium]
    says:
      blocked:
        - No air can be traced through the {side} infundibulum.
        - The {side} ostiomeatal unit is sealed by soft tissue.
        - On the {side} the uncinate is plastered against the orbit and the maxillary ostium is shut.
      open:
        - A continuous column of air runs through the {side} infundibulum.
        - The {side} ostiomeatal unit is widely patent.
        - On the {side} the uncinate stands free and the maxillary ostium is aerated.
    missing:
      - Movement blurs the {side} ostiomeatal region beyond interpretation.
      - The slices through the {side} infundibulum failed to reconstruct.
    near_misses:
      - Sketched how a cheek sinus drains uphill through a narrow channel.
      - The {side} ear feels blocked now and then.
      - The question put to radiology is whether the ostium is obstructed.
  polyps:
    type: choice
    label: Nasal polyps
    kind: test
    document: Nasal endoscopy
    topics: [polyp, polyposis, endoscopy]
    says:
      absent:
        - Neither middle meatus holds any growth.
        - The mucosa is a little puffy, with no polyp on either side.
        - Nothing pedunculated is seen in the meatuses or olfactory clefts.
      present:
        - Pale, glistening, grape-like growths hang from both middle meatuses.
        - Translucent, insensate polypoid masses reach below the middle turbinates.
        - Grade 2 polyposis is seen bilaterally.
    near_misses:
      - "{His} [father|aunt] had polyps taken out of the nose twice."
      - "{He} wonders if polyps run in families."
      - A singer {he} knows had a vocal cord polyp.
  fungus:
    type: choice
    label: Fungal sinus disease
    kind: imaging
    document: CT of the paranasal sinuses
    topics: [fungal, mycetoma, calcification]
    says:
      absent:
        - No sinus contains dense or calcified material.
        - There is no hyperattenuating debris, expansion or bone erosion.
        - Nothing about the sinus contents suggests a mycetoma.
      present:
        - One sphenoid sinus is filled by a mass with central calcific flecks, characteristic of a mycetoma.
        - Metal-dense concretions within an opaque sphenoid indicate an aspergillus ball.
        - Several ethmoid cells are expanded by hyperdense mucin, typical of allergic fungal sinusitis.
    near_misses:
      - "{He} found mold behind the washing machine and asks if it matters."
      - An article on fungal sinus infection has made {him} uneasy.
      - "{He} treats athlete's foot with a cream in summer."
  dental_source:
    type: choice
    label: Untreated infection of an upper tooth root
    kind: visit
    document: Rhinology visit
    topics: [tooth, dental, odontogenic]
    says:
      absent:
        - "{His} dentist took films and found the upper roots healthy."
        - The maxillary teeth are sound and none hurts when tapped.
        - An upper molar had a root canal long ago and is fully healed on dental follow-up.
      present:
        - "{His} dentist found an abscess at the tip of an upper first molar, and nothing has been done about it."
        - A dead upper premolar drains through a gum boil; {he} has put off the root canal.
        - Dental films show periapical infection of a maxillary molar, still awaiting extraction.
    near_misses:
      - Sinus pressure can be felt in healthy upper teeth, I explained.
      - A lower filling was replaced without incident.
      - "{His} [brother|friend] had sinusitis that turned out to come from a tooth."
  turbinates:
    type: choice
    label: Inferior turbinates after decongestant
    kind: test
    document: Nasal endoscopy
    topics: [turbinate, hypertrophy]
    says:
      enlarged:
        - Ten minutes after oxymetazoline both inferior turbinates still press on the septum.
        - The lower turbinates barely shrink with the spray and go on filling the airway.
        - Even decongested, the inferior conchae choke the floor of the nose.
      normal:
        - After oxymetazoline both inferior turbinates stand well clear of the septum.
        - The lower turbinates shrink briskly with the spray and leave a roomy airway.
        - Once decongested, the inferior conchae are slim.
    missing:
      - The inferior turbinates were not looked at again after the spray.
      - The response of the lower turbinates is not described.
    near_misses:
      - Explained that turbinates warm and moisten the air.
      - A colleague had turbinates shrunk and recommends it.
      - It is normal for the two sides of the nose to take turns swelling.
