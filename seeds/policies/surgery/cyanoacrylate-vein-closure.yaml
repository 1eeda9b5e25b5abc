id: SUR-VEIN-ADHESIVE
title: Cyanoacrylate closure of the great saphenous vein
area: surgery
family: veins
background: >
  Sealing a leaking saphenous vein relieves aching and protects the skin, provided that the deep veins can carry the
  flow. The adhesive stays in the leg for good, so sensitivity to it has to be ruled out first.
service: { code: "36482", name: Endovenous closure of an incompetent vein with adhesive, type: surgical, sites: [office, ambulatory_surgical_center, outpatient_hospital] }
sides: [left, right]
site_review: true
sections:
  Venous reflux: >
    Valves in the leg veins keep blood from falling back toward the foot between steps. When those of the great
    saphenous vein fail, pressure at the ankle stays high all day. The branches stretch into varicose veins, the leg
    aches and swells, and in time the skin darkens, hardens and may break. Closing the faulty trunk diverts blood into
    healthy channels. Visible veins are very common and by themselves do no harm; treatment sought for their appearance
    is not a covered service.
  How adhesive differs from heat: >
    A catheter is threaded up the vein from near the knee, and small drops of medical glue are laid along it while the
    operator presses from outside. Since nothing is heated, the leg needs no tumescent anesthetic, nearby nerves are not
    at risk, and a stocking afterward is optional. In a head-to-head trial against radiofrequency, more than nine in ten
    veins stayed shut at five years with either method. The drawback is a red, itchy reaction along the vein in a
    noticeable minority. Rarely it is severe enough that the vein must be cut out. People who have reacted to skin glue,
    eyelash adhesive or acrylic nails are the most likely to suffer it.
  The duplex study: >
    Reflux is timed with the member standing, after the calf is squeezed and released. A brief backward flick is the
    normal closing of a valve. Diameter matters in both directions: a very slender vein is seldom the cause of symptoms,
    and a very wide one closes less reliably with glue. Laboratories usually scan both legs at one sitting and report
    them together, so the reviewer must take care to read the figures for the leg requested. If the deep veins are
    obstructed, the saphenous vein may be the leg's main way out, and must be left alone.
  Symptoms and complications: >
    For an uncomplicated leg, the plan looks for a meaningful burden of disease and a fair trial of graduated
    compression, which both treats the symptoms and tests whether they are venous. Support hose from a department store
    give too little pressure to serve either purpose. Once a leg has ulcerated, early closure speeds healing and lowers
    recurrence, and there is no reason to wait. Repeated clots in surface veins likewise show that the disease has moved
    beyond discomfort.
  Arterial supply: >
    Leg pain in middle age is not always venous. The ankle-brachial index compares systolic pressure at the ankle with
    that in the arm. A low index suggests that the arteries are the problem, makes compression hazardous, and raises the
    prospect that the saphenous vein will one day be wanted as a bypass graft. The vascular laboratory reports the two
    pressures, taking the ankle reading from whichever leg is lower.
  Claims and records: >
    Enclose the full duplex worksheet, the severity score by item, and the history of stocking use. Ultrasound guidance
    during the closure is included in its code. A check scan some days later, to see that no clot extends into the
    femoral vein, is payable. Bulging branches often shrink once the trunk is sealed, and may be removed at the same
    time when they are large. Injection of spider veins is cosmetic in every case. Each leg requires its own request,
    even when both are to be treated in the same week.
criteria:
  all:
    - all:
        - { id: reflux_timed, fact: reflux_ms, at_least: 500, within_days: [180, 365], text: "Great saphenous reflux of at least {at_least} milliseconds in the leg to be treated, within {within_days} days." }
        - { id: caliber, fact: diameter, at_least: [3.5, 4.5], at_most: 12, text: "That vein measures from {at_least} to {at_most} mm across." }
        - { id: deep_system_open, fact: deep_veins, is: patent, within_days: 365, text: "The deep veins of that leg are patent on a study within {within_days} days." }
    - any:
        - all:
            - { id: severity, fact: severity_score, at_least: [6, 7], within_days: 180, text: "A venous symptom score of {at_least} or more within {within_days} days." }
            - { id: stockings_long_enough, fact: stocking_weeks, at_least: [12, 16], step: true, text: "Graduated stockings were first dispensed at least {at_least} weeks before the procedure." }
            - { id: stockings_worn, fact: stocking_use, is: regular, step: true, text: "The stockings have been worn on most days." }
        - { id: ulcerated, fact: ulcer, is: present, text: "That leg has, or has had, a venous ulcer." }
        - { id: repeated_phlebitis, fact: phlebitis, at_least: 2, text: "At least {at_least} episodes of superficial thrombophlebitis in the past year." }
    - { id: arteries_adequate, fact: abi, at_least: [0.7, 0.8], text: "An ankle-brachial index of {at_least} or more." }
    - { id: no_glue_allergy, fact: acrylate_allergy, is: absent, exclusion: true, text: "No hypersensitivity to cyanoacrylate." }
    - { id: no_cellulitis, fact: cellulitis, is: absent, exclusion: true, text: "No current cellulitis of either leg." }
lines:
  - { code: "93971", name: Follow-up venous duplex of one leg, unit: study, max_units: 1, rule: covered }
  - { code: "76942", name: Ultrasound guidance for the puncture, rule: bundled, why: All imaging guidance is included in the closure. }
  - { code: "36468", name: Injection of spider veins, unit: session, rule: excluded, why: It is cosmetic. }
  - code: "37765"
    name: Stab phlebectomy, 10 to 20 incisions
    rule: criteria
    criteria:
      all:
        - { id: branches_large, fact: branch_mm, at_least: [3, 4], text: "Varicose tributaries in the same leg measure at least {at_least} mm." }
patient:
  age: [46, 76]
  specialty: Vascular Surgery
  conditions: [hypothyroidism, asthma, type-2-diabetes, bipolar-disorder]
  diagnoses: [{ code: I87.2, name: Chronic peripheral venous insufficiency }]
  story:
    - "{name} has visible veins in both legs and wants the {side} treated first."
    - "{name} is interested in the glue method for the {side} leg because it takes only one needle."
    - Long-standing vein trouble, more annoying on the {side}, brings {name} to the vein center.
notes:
  history:
    - "{He} has worked on {his} feet for most of adult life, [behind a counter|in a classroom|in a kitchen]."
    - Varicose veins run on {his} [mother's|father's] side.
    - Hot weather makes the veins stand out more.
    - No vein has ever been stripped, injected or lasered.
    - "{He} has not had a clot in the lung."
    - Horse chestnut capsules were tried and abandoned.
    - "{He} puts the feet on a stool while watching television."
    - There is no back pain or sciatica.
    - Neither leg has ever been broken or in a cast.
    - "{He} has no pelvic heaviness or veins in the groin."
    - Needles make {him} [a little queasy|nervous], but {he} does not faint.
    - "{He} takes a long flight about once a year."
    - "{He} has never bled from a vein."
    - "{He} is not short of breath lying flat."
  exam:
    - Examined standing on the platform, then lying down.
    - Fine blue thread veins fan around both ankles.
    - The skin at the base of the second toe can be pinched up normally.
    - No collateral veins cross the lower abdomen.
    - Ankle motion is supple on both sides.
    - There is no port-wine mark or difference in leg length.
    - No thrill is felt in either groin.
    - Monofilament sensation in the feet is intact.
    - The neck veins are not distended.
    - The backs of the knees are free of masses.
  plan:
    - Set out adhesive, radiofrequency, laser and foam side by side.
    - "{He} would walk for [ten|twenty] minutes straight after the procedure."
    - A firm cord may be felt along the thigh for some weeks.
    - The leg does not miss a vein that is not working, I assured {him}.
    - Heel raises during long spells of standing are worth doing.
    - New varicosities can form over the years whatever is done.
    - Moisturize the shins after bathing.
    - Chest pain or sudden breathlessness after any vein treatment warrants a 911 call.
    - Loose shorts or a skirt are best on the day.
    - Thread veins will not vanish with this treatment.
  messages:
    - "{name} asked whether {he} could drive home after the glue procedure. Yes, as no sedative is given."
    - Caller asked if the adhesive can travel. The surgeon will go over how quickly it sets.
    - "{name} wants to know when hot tubs are allowed again. Two weeks is our usual advice."
    - Reminder given not to put lotion on the legs before a scan. {He} understood.
context:
  Bilateral venous reflux study:
    - Performed upright with a linear probe and rapid cuff release.
    - The small saphenous veins are competent.
    - No popliteal cyst is seen.
  Venous symptom score:
    - Rated by the vein nurse together with the patient.
    - The worse time of day was used for each item.
    - Six-item clinic version.
  Ankle and arm pressures:
    - Taken by Doppler after ten minutes of rest.
    - The higher arm and the lower ankle are reported.
    - Cuffs were sized to the limbs.
facts:
  reflux_ms:
    type: number
    label: Great saphenous reflux time in the leg to be treated
    unit: milliseconds
    range: [200, 1800]
    step: 50
    kind: imaging
    document: Bilateral venous reflux study
    topics: [reflux, valve closure, duplex]
    says:
      - Reversed flow in the {side} GSV persists for {value} ms at its longest.
      - Longest valve closure time, {side} great saphenous, {value} milliseconds.
      - On release the {side} long saphenous trunk flows backward for up to {value} ms.
    missing:
      - "{He} felt faint standing, and timing of the {side} GSV was not completed."
      - The spectral tracing for the {side} saphenous trunk was not stored.
  diameter:
    type: number
    label: Great saphenous diameter in the leg to be treated
    unit: mm
    range: [2.5, 14]
    step: 0.5
    kind: imaging
    document: Bilateral venous reflux study
    topics: [diameter, vein size, caliber]
    says:
      - The {side} GSV is {value} mm wide in the upper thigh, its broadest point.
      - Wall to wall, the {side} saphenous trunk spans {value} mm.
      - Caliber of the {side} great saphenous, {value} mm.
    missing:
      - Calipers were not placed on the {side} GSV.
      - The size column for the {side} saphenous trunk is illegible.
  deep_veins:
    type: choice
    label: Deep veins of the leg to be treated
    kind: imaging
    document: Bilateral venous reflux study
    topics: [deep veins, dvt, femoral, patency]
    says:
      patent:
        - On the {side}, the femoral, popliteal and calf veins flatten fully under the probe and fill with color.
        - Flow is spontaneous and phasic throughout the {side} deep system, which holds no thrombus.
        - Every {side} deep segment from groin to ankle compresses and augments normally.
      obstructed:
        - On the {side}, the femoral vein is a shrunken cord with no flow, from an old clot.
        - Chronic thrombus occludes the {side} popliteal vein, and collaterals run around it.
        - A long {side} femoropopliteal segment neither compresses nor fills with color.
    missing:
      - The {side} deep system was not included in this examination.
      - The femoral and popliteal veins on the {side} could not be seen well enough to report.
    near_misses:
      - "{His} [sister|father] had a deep vein thrombosis after a hip operation."
      - Explained the difference between surface veins and deep ones.
      - Deep clots occur in fewer than one in a hundred closures, {he} was told.
  branch_mm:
    type: number
    label: Largest varicose tributary in the leg to be treated
    unit: mm
    range: [2, 7]
    step: 0.5
    kind: imaging
    document: Bilateral venous reflux study
    topics: [tributary, branch, varicosities]
    says:
      - The biggest side branch in the {side} calf is {value} mm.
      - Tributaries on the {side} reach {value} mm.
      - Surface clusters in the {side} leg measure up to {value} mm.
    missing:
      - Side branches on the {side} were not mapped.
      - No size is given for the {side} tributaries.
  severity_score:
    type: number
    label: Venous symptom score
    unit: points
    range: [2, 14]
    kind: form
    document: Venous symptom score
    topics: [severity score, symptoms, vcss]
    from: { kind: score, items: [Aching, Heaviness, Evening swelling, Itching, Throbbing, Night cramps], answers: [Absent, Mild, Moderate, Severe] }
    says:
      - The six venous symptoms score {value} together.
      - Vein symptom total, {value} of 18.
      - Our nurse scored the leg symptoms at {value}.
    missing:
      - The vein nurse was out, and symptoms were not scored.
      - The venous score sheet is blank.
  stocking_weeks:
    type: number
    label: Time since graduated stockings were first dispensed
    unit: weeks
    range: [7, 28]
    kind: visit
    document: Vein center consultation
    topics: [compression, stockings, conservative care]
    from:
      kind: since
      unit: weeks
      says:
        - "{He} collected {his} first 20-30 mmHg stockings on {date}."
        - The medical supplier handed over {his} first graduated pair on {date}.
        - Prescription-grade compression was first issued to {him} on {date}.
      other:
        - A second pair in another color was supplied on {date}.
        - On {date} the supplier mailed a catalog of donning aids.
        - "{He} bought wider shoes on {date}."
    says:
      - "{He} will have had the medical stockings for {value} weeks by the procedure."
      - Graduated hose were issued {value} weeks ahead of the planned closure.
      - The compression period amounts to {value} weeks.
    missing:
      - "{He} has lost the receipt for the stockings and cannot date them."
      - When compression was first supplied is not known.
  stocking_use:
    type: choice
    label: Wearing of the stockings
    kind: visit
    document: Vein center consultation
    topics: [compliance, wearing stockings, compression use]
    says:
      regular:
        - The stockings go on before breakfast and come off at night, six or seven days a week.
        - "{He} has skipped the compression hose only on the odd laundry day."
        - Since getting them, {he} has rarely dressed without the graduated stockings.
      seldom:
        - The stockings are too hot for {him} and come out of the drawer perhaps once a week.
        - "{He} saves the compression hose for long trips and otherwise goes without."
        - Since getting them, {he} has had the graduated stockings on only a handful of times.
    missing:
      - I did not learn how much the hose are really worn.
      - The wear diary for the stockings was not brought in.
    near_misses:
      - Rubber gloves make any compression garment easier to pull up.
      - "{His} mother wore elastic stockings every day of her later life."
      - Stockings lose their strength after about six months, the fitter says.
  ulcer:
    type: choice
    label: Venous ulcer of the leg to be treated
    kind: visit
    document: Vein center consultation
    topics: [ulcer, sore, ceap]
    says:
      present:
        - A white scar above the {side} inner ankle marks a stasis sore that took four months to close.
        - There is a shallow, clean, granulating stasis wound in the {side} gaiter area.
        - The {side} leg is CEAP class 5, the skin having broken down and healed last winter.
      absent:
        - The skin of the {side} leg has never broken down.
        - No open or healed sore is found on the {side} lower leg, and {he} recalls none.
        - The {side} gaiter area is whole and unscarred, with no history of a wound.
    missing:
      - Past skin breakdown on the {side} was not inquired into, and the sock stayed on.
      - The skin section for the {side} leg was not filled in.
    near_misses:
      - "{He} dreads getting a leg ulcer like {his} grandmother's."
      - Untreated vein disease can lead to sores at the ankle in some people.
      - "{He} had a mouth ulcer after biting a cheek."
  phlebitis:
    type: number
    label: Episodes of superficial thrombophlebitis in the past year
    unit: episodes
    range: [0, 3]
    kind: visit
    document: Internal medicine note
    topics: [phlebitis, superficial clot, thrombophlebitis]
    from:
      kind: episodes
      over_days: 365
      rule: An episode counts if a clinician diagnosed a clot in a surface vein of a leg.
      counts:
        - On {date} urgent care diagnosed a thrombosed varicosity in the calf.
        - A hot, hard cord below the knee was confirmed by ultrasound as a superficial clot on {date}.
        - "{His} internist treated superficial thrombophlebitis of a leg branch vein on {date}."
        - On {date} an emergency physician found a clotted surface vein on the shin.
      other:
        - On {date} a tender calf was scanned, showed no clot, and was called a strain.
        - A forearm vein was sore after a blood draw on {date}.
        - "{He} bruised a shin on the dishwasher door on {date}."
        - A red lump on the thigh, seen on {date}, proved to be an insect bite.
    says:
      - Diagnosed surface clots in the legs this year, {value}.
      - The past year's bouts of leg phlebitis number {value}.
      - Superficial thrombosis has been confirmed {value} times in twelve months.
    missing:
      - "{He} does not know whether past sore spots on the legs were ever called phlebitis."
      - Records that would show earlier surface clots have not arrived.
  abi:
    type: number
    label: Ankle-brachial index
    range: [0.55, 1.2]
    step: 0.01
    kind: test
    document: Ankle and arm pressures
    topics: [abi, ankle-brachial, arterial]
    from:
      kind: ratio
      inputs:
        - { name: ankle, label: Ankle systolic pressure, unit: mmHg, range: [60, 180], step: 1, power: 1 }
        - { name: arm, label: Brachial systolic pressure, unit: mmHg, range: [112, 144], step: 2, power: -1 }
    says:
      - The lower ABI is {value}.
      - Ankle pressure is {value} of arm pressure.
      - Resting ankle-brachial ratio {value}.
    missing:
      - "{He} could not bear the ankle cuff, so no index was obtained."
      - The Doppler probe failed partway, leaving the pressures incomplete.
  acrylate_allergy:
    type: choice
    label: Hypersensitivity to cyanoacrylate
    kind: form
    document: Adhesive screening form
    topics: [allergy, glue, adhesive]
    says:
      absent:
        - A cut was once closed with skin glue, and healed without rash.
        - Has handled household instant glue often and never reacted; no adhesive allergy known.
        - Bandage tape leaves a brief pink mark, but surgical glue caused no trouble at all.
      present:
        - Blistered widely around an incision closed with Dermabond, and a patch test confirmed the cause.
        - Gets weeping eczema of the fingers from superglue, which an allergist has told {him} to avoid.
        - Needed prednisone for an allergic eruption under surgical skin glue.
    near_misses:
      - "{His} [niece|hairdresser] is allergic to eyelash glue."
      - Wool next to the skin makes {him} itch.
      - The device brochure lists allergic reaction as a possible effect.
  cellulitis:
    type: choice
    label: Cellulitis of a leg
    kind: visit
    document: Internal medicine note
    topics: [cellulitis, infection, redness]
    says:
      absent:
        - Both legs are of normal temperature, without spreading redness.
        - A skin infection of one shin some years back resolved, and there is no sign of one now.
        - "{He} has no fever, and neither leg looks infected."
      present:
        - One shin is hot and scarlet with a streak toward the groin, and {he} is febrile; antibiotics begin now.
        - Tender erythema has advanced past the line inked on the calf, so the antibiotic is being changed.
        - A streptococcal skin infection is spreading up one leg from a crack between the toes.
    near_misses:
      - Reviewed the signs of cellulitis so that {he} would know them.
      - "{He} asked whether cellulite and cellulitis are related."
      - A relative was in hospital with an infected leg.
