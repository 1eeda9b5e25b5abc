id: IMG-BRAIN-MRI
title: Brain MRI for headache
area: imaging
family: headache
background: >
  A scan seldom finds a cause for headache when the examination is normal. It is reasonable after a focal finding, or
  when frequent headaches resist prevention. A hospital adds cost, and is kept for those who need an anesthesia team.
service:
  code: "70551"
  name: MRI of the brain without contrast
  type: radiology
  sites: [office, outpatient_hospital]
patient:
  age: [20, 68]
  specialty: Neurology
  diagnoses: [{ code: R51.9, name: "Headache, unspecified" }]
  story:
    - "{name} gets throbbing headaches behind the eyes and wants to know the cause."
    - "{name} was referred for recurring headaches that send {him} to a dark room."
    - "{He} describes bouts of pressing head pain, sometimes with nausea."
criteria:
  all:
    - any:
        - all:
            - id: headache_frequency
              text: Headache on at least {at_least} days a month, by a diary reviewed within {within_days} days.
              fact: headache_days
              at_least: [8, 10, 15]
              within_days: [60, 90, 120]
            - id: preventive_trial
              text: At least {at_least} weeks of topiramate without enough relief.
              fact: topiramate_weeks
              at_least: [8, 12, 16]
        - id: focal_finding
          text: A focal neurological deficit or papilledema on examination.
          fact: focal_deficit
          is: present
    - any:
        - id: freestanding_site
          text: The scan is done in an office or freestanding imaging center.
          fact: site
          is: office
        - id: anesthesia_need
          text: A hospital is needed because the scan requires general anesthesia or deep sedation.
          fact: scan_anesthesia
          is: needed
context:
  Headache diary review:
    - The diary has columns for triggers, meals and sleep.
    - Entries were made in a phone application.
    - "{He} was asked to keep recording in the same way."
  Preventive medication review:
    - The pharmacist went over prescribed and store-bought medicines.
    - Regular meals, fluids and sleep were encouraged.
    - "{He} fills prescriptions at a pharmacy near home."
facts:
  headache_days:
    type: number
    label: Headache days per month
    unit: days
    range: [3, 24]
    kind: test
    document: Headache diary review
    topics: [headache days, diary, frequency]
    says:
      - The diary shows headache on {value} days a month.
      - "Monthly headache days: {value}."
      - "{He} logged head pain on {value} days of the month recorded."
    missing:
      - The diary was left at home, so no count was made.
      - Entries are too patchy to give a monthly total.
  topiramate_weeks:
    type: number
    label: Topiramate taken
    unit: weeks
    range: [4, 24]
    step: 4
    kind: therapy
    document: Preventive medication review
    topics: [topiramate, preventive, prophylaxis, medication trial]
    claim: { code: RX-TOPIRAMATE, name: Topiramate, weeks: 4 }
    says:
      - "{name} took topiramate for {value} weeks with no change in the headaches."
      - After {value} weeks of topiramate, attacks came as often as before.
      - Topiramate was stopped at the end of week {value} for lack of benefit.
    missing:
      - "{He} recalls taking topiramate, but not for how long."
      - Topiramate appears on an outside list without start or stop dates.
  focal_deficit:
    type: choice
    label: Focal deficit or papilledema
    kind: visit
    document: Neurology consultation
    topics: [neurological exam, focal deficit, papilledema, cranial nerves]
    says:
      present:
        - Both optic discs are swollen, with blurred margins.
        - The left arm drifts and pronates, and left finger taps are slow.
        - The right eye does not abduct past the midline.
      absent:
        - Discs are sharp; cranial nerves, strength and coordination are intact.
        - A full neurological and fundus examination turned up nothing abnormal.
        - No drift, field cut, ataxia or disc swelling is seen, and the rest of the examination is normal.
    missing:
      - The visit ended before the neurological examination.
      - Fundi and neurological testing are left for the next appointment.
  scan_anesthesia:
    type: choice
    label: General anesthesia or deep sedation for the scan
    kind: visit
    document: Neurology consultation
    topics: [sedation, anesthesia, claustrophobia, lying still]
    says:
      needed:
        - "{He} panics in a scanner despite oral lorazepam, so general anesthesia is planned."
        - "{He} cannot bear enclosed spaces even with tablets; an anesthesiologist will give deep sedation."
        - Because of extreme claustrophobia, imaging must be done under a general anesthetic.
      unneeded:
        - "{He} is at ease in small spaces and can be scanned awake."
        - Mild claustrophobia will be handled with music and an eye mask alone.
        - We discussed anesthesia for imaging and agreed that {he} can do without any sedation.
    missing:
      - Tolerance of the scanner was not discussed.
      - Whether {he} will need sedation is still to be assessed.
