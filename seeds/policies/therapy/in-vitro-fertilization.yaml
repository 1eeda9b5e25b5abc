id: THR-IVF
title: In vitro fertilization
area: therapy
family: fertility
background: >
  Fertilizing eggs in the laboratory bypasses blocked tubes and very poor sperm, and is the next step when simpler treatment
  has failed. It is covered when there is a reasonable chance of a birth and a pregnancy would be safe to carry.
service: { code: S4015, name: Complete in vitro fertilization cycle, type: medical, sites: [office, ambulatory_surgical_center], unit: cycle, max_units: 1 }
benefit: infertility
sections:
  A treatment cycle: >
    The ovaries are stimulated with daily injections for about ten days, under watch by ultrasound and blood tests. Eggs are
    then drawn through a needle, mixed or injected with sperm, and cultured for up to a week. One embryo is placed in the
    uterus and any others may be frozen. This page covers a cycle with the member's own eggs. Donor eggs, gestational carriers
    and the freezing of eggs before cancer treatment are separate subjects. Whether a contract includes infertility care at
    all is settled by its benefit terms, before any of these criteria are reached.
  Chances and risks: >
    National registry figures show a birth from roughly half of retrievals in women under thirty-five, and from about one in
    ten soon after forty. Age of the egg outweighs every other factor. The chief hazards are overstimulation of the ovaries and
    multiple pregnancy. Twins are born early far more often than single babies, and transferring embryos one at a time gives
    much the same cumulative chance of a child. The plan's position on the number transferred follows from this.
  Who needs it: >
    Where both tubes are closed, sperm are very few, or endometriosis has distorted the pelvis, insemination has little to
    offer and the member may proceed directly. One open tube is generally enough for simpler methods. In other cases a good
    many people conceive with more time, or with tablets and insemination, at a fraction of the cost and burden. An
    insemination cycle that was abandoned before sperm were placed has not tested anything. The total motile count is the
    volume of the sample multiplied by its concentration and by the fraction that moves.
  Ovarian reserve: >
    Antimullerian hormone, the number of small follicles on ultrasound, and follicle-stimulating hormone early in the cycle
    each predict how many eggs stimulation will yield. They are imperfect and often disagree, and none says much about egg
    quality. A single poor value therefore does not close the door.
  Preparing for pregnancy: >
    An embryo needs a cavity free of polyps, fibroids and scar. Fibroids in the outer wall do not intrude on it. Poorly
    controlled diabetes causes malformations in the first weeks, thyroid deficiency raises the risk of miscarriage, and rubella
    in pregnancy can be devastating, so each is checked while there is time to put it right. Anemia is corrected and folic acid begun beforehand. Smoking roughly halves the success
    of treatment. Very high body weight makes sedation and retrieval less safe in a clinic.
  Circumstances outside the benefit: >
    The plan does not cover treatment of infertility that results from an elective sterilization of either partner. Removal of
    a tube for disease is not sterilization. Embryos already in storage and suitable for transfer are to be used before more are
    created. Certain heart and lung conditions make pregnancy itself a threat to life, and the plan will not fund a transfer
    into a member who has been advised on such grounds not to conceive.
  What the case rate includes: >
    The laboratory's standing and the couple's written wishes for spare embryos are confirmed first. Monitoring, retrieval, routine culture and one fresh transfer are paid as a whole. Drugs go through the pharmacy benefit.
    Injection of single sperm into eggs improves results only where sperm are the problem, and is reviewed separately. Tests of
    endometrial receptivity have not raised birth rates in trials. Send the history with dates of earlier cycles, the semen
    analysis, imaging of the tubes and cavity, and recent laboratory results.
patient:
  age: [29, 44]
  sex: female
  specialty: Reproductive Endocrinology
  diagnoses: [{ code: N97.9, name: Female infertility }]
  drugs: [{ name: Prenatal vitamin, dose: one tablet, frequency: once daily }]
  conditions: [asthma, bipolar-disorder]
  weight: [54, 118]
  story:
    - "{name} and her male partner hope for a child, and are here to plan IVF."
    - "{name} has not conceived with her husband and wishes to go on to egg retrieval."
    - "{name} comes with her partner to discuss a cycle of assisted reproduction using his sperm."
criteria:
  all:
    - { id: age_limit, fact: age, at_most: [42, 43], text: "The member is {at_most} years old or younger." }
    - any:
        - { id: tubal_factor, fact: tubes, is: both_closed, text: "Neither fallopian tube is open." }
        - { id: male_factor, fact: motile_count, at_most: [5, 8], within_days: 365, text: "A total motile sperm count of {at_most} million or less within {within_days} days." }
        - { id: endometriosis, fact: endometriosis_stage, is: advanced, text: "Stage III or IV endometriosis was found at surgery." }
        - { id: ovulation_drugs_failed, fact: letrozole_cycles, at_least: [4, 5], step: true, text: "At least {at_least} completed cycles of letrozole with timed intercourse in the past year." }
        - all:
            - { id: time_trying, fact: trying_months, at_least: [18, 24], text: "The couple has tried to conceive for at least {at_least} months." }
            - { id: inseminations, fact: iui_cycles, at_least: [2, 3], step: true, text: "At least {at_least} completed inseminations in the past year." }
    - at_least: 2
      of:
        - { id: amh_adequate, fact: amh, at_least: [0.8, 1], within_days: 365, text: "Antimullerian hormone of {at_least} ng/mL or more within {within_days} days." }
        - { id: follicles_adequate, fact: follicles, at_least: [6, 7], text: "An antral follicle count of {at_least} or more in both ovaries together." }
        - { id: fsh_acceptable, fact: fsh, at_most: [12, 15], text: "Early-cycle FSH of {at_most} IU/L or less." }
    - all:
        - { id: cavity_normal, fact: cavity, is: normal, within_days: [270, 365], text: "Imaging within {within_days} days shows a normal uterine cavity." }
        - { id: weight_limit, fact: bmi, at_most: [40, 42], text: "Body mass index of {at_most} or less." }
        - { id: sugar_controlled, fact: a1c, at_most: [6.5, 7], within_days: 180, text: "Hemoglobin A1c of {at_most}% or less within {within_days} days." }
        - { id: thyroid_controlled, fact: tsh, at_most: [4, 4.5], text: "TSH of {at_most} mIU/L or less." }
        - { id: not_anemic, fact: hemoglobin, at_least: [10, 10.5], text: "Hemoglobin of {at_least} g/dL or more." }
        - { id: folate_taken, fact: folate_adherence, at_least: [70, 80], text: "Fills of prescription folic acid cover at least {at_least}% of days." }
        - any:
            - { id: rubella_immune, fact: rubella, is: immune, text: "Serology shows immunity to rubella." }
            - { id: rubella_vaccinated, fact: mmr, is: two_doses, text: "Two doses of rubella-containing vaccine are documented." }
    - { id: single_embryo, fact: transfer_plan, is: single, text: "One embryo is to be transferred at a time." }
    - { id: both_consent, fact: consents, is: both, text: "Both partners have signed the agreement on what is to become of stored embryos." }
    - { id: laboratory_accredited, fact: laboratory, is: accredited, text: "The embryology laboratory holds current accreditation." }
    - { id: not_smoking, fact: smoking, is: absent, exclusion: true, text: "No current smoking by the member." }
    - { id: not_sterilized, fact: sterilization, is: absent, exclusion: true, text: "No elective sterilization of either partner." }
    - { id: no_stored_embryos, fact: stored_embryos, is: absent, exclusion: true, text: "No stored embryo that is suitable for transfer." }
    - { id: safe_to_carry, fact: pregnancy_danger, is: absent, exclusion: true, text: "No medical condition for which the member has been advised against pregnancy." }
lines:
  - { code: "76948", name: Ultrasound guidance for retrieval, rule: bundled, why: The case rate pays for the retrieval and its guidance. }
  - { code: "89258", name: Freezing of embryos, unit: cycle, max_units: 1, rule: covered }
  - { code: 0253U, name: Endometrial receptivity analysis, rule: excluded, why: Trials have not shown more births with it. }
  - code: "89280"
    name: Intracytoplasmic sperm injection
    rule: criteria
    criteria: { all: [{ id: icsi_indicated, fact: motile_count, at_most: 10, text: "The total motile count is {at_most} million or less." }] }
notes:
  history:
    - "Menarche was at [twelve|thirteen]."
    - "Periods come every [26 to 28|27 to 30] days and last about five."
    - "There is no [nipple discharge|galactorrhea] or unwanted hair growth."
    - "Cervical screening is [up to date|current] and has been normal."
    - "Carrier screening found no condition that [both share|the two have in common]."
    - "The couple are not [related by blood|blood relatives]."
    - "She works as a [teacher|paralegal|dental hygienist], with some say over her hours."
    - "Her partner avoids [saunas|hot tubs] and takes no testosterone."
    - "She has one [coffee|cup of tea] a day."
    - "Baby showers have become [hard|painful] to attend."
    - "She has had no trouble with [anesthesia|sedation]."
    - "Neither has traveled [to a Zika area|to the tropics] lately."
    - "There is no family history of [fragile X|birth defects]."
    - "She has never had a [blood clot|thrombosis]."
  exam:
    - "She is [well|healthy] in appearance and asks careful questions."
    - "No [acne|acanthosis] or hirsutism."
    - "The external genitalia are [normal|unremarkable]."
    - "The cervix is [smooth|healthy] and easily seen."
    - "There is no [cervical motion|pelvic] tenderness."
    - "No [abnormal discharge|vaginitis]."
    - "The breasts are without [mass|lumps]."
    - "The airway looks [favorable|straightforward] for sedation."
    - "Arm veins are [good|adequate] for repeated draws."
    - "The abdominal skin is [suitable|clear] for injections."
  plan:
    - "Continue folic acid in the [prenatal|daily] vitamin."
    - "Both partners are to attend the [injection class|teaching session]."
    - "Signs of ovarian overstimulation were [reviewed|listed]."
    - "Avoid [running|high-impact exercise] once stimulation starts."
    - "Our counselor is [available|on hand] to either of them."
    - "Call on the first day of [the next period|full flow]."
    - "All current medicines will be [reviewed|checked] with their prescribers for pregnancy."
    - "Consent forms need [both signatures|a witness]."
    - "She will need a driver on the day of [retrieval|the procedure]."
    - "Herbal fertility products are [discouraged|best left alone]."
  messages:
    - "{name} asked which fertility drugs go in the refrigerator. The pharmacy's chart was sent."
    - "{name} asked about acupuncture. Told that it is optional and unlikely to do harm."
    - "{name} wanted to know the monitoring hours. They are [seven to nine|before nine] each morning."
    - "{name} asked whether the laboratory closes for holidays. The calendar was posted to the portal."
context:
  Hysterosalpingogram: ["Water-soluble contrast was instilled through a balloon catheter.", "A pregnancy test beforehand was negative.", "Cramping was mild."]
  Partner's semen analysis: ["Filed in this chart with the partner's consent.", "Collected on site after three days of abstinence.", "The sample liquefied normally."]
  Preconception laboratory panel: ["Drawn on the third day of the cycle.", "Blood type is O, Rh positive.", "Hepatitis B, hepatitis C and HIV screens are nonreactive."]
  Baseline pelvic ultrasound: ["A transvaginal probe was used.", "Both ovaries are within reach of a needle.", "There is no free fluid."]
  Cycle registration form: ["Retrievals are done in the morning.", "The clinic reports its cycles to the national registry.", "Specimens are double-witnessed at each step."]
  Fertility nurse intake: ["Photo identification of both partners was copied.", "The cycle calendar was explained.", "Her cycle calendar was brought along."]
facts:
  tubes:
    type: choice
    label: Patency of the fallopian tubes
    kind: imaging
    document: Hysterosalpingogram
    topics: [tubes, hsg, patency]
    says:
      both_closed: ["Contrast stops short in each tube, and none reaches the peritoneum despite an antispasmodic.", "The left tube is blocked at the cornu and the right in its middle third.", "There is no spill on either side, even on delayed films."]
      open: ["The right tube does not fill, while the left spills freely.", "After early spasm, dye pours from both fimbrial ends.", "One side is slow, but contrast outlines bowel loops from each tube."]
    missing: ["The catheter was expelled before the tubes could be assessed.", "The late images, which would show spill, were not saved."]
    near_misses: ["The stated indication is to exclude tubal blockage.", "She mentioned that her sister's tubes were blocked.", "She was told that spasm can imitate an obstruction."]
  motile_count:
    type: number
    label: Total motile sperm count
    unit: million
    range: [1, 24]
    step: 0.1
    kind: lab
    document: Partner's semen analysis
    topics: [sperm, semen, motile count]
    from: { kind: ratio, times: 0.01, inputs: [{ name: concentration, label: Sperm concentration, unit: million/mL, range: [0.4, 45], step: 0.1, power: 1 }, { name: volume, label: Semen volume, unit: mL, range: [2, 3.5], step: 0.5, power: 1 }, { name: motility, label: Motility, unit: "%", range: [30, 50], step: 5, power: 1 }] }
    says: ["Moving sperm in the whole sample: {value} million.", "TMSC is {value} million.", "The ejaculate holds {value} million motile sperm."]
    missing: ["Part of the sample was spilled, and no counts are issued.", "The specimen arrived too cold and too late to analyze."]
  endometriosis_stage:
    type: choice
    label: Endometriosis at surgery
    kind: visit
    document: Fertility consultation
    topics: [endometriosis, laparoscopy]
    says:
      advanced: ["Laparoscopy found endometriomas and an obliterated cul-de-sac, classed as severe.", "Her operative note scores the endometriosis as moderate, the third of the four ASRM stages.", "At surgery deep implants had bound both ovaries to the bowel: rASRM 4."]
      lesser_or_none: ["Laparoscopy found three superficial spots of endometriosis, classed as minimal.", "A gynecologist suspected endometriosis, but she has never had an operation to look.", "The pelvis was free of implants when it was inspected at laparoscopy."]
    missing: ["She had a laparoscopy abroad, and does not know what was found.", "The operative note on her endometriosis gives no stage or description."]
    near_misses: ["Her mother had a hysterectomy for severe endometriosis.", "She has read that endometriosis can be silent.", "The four stages of endometriosis are in our patient guide."]
  trying_months:
    type: number
    label: Months of trying to conceive
    unit: months
    range: [14, 40]
    kind: visit
    document: Fertility consultation
    topics: [duration of infertility, trying]
    from: { kind: since, unit: months, onset: true, says: ["They gave up contraception on {date} and have been trying ever since.", "Her IUD came out on {date}, the start of their attempts.", "Efforts at pregnancy have been continuous from {date}."], other: ["She began using ovulation kits on {date}.", "They first raised the matter with a doctor on {date}."] }
    says: ["By the cycle's start they will have tried for {value} months.", "Attempts began {value} months before the date of service.", "Duration of infertility at the planned cycle: {value} months."]
    missing: ["They were not preventing pregnancy for some time, but cannot say from when.", "The length of time trying was left off the history."]
  iui_cycles:
    type: number
    label: Inseminations completed in the past year
    range: [0, 4]
    kind: visit
    document: Fertility consultation
    topics: [iui, insemination]
    from:
      kind: episodes
      over_days: 365
      apart_days: 28
      rule: A cycle counts if sperm were placed in the uterus by a clinician. Canceled cycles and timed intercourse do not count.
      counts: ["An IUI on {date}, after gonadotropins, did not take.", "Washed sperm were placed in the uterus on {date}; the test afterward was negative.", "She was inseminated at the clinic on {date} in a clomiphene cycle, without success.", "A natural-cycle intrauterine insemination on {date} was followed by a period."]
      other: ["An IUI set for {date} was canceled for too many follicles.", "On {date} she had a mock catheter pass, with no sperm.", "The insemination due on {date} was dropped because she had already ovulated.", "They tried a home insemination kit on {date}."]
    says: ["IUIs carried out in the last year: {value}.", "Her twelve-month total of completed inseminations is {value}.", "Cycles that reached insemination this past year number {value}."]
    missing: ["Her former clinic has not released its cycle records, and she is unsure which went ahead.", "Earlier treatment cycles were not itemized."]
  amh:
    type: number
    label: Antimullerian hormone
    unit: ng/mL
    range: [0.3, 2.8]
    step: 0.1
    kind: lab
    document: Preconception laboratory panel
    topics: [amh, ovarian reserve]
    says: ["AMH {value} ng/mL.", "Mullerian inhibiting substance: {value} ng/mL.", "Serum antimullerian level is {value} ng/mL."]
    missing: ["The AMH send-out was lost by the courier.", "AMH was not among the tests run."]
  follicles:
    type: number
    label: Antral follicle count
    range: [3, 16]
    kind: imaging
    document: Baseline pelvic ultrasound
    topics: [antral follicles, afc]
    from: { kind: score, items: [{ label: Antral follicles in the right ovary, range: [1, 9] }, { label: Antral follicles in the left ovary, range: [1, 9] }] }
    says: ["The two ovaries hold {value} antral follicles between them.", "Combined AFC: {value}.", "Resting follicles, right plus left, total {value}."]
    missing: ["Bowel gas prevented a follicle count.", "The sonographer did not count antral follicles."]
  fsh:
    type: number
    label: Early-cycle follicle-stimulating hormone
    unit: IU/L
    range: [5, 19]
    step: 0.1
    kind: lab
    document: Preconception laboratory panel
    topics: [fsh, day three]
    says: ["Day-three FSH {value} IU/L.", "Basal follitropin: {value} IU/L.", "FSH in the early follicular phase is {value} IU/L."]
    missing: ["The FSH run failed its controls.", "No FSH value was released."]
  cavity:
    type: choice
    label: Uterine cavity
    kind: imaging
    document: Baseline pelvic ultrasound
    topics: [cavity, polyp, fibroid]
    says:
      normal: ["With saline instilled, the lining is smooth and nothing projects into it.", "A 2 cm fibroid sits on the outer surface, far from an undistorted endometrial contour.", "Saline opens a regular triangular space without polyp, septum or adhesion."]
      abnormal: ["Saline outlines a 16 mm polyp on the back wall of the endometrium.", "A fibroid bulges more than halfway into the endometrial space.", "Bands of scar cross from wall to wall and keep the fundus from distending."]
    missing: ["Saline leaked back, and the inside of the uterus could not be judged.", "The endometrial contour was not evaluated."]
    near_misses: ["Her mother had fibroids.", "She was told that any polyp found would be removed first.", "A small nabothian cyst is present in the cervix."]
  bmi:
    type: number
    label: Body mass index
    unit: kg/m2
    range: [24, 46]
    step: 0.1
    kind: test
    document: Fertility nurse intake
    topics: [bmi, weight]
    from: { kind: ratio, times: 10000, inputs: [{ name: weight, power: 1 }, { name: height, power: -2 }] }
    says: ["Her BMI is {value}.", "Height and weight give an index of {value}.", "Body mass index at intake: {value}."]
    missing: ["Her height was not measured, so no index is recorded.", "The intake was by video, and BMI was not obtained."]
  a1c:
    type: number
    label: Hemoglobin A1c
    unit: "%"
    range: [4.8, 7.8]
    step: 0.1
    kind: lab
    document: Preconception laboratory panel
    topics: [a1c, glucose]
    says: ["A1c by HPLC: {value}%.", "Glycohemoglobin {value}%.", "The preconception HbA1c is {value}%."]
    missing: ["A hemoglobin variant interfered, and no A1c is given.", "The A1c tube was underfilled."]
  tsh:
    type: number
    label: Thyroid-stimulating hormone
    unit: mIU/L
    range: [0.8, 6.4]
    step: 0.1
    kind: lab
    document: Preconception laboratory panel
    topics: [tsh, thyroid]
    says: ["TSH {value} mIU/L.", "Thyrotropin measures {value} mIU/L.", "Third-generation TSH: {value} mIU/L."]
    missing: ["TSH is withheld because of biotin interference.", "The thyroid test was not ordered on this draw."]
  rubella:
    type: choice
    label: Rubella serology
    kind: lab
    document: Preconception laboratory panel
    topics: [rubella, immunity]
    says:
      immune: ["Rubella IgG 48 IU/mL (protective at 10 or above).", "Rubella IgG is detected at a protective level; varicella IgG is not.", "Antibody to rubella is well over the cutoff for protection."]
      not_immune: ["Rubella IgG 4 IU/mL (protective at 10 or above).", "Measles IgG is detected; rubella IgG is not.", "Antibody to rubella falls short of the cutoff for protection."]
    missing: ["Rubeola was run in place of rubella by mistake.", "The rubella result is still pending."]
    near_misses: ["She thinks that her brother had German measles.", "Rubella is part of this laboratory's standard prenatal set.", "Parvovirus testing is available on request."]
  mmr:
    type: choice
    label: Documented rubella vaccination
    kind: test
    document: Fertility nurse intake
    topics: [mmr, vaccine record]
    says:
      two_doses: ["Her childhood card shows MMR at fifteen months and again before kindergarten.", "The registry lists one MMR in infancy and another on entering college.", "A school health record verifies both MMR shots."]
      fewer: ["Her complete vaccine record has a single MMR, at one year.", "Her parents refused MMR, and she has had none since.", "The full record shows two measles-only shots, and nothing containing rubella."]
    missing: ["She believes that she had all her shots, and is looking for the card.", "Her vaccine history has been requested from another state."]
    near_misses: ["Her partner has had both of his MMR doses.", "Pregnancy should be avoided for a month after any live vaccine.", "The pharmacy downstairs stocks MMR."]
  transfer_plan:
    type: choice
    label: Number of embryos to be transferred
    kind: visit
    document: Cycle planning note
    topics: [embryo transfer, single embryo]
    says:
      single: ["We will put back the best blastocyst alone and freeze the rest.", "They had hoped for twins, but have signed for eSET.", "Each transfer will be of a lone embryo, however many develop."]
      multiple: ["We will put back the best two blastocysts together.", "They declined eSET, and a double transfer is agreed.", "The consent specifies a pair of embryos at the fresh transfer."]
    missing: ["How many to transfer will be decided on the day.", "The number of embryos is blank on the consent."]
    near_misses: ["A friend of hers had twins after a double transfer.", "The clinic's twin rate is published online.", "Even a single embryo can occasionally split."]
  smoking:
    type: choice
    label: Smoking by the member
    kind: test
    document: Fertility nurse intake
    topics: [smoking, tobacco, cotinine]
    says:
      present: ["She is down to four cigarettes a day.", "She still lights up with her morning coffee and after work.", "A pack lasts her about a week."]
      absent: ["Her last cigarette was in college.", "She has never taken up tobacco in any form.", "She quit three years ago, and her cotinine is negative."]
    near_misses: ["Her father-in-law smokes a pipe.", "A coworker vapes in the break room.", "The campus is tobacco-free."]
  sterilization:
    type: choice
    label: Elective sterilization
    kind: visit
    document: Fertility consultation
    topics: [vasectomy, tubal ligation, sterilization]
    says:
      present: ["Her partner chose a vasectomy in an earlier marriage, and later had it reconnected.", "She had her tubes clipped for birth control at twenty-five, with a reversal attempted since.", "He had the vasa tied for contraception years ago, followed by a vasovasostomy."]
      absent: ["Neither has had any operation to prevent pregnancy.", "He once booked a vasectomy and did not go; she has had no such procedure either.", "Their past contraception was all of the reversible kind."]
    near_misses: ["Her sister had her tubes tied after a third child.", "His brother regrets a vasectomy.", "The intake packet asks everyone about past sterilization."]
  stored_embryos:
    type: choice
    label: Usable embryos in storage
    kind: visit
    document: Cycle planning note
    topics: [frozen embryos, storage]
    says:
      present: ["Two good-quality blastocysts of theirs remain frozen at another clinic, but she wants to bank more.", "One chromosomally normal embryo from an earlier retrieval is still in the tank.", "They have three transferable embryos vitrified, which they prefer to save."]
      absent: ["They have nothing frozen anywhere.", "Their only stored embryo tested as having a lethal trisomy, and cannot be used.", "A vial of his sperm is in storage, but no embryos."]
    near_misses: ["She asked how long embryos can stay frozen.", "Storage tanks here are alarmed around the clock.", "A cousin has embryos left over from her own treatment."]
  pregnancy_danger:
    type: choice
    label: Medical advice against pregnancy
    kind: visit
    document: Cycle planning note
    topics: [maternal risk, contraindication to pregnancy]
    says:
      present: ["A cardiologist has newly diagnosed pulmonary arterial hypertension and told her that she must not carry a child.", "Maternal-fetal medicine advises against any pregnancy because her aorta measures 5 cm.", "Her heart specialist writes that with such severe mitral stenosis she should not conceive."]
      absent: ["Maternal-fetal medicine sees no reason that she should not carry.", "An innocent murmur was checked, and she is cleared for pregnancy.", "No doctor has ever cautioned her against having a baby, nor do I."]
    near_misses: ["Her sister was told to avoid another pregnancy after heart failure.", "Preeclampsia is somewhat commoner after IVF, as we discussed.", "She asked at what point people turn to a gestational carrier."]
  letrozole_cycles:
    type: number
    label: Letrozole cycles with timed intercourse in the past year
    range: [0, 6]
    kind: visit
    document: Cycle planning note
    topics: [letrozole, ovulation induction]
    says: ["Completed letrozole cycles with timed intercourse over the last twelve months, leaving out any that were abandoned: {value}.", "Her past year's tally of finished letrozole and intercourse cycles is {value}.", "Rounds of letrozole without insemination, seen through to a pregnancy test within the year, number {value}."]
    missing: ["Her gynecologist may have given fertility tablets, for a number of cycles that she cannot recall.", "Use of ovulation tablets was not itemized."]
  hemoglobin:
    type: number
    label: Hemoglobin
    unit: g/dL
    range: [9, 14.2]
    step: 0.1
    kind: lab
    document: Preconception laboratory panel
    topics: [hemoglobin, anemia, blood count]
    says: ["Hgb {value} g/dL.", "The blood count gives a hemoglobin of {value} g/dL.", "Total hemoglobin concentration: {value} g/dL."]
    missing: ["The blood count was canceled for clumping.", "No hemoglobin concentration was reported."]
  folate_adherence:
    type: number
    label: Days covered by folic acid fills
    unit: "%"
    range: [50, 100]
    kind: visit
    document: Cycle planning note
    topics: [folic acid, refills]
    from: { kind: fills, measure: adherence, drug: Folic acid, dose: 1 mg daily, days_supply: 30, over_days: 180 }
    says: ["Her folic acid refills span {value}% of days.", "Prescription folate was on hand {value}% of the time.", "Folic acid coverage by the pharmacy's dates: {value}%."]
    missing: ["Her folic acid is filled at a pharmacy that has not answered us.", "We have no refill dates for the folic acid."]
  consents:
    type: choice
    label: Signatures on the embryo agreement
    kind: form
    document: Cycle registration form
    topics: [disposition, agreement, signatures]
    says:
      both: ["Embryo disposition agreement: her signature and his, each notarized.", "He signed the disposition papers a week after she did, and the set is complete.", "Each of the two has executed the directive on stored embryos."]
      incomplete: ["Embryo disposition agreement: her signature only.", "He has signed the treatment consent, but not the disposition papers.", "The couple disagree about stored embryos, and neither has executed the directive."]
    near_misses: ["A notary is in the office on weekdays.", "Choices for spare embryos include donation and disposal.", "The financial policy has been initialed."]
  laboratory:
    type: choice
    label: Accreditation of the embryology laboratory
    kind: form
    document: Cycle registration form
    topics: [accreditation, laboratory]
    says:
      accredited: ["Embryology laboratory: passed its reproductive accreditation inspection, with the certificate in force.", "The embryo laboratory's accreditation was renewed and runs through next year.", "Both the andrology and the embryology laboratories hold unexpired accreditation."]
      not_accredited: ["Embryology laboratory: newly opened, and awaiting its first accreditation inspection.", "The embryo laboratory's accreditation has expired and has not been restored.", "Only the andrology laboratory is accredited; embryology is not."]
    near_misses: ["The laboratory director holds a doctorate.", "The building passed its fire inspection.", "Incubators have backup power."]
