id: DME-SPEECH-DEVICE
title: Speech-generating device for an adult
area: equipment
family: communication
background: >
  A device with synthesized speech gives a voice to someone whose own can no longer be understood. Many are abandoned, so
  the plan asks for a careful evaluation and a trial showing that this member can and will use this device.
service: { code: E2510, name: Speech-generating device with synthesized speech and multiple access methods, type: dme, sites: [home], unit: device, max_units: 1 }
benefit: equipment
sections:
  What is being requested: >
    Devices under this code turn typed words or selected symbols into synthetic speech, and can be worked in more than one
    way: by touch, by a switch, by head movement or by gaze. They are built for all-day use, with loud speakers and fittings
    for a wheelchair. Simpler machines that replay a few recorded messages have other codes. This page addresses adults
    who have lost speech through a neurological illness or injury. Children who are still acquiring language are evaluated
    along different lines.
  Benefits and their limits: >
    Controlled trials are scarce, as it would be hard to justify withholding a means of communication. Case series in motor
    neuron disease, brain injury and stroke consistently show that users take more part in decisions about their care and
    stay in closer touch with others. They also show that perhaps a third of devices fall out of use. The usual reasons
    are a poor match to the person's movement or language, too little training, and having nobody nearby who can keep the
    thing charged and programmed. There is no evidence that using a device holds back the return of natural speech.
  The need: >
    A speech-language pathologist measures how much of the member's speech a stranger understands, commonly by having
    sentences transcribed and counting the words that come through. Speaking rate matters too, since speech that is clear
    but extremely slow cannot sustain a conversation. Writing, gesture and letter boards serve some people perfectly well,
    and the evaluation should say whether they serve this one, including on the telephone and in an emergency.
  Recovery and timing: >
    After a single injury, speech often improves a good deal in the early months, and therapy speeds this. Buying a device
    too soon risks fitting it to a person who will shortly be quite different. For that reason the criteria look at how long
    the impairment has lasted and at the therapy given. In a disease that only worsens, waiting has no purpose and
    strengthening exercises may tire the muscles, so those members go straight to the trial.
  The trial: >
    Manufacturers and state programs lend devices for this purpose. The record should show the sessions that really took
    place, and how often the member produced the intended message without being led to it. Understanding of language is
    considered separately from the ability to hit a target: a person may point with precision and yet not know what the
    symbols mean. A named helper who has been shown the basics makes lasting use much more likely.
  Independence of the evaluation: >
    The clinician who recommends a product should have nothing to gain from its sale. It is normal for a company's
    representative to deliver the loaner and answer technical questions, and that does not compromise the evaluation.
    Employment by the supplier, or a payment tied to the order, does. The plan also does not buy a second device while one
    that suits the member is in working order.
  Accessories and coding: >
    The speech software is part of the device. A mount is covered along with it so that the screen can be placed where the
    member can reach it. An eye-tracking camera adds greatly to the cost and is reviewed on its own criterion. Ordinary
    tablets and laptops are useful to people who are not ill, and so are not durable medical equipment, whatever
    application is loaded on them.
  Records: >
    Send the full evaluation with its raw scores, the therapy and trial logs, the neurologist's note and the evaluator's
    disclosure. Template reports from a vendor's website often omit the observations that the reviewer needs most.
patient:
  age: [40, 78]
  specialty: Neurology
  diagnoses: [{ code: R47.1, name: Dysarthria }]
  drugs: [{ name: Glycopyrrolate, dose: 1 mg, frequency: twice daily }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, chronic-kidney-disease]
  weight: [52, 92]
  story:
    - "{name} has slurred speech of neurological origin, and a talking device has been suggested."
    - "{name} is seen in support of a request for augmentative communication equipment."
    - "Speech has become hard work for {name}, who would like to explore a device that speaks for {him}."
criteria:
  all:
    - any:
        - { id: unintelligible, fact: intelligibility, at_most: [50, 60], within_days: [120, 180], text: "An unfamiliar listener understood {at_most}% of words or fewer, tested within {within_days} days." }
        - { id: very_slow, fact: speaking_rate, at_most: [60, 75], within_days: 180, text: "Speaking rate is {at_most} words a minute or less, tested within {within_days} days." }
    - { id: low_tech_fails, fact: low_tech, is: inadequate, text: "Writing, gesture and boards do not meet the member's daily needs." }
    - any:
        - { id: progressive_disease, fact: course, is: progressive, text: "The cause is a progressive neurological disease." }
        - all:
            - { id: lasting, fact: impaired_months, at_least: [8, 9, 12], text: "Speech has been impaired for at least {at_least} months." }
            - { id: therapy_tried, fact: therapy_visits, at_least: [10, 12], step: true, text: "The member attended at least {at_least} sessions of therapy for natural speech." }
    - all:
        - { id: comprehends, fact: comprehension, is: adequate, text: "The member understands language well enough to compose messages." }
        - { id: trial_accuracy, fact: trial_success, at_least: [70, 80], within_days: 120, text: "In a device trial within {within_days} days, at least {at_least}% of messages were produced without prompting." }
        - { id: helper_trained, fact: partner, is: trained, text: "A person in the member's daily life has been trained to support the device." }
    - { id: independent_evaluator, fact: vendor_tie, is: absent, exclusion: true, text: "No financial tie between the evaluating pathologist and the supplier." }
    - { id: no_duplicate, fact: owned_device, is: absent, exclusion: true, text: "No working speech-generating device that the member already owns and can operate." }
lines:
  - { code: E2512, name: Mounting system, unit: item, max_units: 1, rule: covered }
  - { code: E2511, name: Speech software, rule: bundled, why: It is installed on the device as sold. }
  - code: E2599
    name: Eye-tracking camera
    rule: criteria
    criteria: { all: [{ id: needs_gaze, fact: access_method, is: gaze_only, text: "The member cannot work the device by touch, switch or head movement." }] }
notes:
  history:
    - "The history was pieced together with [patience|extra time] and the referral papers."
    - "{He} used to [sing in a choir|coach a youth team|chair a club] and misses it."
    - "English is {his} [first|only] language."
    - "Speech is worse [late in the day|when {he} is tired]."
    - "Drooling is [less|manageable] on glycopyrrolate."
    - "{He} takes [soft|moist, chopped] foods and eats slowly."
    - "There has been no [pneumonia|chest infection]."
    - "No seizure has ever [occurred|been witnessed]."
    - "Hearing was screened and is [normal|adequate for conversation]."
    - "{He} wears glasses for [near work|reading]."
    - "{He} dislikes having sentences finished [for {him}|by others]."
    - "There is no [headache|neck pain] of note."
  exam:
    - "The voice is [strained|tight] and somewhat nasal."
    - "Side-to-side tongue movement is [slow|labored]."
    - "The palate lifts [sluggishly|weakly] on both sides."
    - "The jaw jerk is [brisk|increased]."
    - "Lip seal is [incomplete|weak] when the cheeks are puffed."
    - "Visual fields are [full|intact] to confrontation."
    - "Breathing is [quiet|unlabored] at rest."
    - "Facial sensation is [preserved|normal]."
    - "{He} is [well groomed|neatly dressed] and awake throughout."
  plan:
    - "Turn off the [television|radio] during conversation."
    - "Carry a wallet card explaining that the slurring is [medical|not from drink]."
    - "Register the address with emergency dispatch as having a person with [impaired speech|a speech disability]."
    - "Sit upright for meals and for [half an hour|a while] after."
    - "Mouth care [twice daily|after each meal]."
    - "Longer appointments will be [booked|reserved] from now on."
    - "The state's telephone relay service was [described|mentioned]."
    - "Watch for constipation from the [drying agent|glycopyrrolate]."
    - "Save important conversations for [the morning|a rested hour]."
  messages:
    - "{name} prefers portal messages to telephone calls. A flag was added to the chart."
    - "The device company asked which color of case is wanted. The question was forwarded to {name}."
    - "The speech clinic wanted the neurologist's signature on page two. It was signed and returned."
    - "A portal message asked whether different voices can be chosen. Replied that there are several."
context:
  Augmentative communication evaluation: ["Testing took place in a quiet room over two hours.", "The evaluator holds a state license and national certification.", "Rest breaks were given."]
  Speech intelligibility test: ["Sentences were drawn at random and recorded.", "The listener had never met the patient.", "The microphone was at a fixed distance."]
  Speech therapy log: ["These sessions address the patient's own speech.", "Each lasts forty-five minutes.", "Practice sheets go home after each."]
  Device trial report: ["The loaner was the same model as that requested.", "Vocabulary was set up for home and medical topics.", "The loaner goes back at the end of the trial."]
  Evaluator's disclosure: ["This statement accompanies every equipment recommendation.", "It covers the present year and the one before.", "A copy is kept by the compliance office."]
facts:
  intelligibility:
    type: number
    label: Words understood by an unfamiliar listener
    unit: "%"
    range: [20, 82]
    kind: test
    document: Speech intelligibility test
    topics: [intelligibility, understood]
    from: { kind: ratio, times: 100, inputs: [{ name: understood, label: Words transcribed correctly, unit: words, range: [18, 190], step: 1, power: 1 }, { name: spoken, label: Words in the test sentences, unit: words, range: [110, 220], step: 1, power: -1 }] }
    says: ["Sentence intelligibility is {value}%.", "A stranger made out {value}% of {his} words.", "The naive listener's transcript was {value}% correct."]
    missing: ["The recording has not been transcribed by a listener.", "Hum on the audio kept it from being scored for accuracy."]
  speaking_rate:
    type: number
    label: Speaking rate
    unit: words per minute
    range: [35, 120]
    kind: test
    document: Augmentative communication evaluation
    topics: [rate, words per minute]
    from: { kind: ratio, times: 60, inputs: [{ name: words, label: Words spoken in the timed sample, unit: words, range: [45, 320], step: 1, power: 1 }, { name: seconds, label: Length of the timed sample, unit: seconds, range: [90, 150], step: 5, power: -1 }] }
    says: ["{He} speaks at {value} words a minute.", "Timed speech ran to {value} words per minute.", "Rate in connected speech: {value} wpm."]
    missing: ["The speech sample was not timed.", "{He} tired before the rate task, which was dropped."]
  low_tech:
    type: choice
    label: Adequacy of writing, gesture and boards
    kind: test
    document: Augmentative communication evaluation
    topics: [writing, letter board, gesture]
    says:
      inadequate: ["Pen, pointing and an alphabet chart were all tried; none lets {him} summon help, use a telephone or get through a day's requests.", "{His} handwriting is illegible, gestures are misread, and a picture board leaves most of what {he} needs unsaid.", "With unpowered aids alone, important messages about pain and toileting are missed daily."]
      adequate: ["With a letter board and a few signs {he} gets across everything that {he} needs to, in every setting.", "No daily situation could be found that {his} present paper aids fail to cover.", "{His} communication book serves for all needs at home and away; a device would be a preference."]
    missing: ["Unpowered methods were not explored.", "The section on other ways of communicating was left empty."]
    near_misses: ["The clinic keeps laminated alphabet boards to give away.", "{His} aunt managed with a notepad after throat surgery.", "Every device user is advised to have a paper backup."]
  course:
    type: choice
    label: Course of the underlying disease
    kind: visit
    document: Neurology note
    topics: [diagnosis, progressive, prognosis]
    says:
      progressive: ["Examination and EMG establish bulbar-onset ALS as the cause.", "The cause is multiple system atrophy, which will go on advancing.", "The speech disorder comes from primary lateral sclerosis, and continued decline is expected."]
      static: ["The cause is a single pontine infarct, with no ongoing disease.", "The deficit is the fixed result of one episode of brainstem encephalitis.", "All of this stems from one hypoxic injury, and nothing degenerative is at work."]
    missing: ["The cause, and whether it will worsen, is still under investigation.", "The outside neurologist's conclusion has not been sent."]
    near_misses: ["{His} cousin died of motor neuron disease.", "{He} had been reading about Huntington disease after a television program.", "Our clinic sees both degenerative and one-time causes of slurred speech."]
  impaired_months:
    type: number
    label: Months since speech became impaired
    unit: months
    range: [6, 20]
    kind: visit
    document: Neurology note
    topics: [onset, duration]
    from: { kind: since, unit: months, onset: true, says: ["{His} speech was normal until {date}, and has not been since.", "The slurring was first present on {date}.", "Onset of the dysarthria is placed at {date}."], other: ["A swallow study was done on {date}.", "{He} had the larynx looked at by ENT on {date}."] }
    says: ["At the date of service the dysarthria will have lasted {value} months.", "Onset was {value} months before the planned delivery.", "By delivery, speech will have been affected for {value} months."]
    missing: ["Accounts of when the speech changed differ too much to record one.", "The date of onset is not in the referral."]
  therapy_visits:
    type: number
    label: Speech therapy sessions attended
    unit: visits
    range: [5, 18]
    kind: therapy
    document: Speech therapy log
    topics: [speech therapy, sessions]
    from: { kind: sessions, measure: visits, name: Speech therapy, code: "92507", every_days: 4, gap_days: 14, activities: [Overarticulation drills, Breath grouping in short phrases, Pacing practice with tapping, Contrast pairs for final consonants, Loudness work with a meter, Repair strategies in conversation, Stress patterns in everyday phrases] }
    says: ["{He} was present for {value} speech sessions.", "Treatment of natural speech totaled {value} visits.", "{value} therapy appointments were kept."]
    missing: ["The rehabilitation hospital did not say how many sessions it gave.", "Speech therapy attendance is not on file."]
  comprehension:
    type: choice
    label: Understanding of language
    kind: test
    document: Augmentative communication evaluation
    topics: [comprehension, language, cognition]
    says:
      adequate: ["{He} follows three-step commands, reads paragraphs with understanding and builds grammatical sentences.", "Language testing is normal; the trouble is purely in the muscles of speech.", "{He} grasps complex questions and arranges words into new messages of {his} own."]
      inadequate: ["{He} can copy a rehearsed selection, but does not grasp what words or symbols stand for and cannot form a message of {his} own.", "Yes and no answers are at chance, and {he} cannot put even two symbols together meaningfully.", "Receptive language is too impaired for {him} to formulate anything beyond drilled routines."]
    missing: ["Language testing was deferred to another day.", "The comprehension subtests were not given."]
    near_misses: ["Strangers often assume that slurred speech means poor understanding.", "{His} mother had aphasia in her last years.", "The difference between dysarthria and aphasia was set out in a handout."]
  trial_success:
    type: number
    label: Trial messages produced without prompting
    unit: "%"
    range: [45, 98]
    kind: test
    document: Device trial report
    topics: [trial, accuracy, prompting]
    from: { kind: ratio, times: 100, inputs: [{ name: unprompted, label: Target messages produced with no prompt, unit: messages, range: [20, 120], step: 1, power: 1 }, { name: attempted, label: Target messages attempted, unit: messages, range: [60, 120], step: 1, power: -1 }] }
    says: ["{He} produced {value}% of target messages unaided.", "Unprompted success on the loaner was {value}%.", "No cue was needed for {value}% of trial messages."]
    missing: ["No tally of prompts was kept.", "The loaner's log was wiped before anyone read it."]
  partner:
    type: choice
    label: Training of a helper
    kind: test
    document: Device trial report
    topics: [caregiver, partner, training]
    says:
      trained: ["The relative {he} lives with came to the teaching session, and charged, restarted and edited the device correctly.", "{His} daily aide has completed our instruction and can add phrases unassisted.", "A housemate was taught setup and troubleshooting, and showed both back to us."]
      untrained: ["Nobody who sees {him} regularly has had any instruction on the device.", "The relative who was to learn the system never came, and there is no one else.", "Only clinic staff know how to set it up; no one at home has been taught."]
    missing: ["The report does not say whether anyone from home took part.", "The caregiver instruction sheet was not returned."]
    near_misses: ["The maker offers free webinars for families.", "A quick-start card is in the carrying case.", "A nephew overseas is said to be good with computers."]
  vendor_tie:
    type: choice
    label: Financial tie between evaluator and supplier
    kind: form
    document: Evaluator's disclosure
    topics: [conflict of interest, supplier, evaluator]
    says:
      present: ["The evaluator works two days a week on the payroll of the company supplying this device.", "The evaluator receives a commission from this supplier on each completed order.", "The evaluator is part owner of the firm that will fill the order."]
      absent: ["The evaluator is salaried by the hospital and receives nothing from any supplier.", "Payments, shares or employment from the vendor: none.", "The vendor lent the trial unit; no money or benefit passes to the evaluator."]
    near_misses: ["A company representative delivered the loaner.", "Hospital policy requires any outside income to be declared.", "The supplier's catalog was used to look up part numbers."]
  owned_device:
    type: choice
    label: Usable speech device already owned
    kind: visit
    document: Neurology note
    topics: [existing device, replacement]
    says:
      present: ["{He} owns a dedicated talker that runs well and that {he} handles with ease, but wants the newer model.", "A speech device that a charity gave {him} to keep is in good order, and {he} used it during this visit.", "{His} own synthesized-speech unit works and {he} can run it; this one would be a spare."]
      absent: ["{He} has never had a talking device of {his} own.", "A donated talker was dead on arrival and cannot be repaired; {he} has no other.", "Apart from a clinic loaner, {he} has had no speech equipment."]
    near_misses: ["A man in {his} support group has a device that {he} admires.", "There is an ordinary cordless telephone at home.", "{He} asked through the portal how long such devices last."]
  access_method:
    type: choice
    label: Means of working the device
    kind: test
    document: Device trial report
    topics: [access, eye gaze, switch, touch]
    says:
      gaze_only: ["Hands, head and every switch site failed; {he} could select only by looking.", "No limb or neck movement is reliable enough for a screen, pointer or switch, but the eyes are.", "Keyguard, head mouse and scanning were each beyond {him}, leaving the eye camera."]
      other_means: ["{He} selects reliably with a knuckle when a keyguard is fitted.", "The eye camera was a little faster, but a head mouse also worked well.", "A switch at the knee gives {him} dependable control by scanning."]
    missing: ["The means of selection is not stated.", "Occupational therapy's access findings are not attached."]
    near_misses: ["The model accepts touch, switches or a camera.", "{He} had seen a film about a scientist who spoke by computer.", "Eye cameras work poorly in direct sunlight."]
