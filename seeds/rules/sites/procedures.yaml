kind: site
title: "Site of service: planned operations and procedures"
provisions:
  - reviews_site: [surgery, equipment, therapy, behavioral]
    exceptions:
      any:
        - { id: site_difficult_airway, fact: site_airway, is: difficult, text: "An anesthetist has found the member's airway difficult to manage." }
        - { id: site_hyperthermia, fact: site_malignant_hyperthermia, is: susceptible, text: "The member, a parent or a sibling has had malignant hyperthermia." }
        - all:
            - { id: site_center_distance, fact: site_center_miles, at_least: 30, text: "The nearest freestanding site that offers the procedure is at least {at_least} miles from the member's home." }
            - { id: site_no_privileges, fact: site_privileges, is: hospital_only, text: "The performing clinician has privileges at no freestanding site." }
facts:
  site_airway:
    type: choice
    label: Airway, as an anesthetist found it
    kind: form
    document: Site of care form
    topics: [airway, intubation]
    says:
      ordinary:
        - The anesthetist's screening found good mouth opening and expects no trouble with a breathing tube.
        - "{He} worries about the breathing tube because a friend had trouble; the anesthetist rates {his} airway as easy."
        - On the anesthetist's assessment, standard airway equipment will do.
      difficult:
        - The anesthetist found very limited mouth opening and a receding jaw, and will need an awake fiberoptic technique to secure the airway.
        - Anesthesia has flagged {him} as hard to ventilate by mask and hard to intubate.
        - "{He} carries an anesthetist's alert letter, which says that a tube cannot be placed by the usual means."
    missing: ["The airway screening has not been done.", "The airway section was left empty."]
  site_malignant_hyperthermia:
    type: choice
    label: Malignant hyperthermia in the member, a parent or a sibling
    kind: form
    document: Site of care form
    topics: [hyperthermia, dantrolene]
    says:
      not_known:
        - "{His} mother is sick to her stomach after anesthetics; no one in the family has had fever or rigidity under one."
        - A relative by marriage had malignant hyperthermia. No blood relative has, nor has {he}.
        - Neither {he} nor any of {his} family has reacted abnormally to an anesthetic gas.
      susceptible:
        - "{His} father became rigid and dangerously hot under an anesthetic, was rescued with dantrolene, and had the diagnosis confirmed on muscle testing."
        - "{His} mother survived a confirmed episode of malignant hyperthermia."
        - "{His} full brother needed dantrolene for a malignant hyperthermia crisis during an operation."
    missing: ["The family's anesthetic history was not taken.", "The question on anesthetic reactions was skipped."]
  site_center_miles:
    type: number
    label: Distance to the nearest freestanding site that offers the procedure
    unit: miles
    range: [8, 55]
    kind: form
    document: Site of care form
    topics: [distance, miles]
    says:
      - The closest freestanding site that does this procedure is {value} miles from {his} home.
      - From {his} address it is {value} miles to a non-hospital site equipped for it.
      - "Nearest independent site that offers it: {value} miles from home."
    missing: ["The distance to a freestanding site was not looked up.", "No mileage was entered."]
  site_privileges:
    type: choice
    label: Where the performing clinician has privileges
    kind: form
    document: Site of care form
    topics: [privileges, credentialed]
    says:
      freestanding_too:
        - The performing clinician prefers the hospital's rooms, and is also credentialed at a freestanding center.
        - The clinician works at an independent center one day a month.
        - Privileges are current at both the hospital and a freestanding site.
      hospital_only:
        - The performing clinician has applied to a freestanding center, but so far is credentialed at the hospital alone.
        - The clinician gave up privileges at the independent center, and now works only in the hospital.
        - The hospital is the one facility where the clinician may operate.
    missing: ["The clinician's privileges were not listed.", "The credentialing office has not replied."]
sections:
  Purpose: >
    Most planned operations that end with the patient going home the same day can be done in an ambulatory center or a
    suitably equipped office. Registries show equal results there for well-chosen patients, with fewer cancellations and
    shorter stays, at a much lower price. A hospital has things that a center lacks, including an intensive care unit, a
    blood bank and more anesthetists within call. This policy reserves it for members who are likely to need those, or
    who have no practical alternative. Whether the procedure itself is warranted is decided under its medical policy.
  The airway: >
    Trouble in placing a breathing tube is the emergency that a small facility is least able to meet. The finding must be
    an anesthetist's. Snoring, a large neck or a patient's own worry may prompt an assessment, but none of them is the
    result of one. The exception holds even when the plan is for a regional block or light sedation, because any of those
    may have to be turned into a general anesthetic at short notice.
  Malignant hyperthermia: >
    This rare inherited reaction to certain anesthetics can kill within an hour. It passes from parent to child, and many
    who carry it have had an uneventful operation before. For that reason this is one of the few places in the handbook
    where a close relative's history counts as much as the member's own. Nausea, slow waking and allergy to an antibiotic
    are different things, and are not signs of it. A relative who is not related by blood tells nothing about the member.
  Distance and privileges: >
    A member should not have to change surgeons and also travel far. Either burden alone is thought reasonable: a nearby
    center has other surgeons, and a surgeon who works at a distant center can book the case there. The exception is made
    when both fall together. An application for privileges that has not been granted is not privileges. Block time, a
    favorite team and the ownership of the practice are matters of convenience and are not weighed.
  Other illnesses: >
    Stable chronic conditions are managed every day in ambulatory centers, and the plan makes no exception for them as a
    class. Each center screens its own patients, and may decline one. If that happens after an authorization has been
    moved, the office sends a new request. An overnight admission that becomes necessary after a procedure is covered in
    the ordinary way, wherever the procedure was done.
