id: SUR-VAGUS-STIMULATOR
title: Vagus nerve stimulator for epilepsy
area: surgery
family: epilepsy
background: >
  Stimulation lessens seizures but seldom ends them. It suits confirmed epilepsy that resists medicine, when removing
  the focus is not an option or is not wanted. Those who are injured by seizures need not have them as often.
service:
  code: "64568"
  name: Vagus nerve electrode and pulse generator implant
  type: surgical
  sites: [ambulatory_surgical_center, outpatient_hospital]
patient:
  age: [19, 60]
  specialty: Neurosurgery
  diagnoses: [{ code: R56.9, name: "Convulsions, unspecified" }]
  story:
    - "{name} has spells of staring and lost awareness, some followed by shaking."
    - "{He} cannot drive because of seizures, and depends on family for rides."
    - "{name} is confused and exhausted after each seizure."
criteria:
  all:
    - id: medicines_failed
      text: At least {at_least} antiseizure medicines have failed to control the seizures.
      fact: failed_medicines
      at_least: [2, 3, 4]
    - id: confirmed_epilepsy
      text: Video EEG within {within_days} days shows that the events are epileptic.
      fact: video_eeg_result
      is: epileptic
      within_days: [270, 365]
    - any:
        - id: seizure_frequency
          text: An average of at least {at_least} seizures a month.
          fact: monthly_seizures
          at_least: [3, 4, 6]
        - id: seizure_injury
          text: A seizure has caused an injury that needed medical care.
          fact: injury_from_seizure
          is: "yes"
    - id: resection_unsuitable
      text: Brain surgery for the seizures has been ruled out by the team or declined by the member.
      fact: resection_status
      is: [unsuitable, declined]
context:
  Video EEG report:
    - Scalp electrodes were placed in the standard array.
    - A family member stayed in the room.
    - A single ECG channel showed sinus rhythm.
facts:
  failed_medicines:
    type: number
    label: Number of antiseizure medicines that failed
    range: [1, 7]
    kind: visit
    document: Epilepsy clinic consultation
    topics: [antiseizure medicines, drug trials, medication history]
    says:
      - The count of antiseizure drugs tried without control stands at {value}.
      - "Antiseizure medicines that have failed at full dose: {value}."
      - Of the antiseizure drugs available {he} has tried {value}, and seizures continued.
    missing:
      - "{He} cannot list past medicines, and the old records have not come."
      - The number of earlier drug trials could not be established.
  video_eeg_result:
    type: choice
    label: Nature of the events on video EEG
    kind: test
    document: Video EEG report
    topics: [video eeg, monitoring, epileptic, ictal]
    says:
      epileptic:
        - A typical event was captured, with an evolving ictal discharge.
        - The habitual spells coincide with electrographic seizures.
        - The recorded attacks are not functional; each has a clear ictal pattern.
      nonepileptic:
        - Typical events were captured with normal waking rhythms throughout, and are judged functional.
        - The habitual spells have no ictal correlate and are not epileptic.
        - The recorded attacks are psychogenic rather than epileptic.
    missing:
      - No event occurred during monitoring, so their nature is undetermined.
      - The leads came off during the one event, which cannot be classified.
  monthly_seizures:
    type: number
    label: Average seizures a month
    range: [2, 12]
    kind: visit
    document: Epilepsy clinic consultation
    topics: [seizure frequency, diary, seizures a month]
    says:
      - The diary averages {value} seizures a month.
      - "{He} has {value} seizures in an average month."
      - Family counts put the average at {value} seizures monthly.
    missing:
      - No diary was kept, and {he} cannot estimate the frequency.
      - Many events go unwitnessed, so no count is possible.
  injury_from_seizure:
    type: choice
    label: Injury from a seizure that needed care
    kind: visit
    document: Epilepsy clinic consultation
    topics: [injury, fall, fracture, burn]
    says:
      "yes":
        - A fall during a seizure broke {his} wrist, which was set in a cast.
        - "{He} needed scalp stitches after one seizure."
        - "{He} could not let go of a hot pan during a seizure and was treated for burns."
      "no":
        - "{He} has never been hurt in a seizure."
        - Family have always eased {him} to the floor unharmed.
        - "{He} denies any fracture, burn or other injury from the events."
    missing:
      - Injuries were not asked about.
      - "{He} has an old scar, and does not know whether a seizure caused it."
  resection_status:
    type: choice
    label: Status of brain surgery for the seizures
    kind: visit
    document: Epilepsy clinic consultation
    topics: [resection, brain surgery, surgical conference]
    says:
      unsuitable:
        - The case conference found no target that could safely be removed.
        - The team has ruled out brain surgery.
        - Our surgeons do not consider {him} a candidate for resection.
      declined:
        - "{He} has heard about brain surgery in detail and refuses it."
        - "{He} will not consider any operation on the brain."
        - After counseling {he} decided against resection.
      considering:
        - Resection has not been ruled out, and {he} is open to it.
        - "{He} and the team are both still considering brain surgery."
        - A workup for resection is continuing, with {his} agreement.
    missing:
      - The note from the referring center does not say what was decided about resection.
      - I have no record of whether brain surgery was ever addressed.
