id: SUR-HYSTERECTOMY
title: Laparoscopic hysterectomy for abnormal bleeding
area: surgery
family: uterus
background: >
  Hysterectomy ends bleeding and fertility alike. It is reserved for persistent bleeding that lowers the blood count
  and has resisted hormones, or for which hormones are unsafe. Cancer calls for a different operation and is reviewed
  separately.
service:
  code: "58571"
  name: Total laparoscopic hysterectomy with removal of the tubes
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [35, 51]
  sex: female
  specialty: Obstetrics and Gynecology
  diagnoses: [{ code: N93.9, name: Abnormal uterine bleeding }]
  story:
    - "{name} has heavy periods with clots and plans her work around them."
    - She soaks through her clothes on the worst days of her cycle.
    - "{name} gets up at night to change pads during her periods."
criteria:
  all:
    - id: bleeding_duration
      text: Abnormal bleeding for at least {at_least} months.
      fact: bleeding_months
      at_least: [6, 9, 12]
    - id: low_hemoglobin
      text: Hemoglobin of {at_most} g/dL or less, measured within {within_days} days.
      fact: hemoglobin
      at_most: [10, 11, 11.5]
      within_days: [60, 90, 180]
    - any:
        - id: hormone_trial
          text: At least {at_least} weeks of hormonal treatment without control of the bleeding.
          fact: hormone_weeks
          at_least: [8, 12, 16]
        - id: clot_history
          text: A venous blood clot makes further hormonal treatment unsafe.
          fact: venous_clot
          is: "yes"
    - id: fertility_consent
      text: The member has signed a statement that she understands she will be unable to become pregnant.
      fact: sterility_statement
      is: "yes"
context:
  Blood count:
    - White cells and platelets are within the reference range.
    - The specimen was venous whole blood.
    - The white cell differential is unremarkable.
facts:
  bleeding_months:
    type: number
    label: Duration of abnormal bleeding
    unit: months
    range: [5, 20]
    kind: visit
    document: Gynecology consultation
    topics: [duration, onset, months of bleeding]
    says:
      - The heavy bleeding began {value} months ago and has recurred with every cycle.
      - She reports {value} months of abnormal bleeding.
      - Her periods have been like this for {value} months.
    missing:
      - She cannot place when her periods changed.
      - The onset of the bleeding was not recorded.
  hemoglobin:
    type: number
    label: Hemoglobin
    unit: g/dL
    range: [8.2, 13.6]
    step: 0.1
    kind: lab
    document: Blood count
    topics: [hemoglobin, anemia, blood count]
    says:
      - "Hemoglobin: {value} g/dL."
      - Hgb measured {value} g/dL.
      - The hemoglobin concentration is {value} g/dL.
    missing:
      - The hemoglobin channel flagged an error and gave no result.
      - Hemoglobin could not be reported because of lipemia.
  hormone_weeks:
    type: number
    label: Time on hormonal treatment
    unit: weeks
    range: [4, 20]
    step: 4
    kind: visit
    document: Gynecology consultation
    topics: [hormonal treatment, norethindrone, progestin]
    claim: { code: "RX-NORETHINDRONE", name: Norethindrone, weeks: 4 }
    says:
      - She took norethindrone for {value} weeks and bled as heavily as before.
      - Flow did not lessen over {value} weeks of norethindrone.
      - An oral progestin, taken for {value} weeks, failed to control the bleeding.
    missing:
      - She was given norethindrone, but is unsure how long she took it.
      - The dates of her progestin treatment are not available.
  venous_clot:
    type: choice
    label: Venous clot that rules out further hormones
    kind: visit
    document: Gynecology consultation
    topics: [blood clot, thrombosis, embolism, contraindication]
    says:
      "yes":
        - She has developed a deep vein thrombosis, and hematology forbids any more hormones.
        - Because of a pulmonary embolism she cannot be given hormones again.
        - A clot in the calf veins has ruled out further hormonal treatment.
      "no":
        - She has never had a venous clot.
        - A swollen calf once prompted a scan, which was normal; she has no thrombosis history.
        - She denies any DVT or pulmonary embolism.
    missing:
      - Her clotting history was not reviewed.
      - She recalls a leg scan but not its result, and the report has been requested.
  sterility_statement:
    type: choice
    label: Statement on loss of fertility signed
    kind: form
    document: Hysterectomy consent form
    topics: [consent, fertility, sterility, signature]
    says:
      "yes":
        - "Acknowledgment of permanent loss of fertility: signed by the patient"
        - "Statement that pregnancy will no longer be possible: read and signed"
        - "Patient's signature on the sterility statement: obtained"
      "no":
        - "Acknowledgment of permanent loss of fertility: patient declined to sign"
        - "Statement that pregnancy will no longer be possible: unsigned, wants more time"
        - "Patient's signature on the sterility statement: refused"
