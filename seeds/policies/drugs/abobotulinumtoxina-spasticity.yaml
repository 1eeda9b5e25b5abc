id: RX-ABOBOTULINUM-SPASTICITY
title: AbobotulinumtoxinA for spasticity of the arm in adults
area: drugs
family: spasticity
background: >
  Botulinum toxin relaxes an overactive muscle for about three months. It helps when tone, and not a fixed shortening, is
  what gets in the way, and when the injection serves a stated goal and is backed by therapy.
service: { code: J0586, name: AbobotulinumtoxinA injection, type: medical, sites: [office, outpatient_hospital], unit: billing unit, max_units: [400, 600] }
sides: [left, right]
sections:
  Spasticity and its treatment: >
    After an injury to the brain, the stretch reflex in some muscles loses its restraint. In the arm the usual result is
    a bent elbow, a flexed wrist and a closed hand. The posture can hurt, make washing and dressing difficult, and break
    down the skin of the palm. Injected toxin blocks the release of acetylcholine at the nerve ending and weakens the
    chosen muscles. It takes hold within a week or two and wears off as the endings regrow. This policy is for one arm
    in an adult. A traumatic injury often affects both sides to different degrees, and the findings that count are those
    of the arm on the request.
  What it can and cannot do: >
    Trials consistently show lower tone, easier care and better limb position. They seldom show a return of skilled
    movement, because the weakness underneath remains. Success is therefore judged against a practical goal that was
    chosen beforehand, such as opening the hand for cleaning or getting a sleeve on. A wish to be less stiff in general
    gives nothing to judge by. The toxin acts on nerve and has no effect on a muscle or joint capsule that has shortened
    for good. A limb that will not straighten even under a nerve block or anesthesia needs casting or surgery.
  Assessment: >
    Tone is graded by moving the joint quickly and feeling the resistance, on the modified Ashworth scale. A slight
    catch rarely justifies injection. The effect on life is rated in four areas, hygiene, dressing, limb position and
    comfort during care, which the plan adds together. Pain from spasms may be the main problem in someone whose care is
    otherwise easy, and it is accepted by itself. Tone changes a good deal in the first months after injury, so the
    plan's outpatient benefit for toxin begins once that period has passed.
  Other measures: >
    Stretching, splinting and task practice come first and continue afterward, since the weeks of reduced tone are the
    best time to regain length. The therapy log is the evidence of attendance; scheduled visits that did not happen are
    not treatment. Oral baclofen is cheap and helps some people. It also sedates, and lowers the seizure threshold,
    which matters after a brain injury. Members with epilepsy are not asked to try it.
  Warnings: >
    All botulinum products carry a boxed warning that the effect can spread beyond the site and weaken swallowing or
    breathing. People with myasthenia, Lambert-Eaton syndrome or motor neuron disease are extremely sensitive. This
    brand may contain traces of cow's milk protein and is contraindicated in those allergic to it. Lactose intolerance
    is a digestive matter and is not an allergy. Injections are not given through infected skin.
  Repeat injections: >
    Doses are spaced about twelve weeks apart or more, as closer spacing encourages antibodies that end the drug's
    usefulness. A renewal should show the interval, progress on the disability rating, and that a stretching program is
    being followed. If properly placed injections have achieved nothing, more of the same is unlikely to.
  When tone is useful: >
    Not all stiffness should be removed. Some people hook a shopping bag on a flexed elbow or hold a toothbrush with a
    tight hand, and lose that ability when the muscle is weakened. A careful injector asks about such tricks and spares
    the muscles behind them. Where spasticity is severe in all four limbs, no safe dose of toxin can cover it, and a
    pump that delivers baclofen to the spinal fluid may be the better tool. Injection of the leg and treatment of
    children are addressed in other policies.
  Units are not interchangeable: >
    Potency units differ among toxin brands and cannot be converted by any fixed factor. One billing unit of J0586 is
    five units of this product. The injection is coded by limb and by number of muscles. Guidance by electromyography or
    ultrasound improves accuracy in the forearm. The saline used for reconstitution is not billed. Shock wave treatment
    of spastic muscle remains under study.
criteria:
  all:
    - { id: established, fact: months_since_injury, at_least: [9, 12], text: "The brain injury was at least {at_least} months before the date of service." }
    - { id: tone_raised, fact: ashworth, at_least: [2, 3], within_days: [90, 120], text: "A modified Ashworth grade of {at_least} or more in the arm to be treated, within {within_days} days." }
    - any:
        - { id: care_hindered, fact: disability, at_least: [5, 6], within_days: 120, text: "The arm disability rating totals {at_least} or more within {within_days} days." }
        - { id: painful, fact: spasm_pain, at_least: [5, 6], text: "Spasm pain in that arm is rated {at_least} or more out of 10." }
    - { id: goal_set, fact: goal, is: specific, text: "A specific practical goal for the injections is recorded." }
    - all:
        - { id: therapy_attended, fact: therapy_visits, at_least: [8, 10, 12], step: true, text: "At least {at_least} visits of occupational therapy were attended." }
        - any:
            - { id: baclofen_trial, fact: baclofen_weeks, at_least: [6, 8], step: true, text: "Baclofen at 60 mg a day was taken for {at_least} or more weeks together." }
            - { id: baclofen_barred, fact: epilepsy, is: present, text: "The member has epilepsy." }
    - { id: no_contracture, fact: contracture, is: absent, exclusion: true, text: "No fixed contracture at the joints to be treated in that arm." }
    - { id: no_junction_disease, fact: junction_disease, is: absent, exclusion: true, text: "No myasthenic syndrome or motor neuron disease." }
    - { id: no_milk_allergy, fact: milk_allergy, is: absent, exclusion: true, text: "No allergy to cow's milk protein." }
renewal:
  every_days: 98
  count: [1, 3]
  last: weeks_since_injection
  story:
    - "{name} has had toxin injections to the {side} arm and is back to plan more."
    - Repeat chemodenervation of the {side} upper limb is requested for {name}.
    - "{name} is reviewed between cycles of abobotulinumtoxinA for the {side} arm."
  criteria:
    all:
      - { id: spaced, fact: weeks_since_injection, at_least: 12, text: "At least {at_least} whole weeks separate the last injection from the date of service." }
      - { id: benefit_shown, fact: disability_fall, at_least: [20, 30], text: "At peak effect the disability rating was at least {at_least}% better than before toxin." }
      - { id: goal_current, fact: goal, is: specific, text: "A specific goal is recorded for the next cycle." }
      - { id: stretching, fact: home_program, is: followed, text: "The home stretching program is carried out on most days." }
      - { id: still_mobile, fact: contracture, is: absent, exclusion: true, text: "No fixed contracture has set in at the treated joints." }
lines:
  - { code: "64644", name: "Chemodenervation of one limb, five or more muscles", unit: session, max_units: 2, rule: covered }
  - { code: A4216, name: Saline for reconstitution, rule: bundled, why: Mixing the drug is part of the procedure. }
  - { code: 0101T, name: Shock wave treatment of muscle, rule: excluded, why: It is investigational for spasticity. }
  - code: "95874"
    name: Electromyographic guidance
    rule: criteria
    criteria:
      all:
        - { id: deep_targets, fact: targets, is: deep, text: "The muscles to be injected include a deep muscle of the forearm." }
patient:
  age: [26, 68]
  specialty: Physical Medicine and Rehabilitation
  diagnoses: [{ code: G81.10, name: Spastic paresis after traumatic brain injury }]
  drugs: [{ name: Senna, dose: 8.6 mg, frequency: at bedtime }]
  conditions: [hypertension, hypothyroidism, type-2-diabetes, asthma]
  story:
    - "{name} survived a traumatic brain injury and is seen for stiffness, chiefly about the {side} arm."
    - The rehabilitation team referred {name} to the tone clinic to consider injecting the {side} upper limb.
    - "{name} has residual weakness of both arms from a head injury, and asks about treatment for the {side}."
notes:
  history:
    - Stiffness is worse in the cold and when {he} is anxious.
    - The arms tend to draw up when {he} yawns.
    - Swallowing was cleared by speech therapy, and {he} eats a regular diet.
    - There are no urinary symptoms that might be driving tone.
    - Bowels move [daily|most days] with the laxative.
    - "{He} has no implanted pump or shunt."
    - "{He} takes no blood thinner."
    - "{He} was [right|left]-handed before the injury."
    - Neither arm was fractured in the accident.
    - Memory aids on {his} phone are in daily use.
    - "{He} has never had a phenol block or tendon surgery."
    - No ingrown nails or pressure sores are reported.
    - "{He} goes to a brain injury social group [weekly|now and then]."
    - Needles make {him} only a little nervous.
  exam:
    - "{He} follows three-step commands."
    - Speech is slow and intelligible.
    - Biceps reflexes are brisk on both sides.
    - Hoffmann sign is present.
    - Neither shoulder is subluxed.
    - The hands are of normal color and temperature.
    - Forearm skin is intact.
    - There is no neglect on double stimulation.
    - Cough is strong.
    - Sitting balance is [good|steady].
  plan:
    - Onset, peak and wearing off of toxin were described.
    - Trouble swallowing or breathing after an injection is an emergency.
    - Support the arms on a pillow or tray when seated.
    - Keep the fingernails short.
    - A sudden rise in tone should prompt a look for infection or constipation.
    - Any other clinic giving botulinum toxin must be made known to us.
    - A check at about six weeks shows the peak effect.
    - Aminoglycoside antibiotics can magnify the drug's action.
    - Loose sleeves on procedure days, please.
    - Tone clinic again in [two|three] months.
  messages:
    - "{name} asked whether numbing spray is available for injections. It is, on request."
    - The accessible entrance is closed for repairs. Directions to the side door were texted.
    - Vocational counselor requested our last note, with a signed release. Sent.
    - Patient asked if the toxin is the same as the cosmetic kind. Nurse explained that it is, in different doses.
context:
  Tone and range examination:
    - Tested supine after five minutes of rest.
    - The room was warm and quiet.
    - Each joint was moved no more than three times.
  Arm disability rating:
    - The rating concerns the arm for which injection is proposed.
    - It is based on interview and observation.
    - The past two weeks are considered.
  Occupational therapy log:
    - Sessions last forty-five minutes.
    - The treating therapist signs each entry.
    - Both arms are worked on.
  Injection planning sheet:
    - The sheet is brought to the procedure room.
    - Consent is confirmed on the day.
    - Dilution is recorded at the time of mixing.
facts:
  months_since_injury:
    type: number
    label: Months since the brain injury
    unit: months
    range: [7, 30]
    kind: visit
    document: Tone clinic note
    topics: [date of injury, onset]
    from:
      kind: since
      unit: months
      onset: true
      says:
        - The crash that injured {his} brain was on {date}.
        - "{He} fell from a roof on {date} and sustained the head injury."
        - The trauma occurred on {date}, when a car struck {his} bicycle.
      other:
        - A neuropsychologist's feedback session was held on {date}.
        - On {date} {he} met with a benefits adviser.
    says:
      - The injury will be {value} whole months old on the requested date.
      - Time from trauma to the planned injection is {value} full months.
      - At the date of service {he} is {value} completed months post injury.
    missing:
      - "{He} has no memory of the accident, and its date is not in our papers."
      - The trauma center's summary, with the date, is still to be sent.
  ashworth:
    type: number
    label: Highest modified Ashworth grade in the arm
    range: [1, 3]
    kind: test
    document: Tone and range examination
    topics: [ashworth, tone]
    says:
      - The {side} elbow flexors, the tightest group in that arm, are Ashworth {value} over the range that it has.
      - Peak tone in the {side} arm is MAS {value}, at the wrist, within its available range.
      - No {side} arm muscle exceeds the finger flexors, which grade {value} on the modified Ashworth as far as they can be moved.
    missing:
      - "{He} could not relax the {side} arm enough for tone to be graded."
      - Grades for the {side} arm were not entered.
  contracture:
    type: choice
    label: Fixed contracture
    kind: test
    document: Tone and range examination
    topics: [contracture, passive range]
    says:
      absent:
        - With slow, sustained stretch the {side} elbow, wrist and fingers all come out straight.
        - Passive range in the {side} arm is complete once the catch is passed.
        - The {side} wrist looked fixed at first, but extends fully when moved gently.
      present:
        - The {side} elbow and wrist stop hard, far short of neutral, and gained nothing under nerve block.
        - Even under anesthesia the {side} elbow, wrist and fingers could not be opened further.
        - The {side} flexors have shortened permanently, with a rigid end point at every target joint.
    near_misses:
      - Untreated tightness can in time become permanent, as I cautioned.
      - "{His} grandfather had Dupuytren contractures."
      - "{He} asked what serial casting involves."
  spasm_pain:
    type: number
    label: Spasm pain in the arm
    unit: points
    range: [1, 9]
    kind: visit
    document: Tone clinic note
    topics: [pain, spasms]
    says:
      - "{He} puts spasm pain in the {side} arm at {value} out of 10."
      - Cramping of the {side} arm rates {value} on a ten-point scale.
      - When the {side} arm tightens it hurts {value}/10.
    missing:
      - "{He} could not put a number on discomfort in the {side} arm."
      - Pain in the {side} arm was not rated.
  disability:
    type: number
    label: Arm disability rating
    unit: points
    range: [2, 11]
    kind: form
    document: Arm disability rating
    topics: [disability, hygiene, dressing]
    from: { kind: score, items: [Hygiene of hand and elbow, Dressing, Position of the limb, Discomfort during care], answers: [No problem, Mild, Moderate, Severe] }
    says:
      - "Four domains, total: {value}"
      - "Arm disability, of 12: {value}"
      - "Summed rating for the arm: {value}"
    missing:
      - The domains were not rated.
      - The rating interview was cut short.
  goal:
    type: choice
    label: Goal of the injections
    kind: form
    document: Injection planning sheet
    topics: [goal, purpose]
    says:
      specific:
        - "Aim: palm open far enough to wash and dry it every day"
        - "Aim: put on a coat without a second person"
        - "Aim: wear the resting splint for six hours a night"
      vague:
        - "Aim: nothing in particular, just to see what happens"
        - "Aim: to be better generally; no task could be named"
        - "Aim: less tone (declined to choose any practical target)"
    missing:
      - The aim is left blank.
      - Goals are on a second page that was not scanned.
    near_misses:
      - A worksheet on how to choose goals is available at the desk.
      - Another patient told {him} that injections let her hold a cup.
      - "{His} aim before the accident was to run a marathon."
  targets:
    type: choice
    label: Muscles to be injected
    kind: form
    document: Injection planning sheet
    topics: [muscles, guidance]
    says:
      deep:
        - "Muscles: biceps, brachialis, flexor carpi radialis, flexor digitorum profundus, flexor pollicis longus"
        - "Muscles: brachioradialis, biceps, both wrist flexors, and the deep finger flexor"
        - "Muscles: pectoralis major, biceps, brachialis, pronator teres, pronator quadratus, flexor pollicis longus"
      superficial:
        - "Muscles: pectoralis major, latissimus dorsi, biceps, brachialis, brachioradialis"
        - "Muscles: biceps, brachioradialis, flexor carpi radialis, flexor carpi ulnaris, palmaris longus"
        - "Muscles: five around the shoulder and upper arm, and none below the elbow"
    missing:
      - Muscles will be chosen on the day.
      - The muscle list is empty.
    near_misses:
      - An anatomy chart was used to show the layers of the forearm.
      - "{He} asked why the needle sometimes makes a crackling sound."
      - A friend had injections in the calf.
  therapy_visits:
    type: number
    label: Occupational therapy visits attended
    unit: visits
    range: [4, 18]
    kind: therapy
    document: Occupational therapy log
    topics: [occupational therapy, visits]
    from: { kind: sessions, measure: visits, name: Occupational therapy, code: "97530", every_days: 4, gap_days: 14, activities: [Prolonged stretch of elbow and wrist, Resting splint adjusted, Weight bearing through the forearms, Reach and release practice, One-handed dressing methods, Warm packs and finger extension, Mirror work at the table] }
    says:
      - "{He} was present for {value} occupational therapy sessions."
      - OT attendance stands at {value} visits.
      - The therapist treated {him} on {value} days.
    missing:
      - The therapy agency has closed, and attendance is unknown.
      - Only the evaluation was sent, without a visit record.
  baclofen_weeks:
    type: number
    label: Weeks together of baclofen 60 mg a day
    unit: weeks
    range: [2, 14]
    step: 2
    kind: visit
    document: Tone clinic note
    topics: [baclofen, oral antispastic]
    absent_when: { epilepsy: present }
    from: { kind: fills, measure: weeks, drug: Baclofen, dose: 20 mg three times daily, low_dose: 5 mg three times daily, days_supply: 14, gap_days: 7 }
    says:
      - Baclofen reached 60 mg a day and stayed there {value} weeks.
      - "{He} bore the full baclofen dose for {value} weeks."
      - Twenty milligrams of baclofen three times daily was tried for {value} weeks.
    missing:
      - The rehabilitation hospital may have used baclofen; its drug chart is not here.
      - No one can tell us the baclofen dose or how long it ran.
  epilepsy:
    type: choice
    label: Epilepsy
    kind: visit
    document: Tone clinic note
    topics: [epilepsy, seizures]
    says:
      present:
        - Unprovoked convulsions have recurred since discharge, and a neurologist treats {him} for them with levetiracetam, dispensed through that office.
        - "{He} has a post-traumatic seizure disorder, with focal attacks every month or two despite the lacosamide that neurology supplies."
        - Two late seizures and an abnormal EEG led to a diagnosis of epilepsy, for which an outside neurologist prescribes lamotrigine.
      absent:
        - Levetiracetam was given for one week after the injury as a routine, and {he} has never seized.
        - Shaking of the wrist is clonus; there have been no seizures.
        - "{He} has had no fit, before the accident or after."
    missing:
      - Blank spells are under investigation, with no verdict.
      - Seizure history was not elicited.
    near_misses:
      - A roommate in rehabilitation had seizures.
      - Head injury raises the lifetime risk of epilepsy, as {he} knows.
      - "{His} sister had febrile convulsions as a toddler."
  junction_disease:
    type: choice
    label: Myasthenic syndrome or motor neuron disease
    kind: visit
    document: Tone clinic note
    topics: [myasthenia, als, neuromuscular]
    says:
      absent:
        - A droopy lid dates from the facial trauma, and tests for myasthenia were negative.
        - "{He} has no disease of nerve, junction or muscle apart from the brain injury."
        - Eyelid twitches are benign, and there is no neuromuscular disorder.
      present:
        - "{He} had antibody-proven myasthenia before the accident and still has it."
        - A neurologist treats {him} with amifampridine for Lambert-Eaton syndrome.
        - Spreading wasting and fasciculation have been diagnosed as ALS.
    near_misses:
      - An uncle died of ALS.
      - The screening form asks about myasthenia, a word new to {him}.
      - "{He} once did a charity challenge for motor neuron disease."
  milk_allergy:
    type: choice
    label: Allergy to cow's milk protein
    kind: visit
    document: Tone clinic note
    topics: [milk allergy, dairy]
    says:
      absent:
        - Milk gives {him} gas unless {he} takes lactase; cheese is no trouble, and there is no allergy.
        - "{He} drinks milk every day."
        - "{He} avoids dairy by choice and has never reacted to it."
      present:
        - A trace of whey brings out hives and wheezing, and {he} carries epinephrine.
        - Casein IgE is high, and dairy makes {his} throat swell.
        - "{He} had anaphylaxis to a milkshake as an adult."
    near_misses:
      - "{His} baby niece needs a formula free of milk protein."
      - "{He} was surprised to be asked about dairy before an injection."
      - Shellfish gives {him} a rash.
  weeks_since_injection:
    type: number
    label: Weeks since the last injection
    unit: weeks
    range: [8, 20]
    kind: visit
    document: Tone clinic note
    topics: [last injection, interval]
    from:
      kind: since
      unit: weeks
      says:
        - The most recent toxin session was on {date}.
        - "{He} was last injected on {date}."
        - Dysport was given on {date}, and none since.
      other:
        - Our nurse made the post-injection phone call on {date}.
        - A new splint strap was mailed on {date}.
    says:
      - The planned date is {value} whole weeks after the last dose.
      - There will be {value} full weeks between cycles.
      - The gap from the previous session to the requested one is {value} completed weeks.
    missing:
      - The last cycle was done by another injector, and we have no date.
      - The previous procedure note is missing from the chart.
  disability_fall:
    type: number
    label: Improvement in the disability rating at peak effect
    unit: "%"
    range: [0, 70]
    step: 10
    kind: test
    document: Arm disability rating
    topics: [benefit, peak effect]
    from: { kind: change, label: Disability rating of the injected arm, unit: points, baseline: [6, 12], step: 1, direction: fall }
    says:
      - At its best the rating was {value}% lower than before toxin.
      - Peak-effect disability improved by {value}%.
      - The four-domain total eased {value}% after injection.
    missing:
      - "{He} was not rated while the toxin was working."
      - A rating from before toxin was never made.
  home_program:
    type: choice
    label: Home stretching
    kind: visit
    document: Tone clinic note
    topics: [home program, stretching]
    says:
      followed:
        - The stretching calendar has a tick on six days of nearly every week.
        - An aide takes {him} through the stretches each morning without fail.
        - "{He} skips the routine on Sundays only."
      lapsed:
        - The exercise sheet is lost, and {he} has not stretched in weeks.
        - "{He} does the stretches perhaps once a week."
        - "{He} means to restart the home routine, which stopped when {his} aide left."
    missing:
      - I forgot to ask about home stretching.
      - It is unclear what is done at home.
    near_misses:
      - A fresh copy of the stretching pictures was printed.
      - "{His} partner does yoga every morning."
      - "{He} asked whether a stretching machine is worth buying."
