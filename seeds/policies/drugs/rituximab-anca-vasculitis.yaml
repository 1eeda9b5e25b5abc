id: RX-RITUXIMAB-AAV
title: Reference rituximab for ANCA-associated vasculitis
area: drugs
family: vasculitis
background: >
  Depleting B cells brings ANCA-associated vasculitis into remission and keeps it there. The plan covers it for disease that
  threatens an organ or has outrun milder drugs, once the infections that it can unleash have been provided for.
service: { code: J9312, name: Rituximab infusion, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: [200, 320] }
site_review: true
sections:
  Conditions covered: >
    Granulomatosis with polyangiitis and microscopic polyangiitis inflame the smallest blood vessels, most dangerously
    in the kidneys and lungs. Untreated, the severe forms kill most patients within a year. Both are marked by
    antineutrophil cytoplasmic antibodies directed at proteinase 3 or myeloperoxidase. This policy covers rituximab to
    induce remission and, on renewal, to maintain it. Treatment begun during a hospital stay does not need authorization
    under it. Lymphoma, rheumatoid arthritis and pemphigus have separate policies.
  Confirming the diagnosis: >
    An antigen-specific antibody in a patient with a fitting illness is enough to begin. A fluorescence pattern without
    either specific antibody is much weaker evidence, and turns up in bowel disease, liver disease and infection. About
    a tenth of true cases have no antibody, and for them tissue is needed. Two imitators deserve care because
    immunosuppression is the wrong answer to both. Infected heart valves can produce the antibody, nephritis and purpura
    together. Cocaine, especially when cut with levamisole, destroys the nose and raises the same antibodies, and the
    remedy is to stop it.
  Severity decides the path: >
    In the trial that led to approval, rituximab was as good as cyclophosphamide for inducing remission in severe
    disease, and better in those who had relapsed. Where the kidneys are failing, the lungs are bleeding or a motor
    nerve has been infarcted, there is no time for lesser drugs and none is required. Disease limited to the nose,
    sinuses, joints or skin is different. Methotrexate often controls it, and is tried first unless the liver is too
    scarred to bear that drug. For this milder group the plan also wants evidence that the illness is active now or
    keeps coming back. Crusting and congestion left by old damage, and sinus infections that clear with antibiotics, are
    not relapses.
  Infection: >
    More patients now die of infection in the first year than of the vasculitis. Rituximab can reactivate hepatitis B
    even in someone who cleared the surface antigen long ago, which is why the core antibody is tested. A positive
    result does not forbid treatment if an antiviral is taken throughout. Pneumocystis pneumonia is largely preventable
    with a sulfa drug or a substitute. Repeated courses lower immunoglobulin G in some people, and a low level foretells
    serious infection. Vaccines work poorly for months after a dose, and are best given beforehand when time permits.
  Maintenance: >
    Relapse is frequent once B cells return. A dose every six months prevented major relapse far better than
    azathioprine in two trials. The best duration is unknown. Most authorities advise two to four years and then a
    reconsideration, and the plan's limit reflects that. A continuing request should show that the disease has been
    held, that immunoglobulin has not sunk too far, and that hepatitis B is still provided for.
  Steroids alongside: >
    Rituximab takes some weeks to act, and prednisone covers the interval. A large trial showed that a faster taper than
    was once customary controls the disease as well and causes fewer serious infections. Avacopan, an oral blocker of a
    complement receptor, can reduce the need for steroids further and is reviewed under the pharmacy benefit. Plasma
    exchange is now kept for selected patients with the worst kidney failure. None of these choices alters the review of
    rituximab itself.
  Products and dosing: >
    Induction is either four weekly doses by body surface area or two fixed doses a fortnight apart, and maintenance
    doses are smaller. J9312 is ten milligrams of the reference product; biosimilars meet the same criteria under their
    own codes. First infusions are run slowly over several hours because reactions are common. Tablets given beforehand
    to prevent them are not separately payable. Testing for variants in antibody receptor genes to predict response is
    experimental.
  Records: >
    Please send antibody results, any biopsy report, serial creatinine values, the activity worksheet, hepatitis
    serology and the list of preventive drugs. For milder disease add the methotrexate fills and the dates of relapses.
    Outside records are often decisive in this illness, as patients tend to have seen several specialists.
criteria:
  all:
    - any:
        - { id: anca_specific, fact: anca, is: specific, text: "Antibody to proteinase 3 or myeloperoxidase is present." }
        - { id: tissue_proof, fact: biopsy, is: diagnostic, text: "A biopsy shows small-vessel or granulomatous vasculitis." }
    - any:
        - any:
            - { id: kidneys_threatened, fact: creatinine_rise, at_least: [25, 30], text: "Creatinine has risen by {at_least}% or more from its baseline." }
            - { id: lungs_bleeding, fact: alveolar_hemorrhage, is: present, within_days: 90, text: "Alveolar hemorrhage is shown within {within_days} days." }
            - { id: nerve_infarcted, fact: mononeuritis, is: present, text: "Vasculitis has caused a motor nerve palsy." }
        - all:
            - any:
                - { id: active_now, fact: activity, at_least: [3, 4], within_days: 60, text: "The limited-disease activity worksheet totals {at_least} or more within {within_days} days." }
                - { id: relapsing, fact: relapses, at_least: 2, text: "At least {at_least} relapses in the past year." }
            - any:
                - { id: methotrexate_trial, fact: methotrexate_weeks, at_least: [12, 16], step: true, text: "Methotrexate at 25 mg a week was used for {at_least} consecutive weeks or longer." }
                - { id: methotrexate_barred, fact: cirrhosis, is: present, text: "The member has cirrhosis, which rules out methotrexate." }
    - all:
        - any:
            - { id: core_negative, fact: core_antibody, is: negative, within_days: [180, 365], text: "Hepatitis B core antibody and surface antigen are both negative within {within_days} days." }
            - { id: antiviral_cover, fact: antiviral, is: prescribed, text: "A hepatitis B antiviral is prescribed for the course." }
        - { id: pneumocystis_cover, fact: pjp, is: prescribed, text: "Prophylaxis against Pneumocystis is prescribed." }
        - { id: igg_baseline, fact: igg, at_least: [300, 400], within_days: [120, 180], text: "IgG is at least {at_least} mg/dL within {within_days} days." }
    - { id: no_endocarditis, fact: endocarditis, is: absent, exclusion: true, text: "No active infective endocarditis." }
    - { id: no_cocaine, fact: cocaine, is: absent, exclusion: true, text: "No current use of cocaine." }
renewal:
  every_days: 182
  first: months_since_induction
  story:
    - "{name} was induced with rituximab and is due for a maintenance dose."
    - Six-monthly rituximab is keeping {name} under our care, and the next doses need approval.
    - "{name} attends for a maintenance review of vasculitis on B-cell depletion."
  criteria:
    all:
      - { id: held_in_remission, fact: relapses, at_most: 1, text: "Relapses in the past year were {at_most} or fewer." }
      - { id: duration_limit, fact: months_since_induction, at_most: [36, 48], text: "Induction began no more than {at_most} whole months before the date of service." }
      - { id: igg_maintained, fact: igg, at_least: [300, 400], within_days: 180, text: "IgG has stayed at {at_least} mg/dL or more, measured within {within_days} days." }
      - any:
          - { id: hbv_still_negative, fact: core_antibody, is: negative, text: "Hepatitis B core antibody and surface antigen are negative." }
          - { id: antiviral_continues, fact: antiviral, is: prescribed, text: "Antiviral cover for hepatitis B continues." }
      - { id: valves_clear, fact: endocarditis, is: absent, exclusion: true, text: "No endocarditis is under treatment." }
lines:
  - { code: "96413", name: "Complex biologic infusion, first hour", unit: visit, max_units: 4, rule: covered }
  - { code: Q0163, name: Oral diphenhydramine before infusion, rule: bundled, why: Oral premedication is a supply of the infusion visit. }
  - { code: "81479", name: Fc receptor genotyping, rule: excluded, why: Predicting response from genotype is experimental. }
patient:
  age: [36, 78]
  specialty: Rheumatology
  diagnoses: [{ code: I77.82, name: ANCA-associated vasculitis }]
  drugs: [{ name: Famotidine, dose: 20 mg, frequency: once daily }, { name: Cholecalciferol, dose: 1000 units, frequency: once daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, bipolar-disorder]
  story:
    - "{name} is under care for a systemic illness, managed as ANCA-associated vasculitis, that began in the nose and joints."
    - After seeing several specialists, {name} reached the vasculitis clinic.
    - "{name} has a clinical diagnosis of polyangiitis, and rituximab has been recommended."
notes:
  history:
    - The first complaint was a blocked nose that antibiotics did not fix.
    - "{He} has never taken hydralazine or propylthiouracil."
    - There is no history of asthma or nasal polyps.
    - "{He} has not worked in a quarry or with silica dust."
    - No scalp tenderness or pain on chewing.
    - "{He} irrigates the nose with saline [daily|morning and night]."
    - "{He} has not lived where histoplasmosis or valley fever is common."
    - There has been no abdominal pain after meals.
    - The voice is unchanged, and there is no noisy breathing.
    - "{He} has never had cyclophosphamide."
    - Nobody in the family has had vasculitis.
    - "{He} keeps copies of results in a [folder|phone album]."
    - Sleep is lighter than it used to be.
    - "{He} has had no chest pain."
  exam:
    - The bridge of the nose has kept its shape.
    - The septum is not perforated.
    - Neither eye protrudes.
    - Gums look normal.
    - No stridor on forced inspiration.
    - Pulses are equal at the wrists.
    - The ear cartilage is not red or tender.
    - There is no digital ischemia.
    - The abdomen is benign.
    - No lymph nodes are enlarged.
  plan:
    - Urine will be dipped at every visit.
    - Coughing blood or passing brown urine means coming in that day.
    - Infusion reactions and the slow first dose were described.
    - Fever during B-cell depletion needs prompt assessment.
    - Vaccines are best timed well before a dose.
    - Ear, nose and throat colleagues will share follow-up.
    - Confusion or new clumsiness must be reported, because of a rare brain infection.
    - Bone protection was reviewed.
    - Crowded indoor places are worth avoiding in respiratory virus season.
    - Vasculitis clinic in [four|eight] weeks.
  messages:
    - "{name} asked for a supply of urine test strips for home. A bottle was left at the desk."
    - Patient asked whether blood pressure pills are taken on infusion mornings. The infusion nurse will call with instructions.
    - The ENT office sent a scheduling request. Appointment details were passed on.
    - Question about gardening. Gloves and a mask around compost were suggested.
context:
  Vasculitis serology:
    - Antibody to glomerular basement membrane is not detected.
    - Cryoglobulins are absent.
    - Complement levels are normal.
  Biopsy report:
    - Stains for fungi and acid-fast bacilli are negative.
    - There is no evidence of lymphoma.
    - Multiple levels were examined.
  Creatinine trend:
    - All values come from one laboratory.
    - Potassium has stayed in range.
    - The assay is traceable to the reference method.
  Chest imaging and bronchoscopy summary:
    - The central airways are open.
    - There is no pleural effusion.
    - Heart size is normal.
  Limited-disease activity worksheet:
    - Only features due to active vasculitis are marked.
    - Old damage is not scored.
    - The worksheet covers the last four weeks.
facts:
  anca:
    type: choice
    label: PR3 or MPO antibody
    kind: lab
    document: Vasculitis serology
    topics: [anca, pr3, mpo]
    says:
      specific:
        - PR3 IgG is 96 units (cutoff 20), and MPO is 2.
        - A perinuclear pattern is confirmed as anti-myeloperoxidase by immunoassay.
        - Fluorescence is equivocal, but the proteinase 3 assay is strongly reactive.
      none:
        - An atypical perinuclear pattern is seen; PR3 and MPO immunoassays are both nonreactive.
        - PR3 IgG is 4 units and MPO 6, each with a cutoff of 20.
        - Neither neutrophil antigen is recognized by this serum.
    missing:
      - The screen was done, but the antigen-specific assays were never run.
      - ANCA testing was lost between laboratories.
    near_misses:
      - "{He} asked what the letters ANCA mean."
      - A cousin with colitis was told she has p-ANCA.
      - Titers alone do not drive our decisions, I explained.
  biopsy:
    type: choice
    label: Vasculitis on biopsy
    kind: lab
    document: Biopsy report
    topics: [biopsy, pathology]
    says:
      diagnostic:
        - Sinus tissue shows geographic necrosis, palisading granulomas and destruction of vessel walls by inflammation.
        - Skin venules have fibrinoid necrosis with neutrophil debris and no immune deposits.
        - In nasal mucosa, giant cells and neutrophils invade and obliterate small arteries.
      nonspecific:
        - Sinus tissue shows ordinary chronic inflammation, with intact vessels and no granulomas.
        - Lymphocytes cuff the skin vessels without damaging their walls, which is not vasculitis.
        - The nasal sample is ulcer slough and granulation tissue only.
    missing:
      - The specimen did not survive processing.
      - Slides are with a consultant, and no diagnosis has been issued.
    near_misses:
      - Nasal biopsies often miss the diagnosis, {he} was warned.
      - "{He} asked whether a biopsy can spread the disease."
      - A friend's kidney biopsy showed vasculitis.
  creatinine_rise:
    type: number
    label: Rise in creatinine from baseline
    unit: "%"
    range: [0, 60]
    kind: lab
    document: Creatinine trend
    topics: [creatinine, kidney involvement]
    from: { kind: change, label: Serum creatinine, unit: mg/dL, baseline: [0.72, 1.08], step: 0.01, direction: rise }
    says:
      - Creatinine is {value}% over {his} usual level.
      - The climb from baseline creatinine is {value}%.
      - Compared with before, serum creatinine has gone up {value}%.
    missing:
      - There is no earlier creatinine to serve as a baseline.
      - The newest creatinine has not been filed.
  alveolar_hemorrhage:
    type: choice
    label: Alveolar hemorrhage
    kind: test
    document: Chest imaging and bronchoscopy summary
    topics: [hemorrhage, lavage, lungs]
    says:
      present:
        - Successive lavage aliquots grew steadily bloodier, beneath bilateral ground glass.
        - Lavage fluid is red, and most macrophages are laden with hemosiderin, confirming bleeding into the air spaces.
        - Diffuse opacities on CT proved at bronchoscopy to be capillary bleeding.
      absent:
        - Blood in the sputum was dripping from the nose; lavage was clear and the lungs clean.
        - CT shows two small nodules and no ground glass or sign of bleeding.
        - Lavage returned colorless fluid, with no iron-laden cells.
    missing:
      - Hazy opacities could be fluid, infection or blood, and lavage was not possible.
      - The chest findings have not yet been dictated.
    near_misses:
      - Bleeding in the lungs is the complication that {he} most fears.
      - "{His} grandfather coughed blood from bronchiectasis."
      - "{He} asked what a bronchoscopy feels like."
  mononeuritis:
    type: choice
    label: Motor nerve palsy from vasculitis
    kind: visit
    document: Vasculitis clinic note
    topics: [foot drop, mononeuritis, nerve]
    says:
      present:
        - The right foot dropped overnight, and neurology attributes it to vasculitic infarction of the fibular nerve.
        - "{He} has a wrist drop on one side and a weak ankle on the other, from mononeuritis multiplex."
        - Ischemic injury to the ulnar nerve, due to this disease, has left the hand muscles weak.
      absent:
        - Power is full in every limb, including ankle and wrist extension.
        - A limp comes from a sore knee, and no nerve is weak.
        - "{He} walks on heels and toes and spreads the fingers strongly; there is no palsy."
    missing:
      - Limb strength was not assessed.
      - Pain prevented a meaningful motor examination.
    near_misses:
      - "{He} is to call if a foot begins to slap."
      - "{His} father had a foot drop from a slipped disc."
      - The booklet has a section on nerve damage.
  activity:
    type: number
    label: Limited-disease activity total
    unit: points
    range: [1, 7]
    kind: test
    document: Limited-disease activity worksheet
    topics: [activity, worksheet, bvas]
    from: { kind: score, items: [Arthritis, Fever, Purpura, Mouth ulcers, Episcleritis, Bloody nasal crusts, Sinus inflammation, Middle ear fluid], answers: ["No", "Yes"] }
    says:
      - Active minor items number {value}.
      - The worksheet's total is {value}.
      - I score limited disease activity at {value}.
    missing:
      - The worksheet awaits the ENT findings.
      - Activity was not itemized.
  relapses:
    type: number
    label: Relapses in the past year
    range: [0, 3]
    kind: visit
    document: Vasculitis clinic note
    topics: [relapse, flare]
    from:
      kind: episodes
      over_days: 365
      rule: A relapse counts if a physician found that vasculitis had become active again and increased immunosuppression for it.
      counts:
        - Vasculitis returned in the sinuses on {date}, and steroids were stepped up.
        - On {date} fresh purpura and arthritis were judged a relapse and treated with prednisone.
        - Recurrent episcleritis from active disease led me to raise the steroid on {date}.
        - ENT found the disease active again in the middle ear on {date} and began a steroid taper.
      other:
        - Facial pain on {date} was bacterial sinusitis and cleared with an antibiotic alone.
        - The sedimentation rate was up on {date}, without symptoms, and we changed nothing.
        - Crusts removed on {date} were from old scarring.
        - Aching on {date} was put down to moving furniture.
    says:
      - "Treated vasculitis relapses over the year: {value}."
      - The disease has needed escalation for relapse {value} times in twelve months.
      - For the past year my count of true relapses is {value}.
    missing:
      - Care was split among offices, and relapses cannot be counted.
      - We lack notes for most of the past year.
  methotrexate_weeks:
    type: number
    label: Consecutive weeks of methotrexate 25 mg
    unit: weeks
    range: [4, 28]
    step: 4
    kind: visit
    document: Vasculitis clinic note
    topics: [methotrexate]
    absent_when: { cirrhosis: present }
    from: { kind: fills, measure: weeks, drug: Methotrexate injection, dose: 25 mg weekly, low_dose: 10 mg weekly, days_supply: 28, gap_days: 14 }
    says:
      - Injected methotrexate at 25 mg was maintained for {value} weeks.
      - "{He} took the top methotrexate dose {value} weeks without missing."
      - The 25 mg weekly shots covered a span of {value} weeks.
    missing:
      - An outside list shows methotrexate with no start or end.
      - "{He} cannot reconstruct {his} time on methotrexate."
  cirrhosis:
    type: choice
    label: Cirrhosis
    kind: visit
    document: Vasculitis clinic note
    topics: [cirrhosis, liver disease]
    says:
      present:
        - Fatty liver disease has left {his} liver nodular, with varices at endoscopy.
        - Hemochromatosis was found late, when biopsy already showed stage 4 fibrosis.
        - "{He} has compensated, Child class A liver disease from past drinking."
      absent:
        - Ultrasound shows some fat in the liver, and elastography no scarring.
        - Enzymes rose once on an antibiotic and recovered; the liver is structurally normal.
        - "{His} liver has been imaged and is smooth, with normal stiffness."
    missing:
      - A liver scan was advised in the past, and we do not know its outcome.
      - The state of the liver has not been looked into.
    near_misses:
      - "{His} mother died of cirrhosis."
      - Methotrexate and alcohol are a poor mix, as I mentioned.
      - "{He} asked whether milk thistle protects the liver."
  core_antibody:
    type: choice
    label: Hepatitis B core antibody and surface antigen
    kind: lab
    document: Vasculitis serology
    topics: [hepatitis b, core antibody]
    says:
      negative:
        - Hepatitis B results fit vaccination alone, with surface antibody present and both core antibody and antigen absent.
        - Total anti-HBc and HBsAg are each nonreactive.
        - No marker of past or present hepatitis B infection is found.
      positive:
        - HBsAg is nonreactive, with reactive anti-HBc and anti-HBs, as after a resolved infection.
        - Core antibody is the only hepatitis B marker detected, and repeats as reactive.
        - Total anti-HBc is reactive; viral DNA is undetectable.
    missing:
      - Only surface antibody was ordered for hepatitis B.
      - The core antibody result is still pending.
    near_misses:
      - "{His} parents came from a region where hepatitis B is common."
      - This drug can wake a dormant hepatitis, which is why we screen.
      - "{He} gave blood regularly in {his} youth."
  antiviral:
    type: choice
    label: Hepatitis B antiviral
    kind: visit
    document: Vasculitis clinic note
    topics: [entecavir, tenofovir, antiviral]
    absent_when: { core_antibody: negative }
    says:
      prescribed:
        - Entecavir is ordered for the whole period of B-cell depletion and a year beyond.
        - Hepatology has put {him} on tenofovir alafenamide for the duration.
        - I have written for daily entecavir to accompany rituximab.
      none:
        - Valacyclovir, for shingles, is the only antiviral that {he} will take.
        - We will watch liver tests and give no hepatitis drug.
        - "{He} has turned down entecavir."
    missing:
      - Hepatology has yet to advise on an antiviral.
      - Antiviral cover is not addressed.
    near_misses:
      - "{He} asked whether antivirals for flu are safe with this treatment."
      - A brother takes tenofovir.
      - The pharmacy's leaflet on entecavir was in the packet that all our patients get.
  pjp:
    type: choice
    label: Pneumocystis prophylaxis
    kind: visit
    document: Vasculitis clinic note
    topics: [pneumocystis, pjp, prophylaxis]
    says:
      prescribed:
        - Atovaquone 1,500 mg daily is ordered to prevent opportunistic pneumonia.
        - "{He} has a prescription for co-trimoxazole three times a week throughout treatment."
        - Monthly inhaled pentamidine has been set up.
      none:
        - "{He} refuses sulfa and each of its substitutes, so there will be no PJP cover."
        - I am not giving any drug against Pneumocystis.
        - Bactrim was stopped for nausea, and nothing will replace it.
    missing:
      - Preventive antibiotics are to be decided at another visit.
      - I could not confirm whether another office has arranged PJP cover.
    near_misses:
      - "{He} had the pneumococcal vaccine and thought it covered all pneumonias."
      - "{His} sister gets a rash from Bactrim."
      - I explained what Pneumocystis is.
  igg:
    type: number
    label: Serum IgG
    unit: mg/dL
    range: [220, 1100]
    step: 10
    kind: lab
    document: Vasculitis serology
    topics: [igg, hypogammaglobulinemia]
    says:
      - Serum immunoglobulin G stands at {value} mg/dL.
      - IgG, all subclasses together, {value} mg/dL.
      - The quantitative IgG result is {value} mg/dL.
    missing:
      - Electrophoresis was done in place of quantitative IgG.
      - Immunoglobulins were not measured on this occasion.
  endocarditis:
    type: choice
    label: Active infective endocarditis
    kind: visit
    document: Vasculitis clinic note
    topics: [endocarditis, blood cultures, vegetation]
    says:
      absent:
        - Three sets of blood cultures were sterile, and the echo shows clean valves.
        - A murmur is from mild aortic sclerosis, with no vegetation.
        - One skin contaminant grew in a single bottle; infectious diseases has excluded a valve infection.
      present:
        - Cultures keep growing viridans streptococci, and a mitral vegetation has been found.
        - "{He} is in the second week of antibiotics for Bartonella infection of the aortic valve."
        - A mobile mass on the valve, with enterococcal bacteremia, is now being treated.
    near_misses:
      - "{His} father had a valve replaced after an infection."
      - Heart infections can mimic vasculitis, as I told the student.
      - "{He} asked about antibiotics before dental cleanings."
  cocaine:
    type: choice
    label: Current cocaine use
    kind: visit
    document: Vasculitis clinic note
    topics: [cocaine, levamisole, drug screen]
    says:
      absent:
        - "{He} tried cocaine once, decades ago, and a urine screen is negative."
        - The only thing {he} puts up {his} nose is saline; toxicology agrees.
        - "{He} has never used stimulants of any kind."
      present:
        - Urine is positive for benzoylecgonine, and {he} admits to weekend use.
        - In private {he} told me that {he} still snorts coke most weeks.
        - "{He} continues to smoke crack, most recently a few days ago."
    near_misses:
      - A nephew is in treatment for cocaine addiction.
      - We ask everyone with this illness about cocaine, I said.
      - "{He} saw a news story on levamisole in street drugs."
  months_since_induction:
    type: number
    label: Months since rituximab induction began
    unit: months
    range: [14, 60]
    kind: visit
    document: Vasculitis clinic note
    topics: [induction date, duration of maintenance]
    from:
      kind: since
      unit: months
      says:
        - The first induction dose of rituximab was infused on {date}.
        - B-cell depletion dates from {date}, day one of induction.
        - "{His} introduction to rituximab came on {date}."
      other:
        - A maintenance planning visit was held on {date}.
        - "{He} changed pharmacies on {date}."
    says:
      - Induction will be {value} whole months in the past on the service date.
      - The requested dose comes {value} full months after the first ever.
      - Rituximab exposure, to the planned date, spans {value} completed months.
    missing:
      - Induction took place abroad, in a year that {he} is unsure of.
      - The original infusion dates are not in our files.
