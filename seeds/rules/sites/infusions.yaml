kind: site
title: "Site of service: infused and injected drugs"
provisions:
  - reviews_site: [drugs]
    exceptions:
      any:
        - { id: site_hard_access, fact: site_venous_access, is: specialist, text: "The member's veins can be entered only by a hospital's vascular access team." }
        - { id: site_latex_anaphylaxis, fact: site_latex_reaction, is: anaphylaxis, text: "The member has had anaphylaxis to latex." }
        - all:
            - { id: site_infusion_distance, fact: site_infusion_miles, at_least: 40, text: "The nearest freestanding site that can give the drug is at least {at_least} miles from the member's home." }
            - { id: site_no_home_nursing, fact: site_home_nursing, is: unavailable, text: "No home infusion agency serves the member's address." }
facts:
  site_venous_access:
    type: choice
    label: Who can obtain venous access
    kind: form
    document: Site of care form
    topics: [veins, venous access, cannula]
    says:
      routine:
        - Clinic nurses have placed {his} lines without special equipment, now and then on a second try.
        - "{He} calls {him}self a hard stick, but our own staff have always managed with a warm pack."
        - Past cannulas went in at the bedside by the ordinary technique.
      specialist:
        - Office and agency nurses have repeatedly failed to place a line; each one has needed the hospital's ultrasound team.
        - Cannulation has succeeded only under imaging guidance by the hospital's line service.
        - No one outside the hospital's vascular access service has been able to start a line on {him}.
    missing: ["The question on venous access was left unanswered.", "Nobody has yet assessed {his} veins for this form."]
  site_latex_reaction:
    type: choice
    label: Worst reaction to latex
    kind: form
    document: Site of care form
    topics: [latex, rubber]
    says:
      none_or_mild:
        - Rubber gloves once left {his} hands itchy, and nothing more came of it.
        - "{His} sister carries epinephrine for latex; {he} handles it without trouble."
        - "{He} has been examined with latex gloves many times and has never reacted."
      anaphylaxis:
        - Years ago a dentist's latex gloves brought on hives, throat swelling and collapse, treated with epinephrine.
        - Contact with natural rubber once closed {his} throat and dropped {his} pressure, and {he} was given epinephrine.
        - "{He} needed epinephrine and a night of observation for shock after exposure to latex."
    missing: ["The latex question was skipped.", "Whether {he} has ever reacted to latex was not asked."]
  site_infusion_miles:
    type: number
    label: Distance to the nearest freestanding site that can give the drug
    unit: miles
    range: [12, 75]
    kind: form
    document: Site of care form
    topics: [distance, miles, infusion suite]
    says:
      - The closest office or suite able to give this drug is {value} miles from {his} home.
      - From {his} address it is {value} miles to a freestanding site that stocks the drug.
      - "Nearest non-hospital site that can give it: {value} miles from home."
    missing: ["The distance to a freestanding site was not looked up.", "No mileage was entered."]
  site_home_nursing:
    type: choice
    label: Home infusion nursing at the member's address
    kind: form
    document: Site of care form
    topics: [home infusion, agency]
    says:
      available:
        - One agency declined the address, and a second has a nurse who covers it.
        - A home infusion agency confirms that {he} lives inside its territory, though {he} would rather not have visitors.
        - Agency nurses already travel to {his} neighborhood.
      unavailable:
        - Every contracted home infusion agency says that {he} lives outside its territory.
        - The one agency that used to send nurses to {his} area has withdrawn, and no other goes there.
        - We called each agency in the directory, and none will travel to {his} address.
    missing: ["The agencies have not yet been called.", "Home nursing was not looked into."]
sections:
  Purpose: >
    The same vial, given by a nurse with the same training, commonly costs two or three times as much in a hospital's
    outpatient department as in a physician's office or at home. Members share that cost through their coinsurance.
    Studies of planned infusions have found reactions to be no more frequent or severe outside the hospital, and people
    whose immunity is suppressed are spared a building full of the sick. This policy therefore keeps the hospital for
    those who need something that only it can offer. It decides where a drug is given, and never whether.
  Clinical exceptions: >
    Many patients describe their veins as difficult, and most of them are managed well by an experienced infusion nurse.
    The exception is for the few in whom that has been tried and only the hospital's specialists succeed. Likewise an
    itch under a glove is common and calls for nothing more than different gloves. A reaction that threatened the airway
    or the circulation is another matter, because a small office cannot be sure of every stopper and tourniquet, and has
    fewer hands if something goes wrong. The history has to be the member's own.
  Access: >
    A lower price is no use to someone who cannot get there. Distance is measured from the member's home to the nearest
    freestanding site that is able to give this drug, as the clinic reports it. How far away the hospital is does not
    enter into it. Distance is not enough where a nurse could come to the house, which is why the two conditions stand
    together. A member's wish not to be treated at home is understood, but is not the same as there being no agency.
  Reasons that are often given: >
    Requests frequently mention that the prescriber is employed by the hospital, that the patient has always gone there,
    that parking is easier or that laboratory work can be done on the same trip. None of these is an exception. Nor is the
    boxed warning on a product, since nearly every drug under review has one and freestanding sites are equipped for it.
    The plan's contracting staff will help an office to find a site and to transfer the orders.
  Afterward: >
    A request that is moved to another site has been approved, and treatment need not wait. The site is looked at again
    with each new request, so a member whose circumstances change can return to the hospital. Drugs given during an
    admission or in an emergency department are outside this policy.
