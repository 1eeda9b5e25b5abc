# The background of long charts: care that bears on no criterion. All of a problem's sentences hold together in one note.
# An entry stays out of a chart whose policy has a word that starts with one of its `mentions`.
problems:
  - { name: Impacted earwax, code: H61.21, age: [2, 90], sex: any, mentions: [ear, hearing, audio, vestibul, tympan],
      history: ["The right ear has felt [plugged|full|stopped up] for [a few days|about a week].", "It [began|got worse] after [a bath|a hair wash|the use of a cotton swab].", "There has been no [drainage|discharge] and no real pain.", "Drops from the drugstore [did little|made it feel fuller]."],
      exam: ["[Soft brown|Dark, firm|Honey-colored] wax fills the right canal.", "After warm-water irrigation the drum is [intact and gray|fully seen and normal].", "The left canal is [clear|open, with a trace of wax]."],
      plan: ["Wax was cleared in the office with [immediate|prompt] relief.", "Keep swabs [well|entirely] out of the canals.", "[Mineral|Olive] oil, two drops weekly, may keep it from building up."] }
  - { name: Common cold, code: J00, age: [2, 90], sex: any, mentions: [sinus, nasal, respirat, cough, asthma, lung, infection, immun],
      history: ["[Three|Four|Five] days of runny nose and [sneezing|a scratchy throat].", "[Several|A few] people around {him} have had the same thing.", "No fever has been [measured|noticed].", "{He} is drinking [normally|plenty of fluids]."],
      exam: ["The nasal lining is [pink and swollen|mildly boggy], with clear mucus.", "The throat is [faintly|slightly] red without exudate.", "Both eardrums [look normal|are translucent]."],
      plan: ["This is a viral cold, and [needs no antibiotic|an antibiotic would not help].", "Saline [spray|drops] and warm drinks for comfort.", "Call if it lasts beyond [ten days|two weeks]."] }
  - { name: Stye, code: H00.011, age: [2, 90], sex: any, mentions: [eye, ocular, ophthalm, retin, vision, visual, infection],
      history: ["A tender bump came up on the right upper lid [two|three] days ago.", "It is [sore with blinking|most noticeable on waking].", "Sight is [unchanged|not affected].", "Nothing has been [put on it|tried] so far."],
      exam: ["A [2|3] mm red papule points at the lash line.", "The swelling is [confined to|limited to] the lid margin.", "The conjunctiva is [white|quiet]."],
      plan: ["Warm compresses for [five|ten] minutes, [three|four] times a day.", "Do not [squeeze|pick at] it.", "Return if the whole lid [swells|turns red]."] }
  - { name: Insect bites of the forearm, code: S50.862A, age: [2, 90], sex: any, mentions: [skin, urticar, hives, itch, rash, allerg, lymph],
      history: ["Itchy bumps appeared on the left forearm after an evening [on a porch|at a picnic|near a pond].", "Mosquitoes were [seen|thick] at the time.", "There was no swelling of the lips or [tongue|face].", "A cold cloth [helps briefly|takes the edge off]."],
      exam: ["[Three|Four|Five] pink papules, each with a central point.", "One is [lightly|a little] scratched.", "No [streaking|crust] or spreading warmth."],
      plan: ["[Calamine|Pramoxine] lotion as needed.", "Keep the nails [short|trimmed] until the itch settles.", "[Repellent|Long sleeves] at dusk would prevent more."] }
  - { name: Splinter in a finger, code: S60.451A, age: [3, 90], sex: any, mentions: [hand, finger, wound, carpal],
      history: ["A sliver from a [fence|bench|deck rail] went into the left index finger [yesterday|this morning].", "Part of it [broke off|stayed in] when tweezers were tried.", "It [stings|hurts] only when pressed.", "Tetanus vaccination is [current|up to date]."],
      exam: ["A [4|5|6] mm wood fragment lies just under the skin of the pad.", "There is no [pus|surrounding redness].", "The fingertip is [pink and warm|well perfused]."],
      plan: ["The fragment was lifted out whole with [fine forceps|a needle tip].", "Soap, water and a bandage for [two|three] days.", "Call for [throbbing|swelling] or redness."] }
  - { name: Canker sore, code: K12.0, age: [5, 80], sex: any, mentions: [oral, mouth, ulcer, crohn, lupus, methotrexate, chemo, mucos],
      history: ["A sore spot inside the lower lip has been there [three|four] days.", "It followed [an accidental bite|a slip of the toothbrush].", "[Orange juice|Tomato sauce|Salt] makes it sting.", "There are no sores [elsewhere|anywhere else]."],
      exam: ["One shallow [3|4] mm oval erosion with a red rim.", "The gums and tongue [look healthy|are normal].", "No [tender|enlarged] nodes under the jaw."],
      plan: ["Rinse with [salt water|baking soda in water] after meals.", "It should close within [a week|ten days].", "Recheck if it is still there in [two|three] weeks."] }
  - { name: Common wart, code: B07.8, age: [5, 70], sex: any, mentions: [skin, wart, immun, hand],
      history: ["A rough bump on the back of the right thumb has [slowly grown|been there a couple of months].", "It [catches on pockets|gets picked at].", "It has not [bled|hurt].", "No remedy has been [used|tried] yet."],
      exam: ["A [3|4|5] mm rough papule interrupts the skin lines.", "Pinpoint dark dots [are seen|show] under magnification.", "The nail fold is [spared|not involved]."],
      plan: ["Salicylic acid 17% [nightly|each evening] after a soak.", "File the dead surface [weekly|twice a week] with a board kept for that use.", "Freezing is an option if it [persists|does not shrink]."] }
  - { name: Poison ivy rash, code: L23.7, age: [4, 85], sex: any, mentions: [skin, dermat, rash, eczema, psoria, itch, steroid, corticosteroid],
      history: ["An itchy rash came out on the right wrist [two|three] days after contact with [brush|vines] by a fence.", "It has [stayed in one patch|not spread].", "The face is [spared|not involved].", "The clothes worn that day have been [washed|laundered]."],
      exam: ["[Two|Three] short streaks of tiny blisters on a pink base.", "The patch is about [3|4] cm across.", "No [honey-colored crust|pus]."],
      plan: ["Cool compresses and [calamine|colloidal oatmeal].", "The blister fluid [does not spread it|is not catching].", "Expect it to fade over [one to two weeks|the next ten days]."] }
  - { name: Minor nosebleed, code: R04.0, age: [3, 70], sex: any, mentions: [bleed, nasal, nose, sinus, anticoag, platelet, anemi, hemo, septum],
      history: ["The left nostril bled [once|briefly] [yesterday|two nights ago].", "It stopped within [five|a few] minutes of pinching.", "The indoor air has been [very dry|dry lately].", "There is no bleeding from the gums or [elsewhere|any other place]."],
      exam: ["A small [crust|scab] sits at the front of the septum on the left.", "Nothing is [oozing|bleeding] now.", "The back of the throat is [clean|clear]."],
      plan: ["Saline gel to the nostril [at bedtime|twice a day].", "If it recurs, lean forward and pinch for [ten|a full ten] minutes.", "Cautery is [not needed|unnecessary]."] }
  - { name: Mild sunburn, code: L55.0, age: [4, 80], sex: any, mentions: [skin, photo, lupus, melanom, dermat, rash],
      history: ["The back of the neck burned during [an afternoon outdoors|an outdoor event on a trip].", "Sunscreen was [forgotten|put on only once].", "It [smarts|stings] under a collar.", "No chills or [nausea|vomiting] followed."],
      exam: ["Even, blanching redness [ends at|stops at] the collar line.", "There are no [blisters|open areas].", "The mouth is [moist|well hydrated]."],
      plan: ["Cool cloths and [aloe gel|a plain moisturizer].", "Some peeling is [likely|to be expected].", "Use SPF [30|50] and a brimmed hat."] }
  - { name: Viral pink eye, code: B30.9, age: [2, 85], sex: any, mentions: [eye, ocular, conjunctiv, ophthalm, retin, vision, infection],
      history: ["The left eye has been pink and watery for [two|three] days.", "The lashes were [a little stuck|lightly crusted] on waking.", "There is no pain or [dislike of light|blurring].", "[A relative|A recent visitor] had the same."],
      exam: ["[Mild|Diffuse] redness of the left conjunctiva with watery discharge.", "The cornea is [clear|bright].", "Pupils are equal and [reactive|brisk]."],
      plan: ["[Artificial tears|Cool compresses] for comfort.", "Wash hands often and do not share [towels|pillows].", "Be seen the same day for pain or [a change in sight|thick discharge]."] }
  - { name: Swimmer's ear, code: H60.332, age: [5, 70], sex: any, mentions: [ear, hearing, otitis, vestibul, infection, antibiotic],
      history: ["The left ear has [itched and then ached|been sore] for [two|three] days.", "Water was trapped in it after [a pool visit|a long bath].", "Lying on that side is [uncomfortable|tender].", "No fever [is reported|at any point]."],
      exam: ["Tugging the left pinna [hurts|is uncomfortable].", "The canal is [pink and slightly narrowed|mildly swollen], with an intact drum.", "The mastoid is [not tender|normal]."],
      plan: ["Acetic acid ear drops [three|four] times daily for a week.", "Keep the ear dry [meanwhile|until it settles].", "Call if no better in [two|three] days."] }
  - { name: Scraped elbow, code: S50.311A, age: [2, 85], sex: any, mentions: [wound, elbow, skin],
      history: ["{He} grazed the right elbow against [a brick wall|a rough post] [yesterday|this morning].", "It was rinsed [at once|under the tap].", "It oozed [briefly|for a few minutes].", "The tetanus record was [checked and is current|reviewed; no dose is due]."],
      exam: ["A [1|2] cm superficial abrasion, free of grit.", "The elbow bends and straightens [fully|freely].", "No tenderness over [the bone|the olecranon]."],
      plan: ["Cleaned and covered with [petrolatum and gauze|a nonstick dressing].", "Change the dressing [daily|after bathing].", "No return visit is [needed|planned] for this."] }
  - { name: Heat rash, code: L74.0, age: [2, 70], sex: any, mentions: [skin, rash, dermat, sweat, hyperhidr, itch],
      history: ["A prickly rash came up on the upper back after [a day in heavy clothing|a night in an overheated room].", "It [fades|eases] in cool air.", "No new soap or [detergent|lotion] has been used.", "{He} [feels|seems] well otherwise."],
      exam: ["[Fine|Pinhead] red papules lie between the shoulder blades.", "They [blanch|fade with pressure], and none holds pus.", "The [palms|face] and limbs are clear."],
      plan: ["Loose [cotton|light] clothing.", "Avoid [thick ointments|greasy creams] on the area.", "It should clear in [a few days|under a week]."] }
  - { name: Viral sore throat, code: J02.9, age: [3, 80], sex: any, mentions: [throat, tonsil, pharyn, strep, infection, swallow],
      history: ["The throat has been [sore|scratchy] for [two|three] days.", "It is worst [in the morning|on first waking].", "There is a [slight|mild] sniffle with it.", "Liquids go down [easily|without trouble]."],
      exam: ["The pharynx is [mildly|lightly] injected, with no exudate.", "The uvula is [midline|central].", "The neck is supple, without [tender|large] nodes."],
      plan: ["The picture is viral, so no [swab|antibiotic] is called for.", "[Cold drinks|Warm liquids] for comfort.", "Return for drooling, a muffled voice or [high fever|neck swelling]."] }
  - { name: Chapped lips, code: K13.0, age: [3, 90], sex: any, mentions: [lip, skin, dermat, sjogren, retinoid],
      history: ["The lips have been dry and [peeling|cracked] for [a week|two weeks].", "{He} licks them [often|without noticing].", "A [mint|cinnamon] balm seemed to sting.", "There were no [blisters|sores] beforehand."],
      exam: ["[Fine|Light] scaling of both lips.", "One shallow split in the [middle|center] of the lower lip.", "The corners of the mouth are [intact|clear]."],
      plan: ["Plain petrolatum [several times a day|after meals and at night].", "Stop [flavored|scented] balms.", "Recheck any spot that [does not heal|stays rough]."] }
  - { name: Bee sting, code: T63.441A, age: [3, 85], sex: any, mentions: [allerg, anaphyla, venom, hives, urticar, lymph],
      history: ["A bee stung the left upper arm [yesterday|last evening] near [a flower bed|a trash can].", "The stinger was [scraped|flicked] out.", "There were no hives, and no tightness of the [throat|chest].", "Today it [mostly itches|itches more than it hurts]."],
      exam: ["A [3|4] cm pink, slightly raised area surrounds the puncture.", "No stinger [remains|is left].", "The lips and tongue are [normal|not swollen]."],
      plan: ["This is an ordinary local reaction; [ice|a cold pack] will help.", "The edge was [marked|outlined] in pen.", "Call if it is still growing after [two|three] days."] }
  - { name: Molluscum contagiosum, code: B08.1, age: [2, 12], sex: any, mentions: [skin, dermat, eczema, immun, infection],
      history: ["A parent noticed small bumps on {his} side [a few weeks|about a month] ago.", "[Two|A few] more have appeared since.", "They [seldom|do not] itch.", "A [cousin|classmate] has similar ones."],
      exam: ["[Five|Six|Eight] pearly, dimpled papules on the right flank.", "None is [inflamed|scratched open].", "The face is [clear|spared]."],
      plan: ["They clear by themselves, though it [takes months|can be slow].", "Use a separate [towel|washcloth].", "No need to stay out of [school or day care|group activities]."] }
  - { name: Head lice, code: B85.0, age: [3, 14], sex: any, mentions: [scalp, itch, hair],
      history: ["A notice about lice came from {his} [class|play group].", "{He} has been scratching [behind the ears|at the nape].", "A parent found [one insect|a few nits] on combing.", "Nothing has been [applied|used] yet."],
      exam: ["Nits are fixed [close to|within a few millimeters of] the scalp.", "[One live louse was|Two live lice were] combed out.", "The scalp is [unbroken|not crusted]."],
      plan: ["Permethrin 1% rinse now and again [on day nine|in nine days].", "Wet-comb every [two|three] days.", "Wash pillowcases and [hats|brushes] in hot water."] }
  - { name: Mild acne, code: L70.0, age: [12, 30], sex: any, mentions: [acne, skin, dermat, androgen, hidraden, testosterone, polycystic],
      history: ["Pimples on the [forehead|forehead and nose] have come and gone for some months.", "{He} has been using [a gritty scrub|bar soap].", "None has been [deep|painful].", "The chest and back are [clear|not affected]."],
      exam: ["Scattered comedones with [three|four|a few] small papules.", "No [nodules|cysts].", "No [scarring|pitting]."],
      plan: ["Benzoyl peroxide [2.5%|4%] wash once daily.", "It can bleach [towels|pillowcases].", "Allow [two|two or three] months to judge it."] }
  - { name: Athlete's foot, code: B35.3, age: [13, 90], sex: any, mentions: [foot, feet, toe, fung, skin, infection, ulcer, lymph],
      history: ["Itching between the outer toes of the left foot for [two|three] weeks.", "It is worse after a day in [closed shoes|boots].", "Powder [has not cleared it|helped a little].", "The other foot is [fine|not itchy]."],
      exam: ["White, [softened|peeling] skin in the fourth web space.", "The nails are [clear|normal].", "No redness [spreads onto|reaches] the top of the foot."],
      plan: ["[Terbinafine|Clotrimazole] cream twice daily until a week after it clears.", "Dry [carefully|well] between the toes.", "Change socks [daily|when damp]."] }
  - { name: Dandruff, code: L21.0, age: [14, 90], sex: any, mentions: [scalp, psoria, dermat, skin, hair],
      history: ["Flakes on the [collar|shoulders] for [a month or two|several weeks].", "The scalp itches [mildly|now and then].", "A change of shampoo [made no difference|did not help].", "No hair has been [shed in patches|coming out]."],
      exam: ["Fine, [greasy|loose] scale over the crown.", "No thick [plaques|patches].", "The eyebrows are [clear|free of scale]."],
      plan: ["[Selenium sulfide|Zinc pyrithione] shampoo [twice|three times] a week.", "Leave it on [five|three to five] minutes before rinsing.", "Drop to weekly once it is [controlled|better]."] }
  - { name: Irritated skin tag, code: L91.8, age: [30, 90], sex: any, mentions: [skin, lesion, anticoag, bleed],
      history: ["A small flap of skin on the neck [catches on|is rubbed by] [collars|a chain].", "It has been there for [years|a long time].", "It became sore [last week|a few days ago].", "Its size and color [have not changed|are as ever]."],
      exam: ["A soft [2|3] mm stalked papule on the left side of the neck.", "Its base is [slightly|faintly] pink.", "No [irregular pigment|firmness]."],
      plan: ["Snipped after cleaning, with {his} [consent|agreement].", "A [spot|small] bandage until tomorrow.", "Others need [no treatment|nothing] unless they snag."] }
  - { name: Seborrheic keratosis, code: L82.1, age: [45, 90], sex: any, mentions: [skin, lesion, melanom, dermat],
      history: ["{He} would like a brown spot on the [back|upper back] looked at.", "It was [noticed in a mirror|felt while drying off].", "It [does not|has never been known to] bleed.", "It itches [rarely|once in a while]."],
      exam: ["A waxy, stuck-on [6|8|9] mm tan plaque.", "Dermoscopy shows [milia-like cysts|comedo-like openings] and a sharp border.", "The skin around it is [normal|unremarkable]."],
      plan: ["It is harmless, and {he} was [told so|reassured].", "No removal is [needed|wanted].", "Show us any spot that [changes quickly|bleeds]."] }
  - { name: Dry skin of the shins, code: L85.3, age: [35, 90], sex: any, mentions: [skin, itch, dermat, venous, vein, ulcer, prurit, arter],
      history: ["Both shins have been [itchy|flaky and itchy] for [a few|several] weeks.", "{He} likes [long, hot showers|very hot baths].", "A [scented|deodorant] soap is in use.", "Lotion [helps for an hour or two|soothes it briefly]."],
      exam: ["Fine [white|powdery] scale over both shins.", "No [weeping|open cracks].", "The trunk is [clear|spared]."],
      plan: ["Shorter, [lukewarm|cooler] washes.", "A thick [fragrance-free|plain] cream on damp skin.", "Switch to a [mild|soap-free] cleanser."] }
  - { name: Subconjunctival hemorrhage, code: H11.32, age: [25, 90], sex: any, mentions: [eye, ocular, bleed, hemorrh, anticoag, retin, platelet, vision],
      history: ["A bright red patch appeared in the left eye [yesterday|this morning].", "It followed a [hard sneeze|bout of sneezing].", "It is [painless|not sore], and sight is as usual.", "Nothing [struck|got into] the eye."],
      exam: ["A flat, sharply edged patch of blood on the [outer|inner] white of the eye.", "The cornea and anterior chamber are [clear|normal].", "Eye movements are [full|complete]."],
      plan: ["It will [fade|turn yellow and clear] in about two weeks.", "No [drops are|treatment is] needed.", "Let us know if it [keeps happening|recurs]."] }
  - { name: Small kitchen burn, code: T22.111A, age: [16, 85], sex: any, mentions: [burn, wound, skin],
      history: ["The right forearm touched [a hot pan|an oven rack|a kettle] [last night|yesterday].", "It was cooled under [running water|the tap].", "The sting has [mostly gone|eased].", "Nothing else was [put on it|applied]."],
      exam: ["A [2|3] cm red stripe that blanches.", "No [blister|break in the surface].", "Feeling over it is [intact|normal]."],
      plan: ["[Petrolatum|Aloe gel] twice a day.", "Shade it from the sun while it [heals|fades].", "Call if it [blisters|weeps]."] }
  - { name: Hangnail with irritation, code: L60.8, age: [12, 90], sex: any, mentions: [nail, hand, finger, infection, psoria],
      history: ["{He} [pulled|bit] a hangnail on the right ring finger [two|three] days ago.", "The edge has been [tender|sore] since.", "Nothing has [drained|come out].", "The hands are [often wet|washed often]."],
      exam: ["A [tiny|2 mm] tear at the side of the nail, with a pink rim.", "No [collection|fluctuance].", "The pad is [soft|not tender]."],
      plan: ["Warm soaks [two|three] times a day.", "Clip hangnails [instead of tearing them|cleanly].", "Return if a [yellow|white] pocket forms."] }
  - { name: Tired eyes from screen use, code: H53.143, age: [14, 75], sex: any, mentions: [eye, vision, visual, ocular, headache, migraine, retin, optic, myasthen],
      history: ["The eyes feel [tired|gritty] after long spells at a [screen|tablet].", "It is gone [by morning|after a break].", "There is no [doubling|double vision].", "The screen [faces a window|is set very bright]."],
      exam: ["Both eyes are [white and quiet|free of redness].", "The lids close [fully|completely].", "Pupils and eye movements are [normal|unremarkable]."],
      plan: ["Look into the distance every [twenty|twenty or thirty] minutes.", "[Lubricating drops|Artificial tears] as needed.", "A routine refraction is [reasonable|suggested] if it continues."] }
  - { name: Cold sore, code: B00.1, age: [14, 80], sex: any, mentions: [herpes, viral, infection, immun, zoster, oral],
      history: ["Tingling on the upper lip was followed by blisters [four|five] days ago.", "{He} gets one every [year or two|few years].", "[Sun|Wind] seems to set it off.", "The eyes are [not involved|comfortable]."],
      exam: ["A [4|5] mm crusted cluster at the border of the lip.", "No sores inside the [mouth|cheeks].", "It is [already drying|dry]."],
      plan: ["It is healing, and tablets would add [little|nothing] now.", "Do not share [cups|lip balm] until it is gone.", "Use a lip balm with [sunscreen|SPF]."] }
  - { name: Friction blister of the heel, code: S90.821A, age: [10, 60], sex: any, mentions: [foot, feet, heel, ulcer, wound, diabet, neuropath, arter, wheelchair, amput],
      history: ["New [shoes|boots] rubbed the right heel [two|three] days ago.", "A blister [rose|formed] that evening.", "It has not [burst|opened].", "The old pair is [comfortable|back in use]."],
      exam: ["A [1|1.5] cm blister with clear fluid.", "Its roof is [intact|whole].", "No [redness|warmth] around it."],
      plan: ["Leave the roof [on|alone].", "A [hydrocolloid|padded] dressing was applied.", "Break the new pair in [gradually|a little at a time]."] }
  - { name: Shaving bumps, code: L73.1, age: [17, 65], sex: male, mentions: [skin, follic, hidraden, dermat],
      history: ["Bumps come up under the jaw [a day|a day or two] after shaving.", "He uses a [multi-blade|five-blade] razor against the grain.", "They [itch|sting] a little.", "They settle when he [skips a week|lets the beard grow]."],
      exam: ["[Several|A dozen] small papules on the front of the neck.", "[Some|A few] hold a curled hair.", "No [abscess|thick scars]."],
      plan: ["Use [clippers|a single blade], with the grain.", "Soften the beard first with [warm water|a warm towel].", "Do not [pluck|dig out] the hairs."] }
  - { name: Earring dermatitis, code: L23.0, age: [12, 80], sex: female, mentions: [nickel, metal, allerg, dermat, skin, implant],
      history: ["Both earlobes have [itched|been itchy and flaky] since she wore new [costume|plated] earrings.", "It began within [two|three] days.", "Gold studs [never did this|cause no trouble].", "She took the new pair out [yesterday|last night]."],
      exam: ["Pink, [scaly|dry] patches surround both piercings.", "No [pus|drainage].", "The cartilage is [not involved|normal]."],
      plan: ["Stop wearing [that pair|those earrings].", "[Petrolatum|A bland ointment] twice daily.", "Choose [titanium|solid gold] posts."] }
  - { name: Brief hiccups, code: R06.6, age: [18, 85], sex: any, mentions: [reflux, esophag, gastr, diaphragm, stroke, neuro],
      history: ["Hiccups went on for [two|three] hours [yesterday|the other evening].", "They began after [a fizzy drink|a hurried, spicy meal].", "They stopped [by themselves|after sips of ice water].", "{He} wanted to be sure it [meant nothing|was harmless]."],
      exam: ["No hiccups [during the visit|now].", "The abdomen is soft and [not tender|quiet].", "The throat and ear canals are [normal|clear]."],
      plan: ["A short bout needs no [tests|work-up].", "Take carbonated drinks [slowly|in small sips].", "Call if one ever lasts [two days|more than 48 hours]."] }
  - { name: Eyelid twitch, code: R25.3, age: [18, 70], sex: any, mentions: [eye, spasm, dystoni, neuro, seizure, botul, sclerosis, caffeine],
      history: ["The right lower lid has [fluttered|flickered] on and off for [four|five] days.", "Each spell lasts [seconds|under a minute].", "{He} has had more [coffee|strong tea] than usual.", "The eye never [closes|shuts] with it."],
      exam: ["A [faint|fine] ripple of the lid was seen once.", "The rest of the face is [still|not involved].", "The eye itself is [quiet|white]."],
      plan: ["This is benign and [passes|settles] by itself.", "Cut back on caffeine for [a week|a while].", "Return if it spreads to the [cheek|mouth]."] }
  - { name: Paper cut, code: S61.210A, age: [16, 85], sex: any, mentions: [wound, hand, finger],
      history: ["The edge of a [carton|file folder] cut the right index finger [yesterday|two days ago].", "It keeps [reopening|catching].", "Bleeding stopped [quickly|with a tissue].", "No tetanus booster is [due|needed by the record]."],
      exam: ["A clean, shallow [6|8] mm slit.", "The finger bends [fully|normally] and feels normal.", "The edges [lie together|are not gaping]."],
      plan: ["Washed and closed with [an adhesive strip|a skin strip].", "Keep it dry for [a day|two days].", "Let the strip [come off by itself|lift on its own]."] }
  - { name: Cherry angiomas, code: D18.01, age: [35, 90], sex: any, mentions: [skin, angiom, vascular, lesion, telangiect],
      history: ["{He} asks about [a few|several] red dots on the trunk.", "They have [come slowly|gathered] over some years.", "They neither itch nor [bleed|hurt].", "A parent had [the same|similar ones]."],
      exam: ["[Four|Six|Seven] smooth, bright red papules of 1 to 3 mm.", "All are [alike|uniform] and sharply outlined.", "None on the [lips|lips or tongue]."],
      plan: ["These are [harmless|a benign finding].", "More may [appear|come] with time.", "No [follow-up|treatment] is needed."] }
  - { name: Bitten cheek, code: S00.512A, age: [6, 90], sex: any, mentions: [oral, mouth, seizure, epilep, jaw, dental],
      history: ["{He} bit the inside of the left cheek [at dinner|while chewing gum] [two|three] days ago.", "The swollen spot keeps getting [in the way|caught again].", "It bled [only for a moment|very little].", "No tooth feels [sharp|chipped]."],
      exam: ["A [4|5] mm pale, healing patch at the bite line.", "It is [soft|not firm] to the touch.", "The nearby teeth are [smooth|intact]."],
      plan: ["Chew on the other side for [a few days|now].", "Rinse with [warm salt water|saline].", "Recheck if it has not healed in [two|three] weeks."] }
  - { name: Keratosis pilaris, code: L85.8, age: [4, 35], sex: any, mentions: [skin, dermat, eczema, atopic, rash],
      history: ["The backs of the upper arms have felt [rough|like sandpaper] for [a long while|over a year].", "It is more obvious in [dry|cold] weather.", "It [hardly|does not] itch.", "Scrubbing [makes it redder|has not helped]."],
      exam: ["Tiny [rough|horny] plugs at the hair follicles of both arms.", "There is [little|minimal] redness.", "The elbow creases are [clear|smooth]."],
      plan: ["A harmless trait that often [fades|improves] with age.", "Moisturize [daily|after bathing].", "Avoid [scrubs|picking]."] }
  - { name: Bruised thumbnail, code: S60.111A, age: [6, 85], sex: any, mentions: [nail, hand, thumb, bleed, bruis, fracture],
      history: ["The right thumb was pinched in a [drawer|cupboard door] [two|three] days ago.", "It throbbed [that night|for some hours] and has eased.", "A dark spot has [appeared|formed] under the nail.", "Ice was [used|applied] at the time."],
      exam: ["Blood lies under about a [fifth|tenth] of the nail.", "The nail is [firmly attached|intact].", "The tip moves fully, with no [bony tenderness|deformity]."],
      plan: ["It does not need [draining|to be drained].", "The mark will grow out over [some|a few] months.", "Return if the pain [builds again|comes back]."] }
  - { name: Irritant rash under a watchband, code: L24.9, age: [16, 88], sex: any, mentions: [skin, dermat, rash, eczema, psoria],
      history: ["The skin under {his} [watch|wristband] has been red for [a week|ten days].", "The band stays on [in the shower|during hand washing].", "It [burns slightly|is a little itchy].", "The strap is [silicone|rubber]."],
      exam: ["A band of [dull|mild] redness circles the left wrist.", "No [blisters|oozing].", "The other wrist is [normal|clear]."],
      plan: ["Leave the band off for [a week|several days].", "Afterward, rinse and dry beneath it [daily|after washing].", "A [barrier|bland] cream at night."] }
  - { name: Small epidermoid cyst, code: L72.0, age: [20, 85], sex: any, mentions: [cyst, skin, mass, nodul, hidraden, polyposis],
      history: ["A [pea-sized|small] lump behind the right shoulder has been there [a year or more|for years].", "It has [not grown|stayed the same].", "It has never [drained|been inflamed].", "{He} [wonders|asks] whether it must come out."],
      exam: ["A mobile [7|8|9] mm nodule in the skin, with a central pore.", "It is not [tender|warm].", "The surface is [of normal color|not red]."],
      plan: ["It can be [left alone|watched].", "Squeezing would [inflame|irritate] it.", "Excision is available if it [becomes a nuisance|enlarges]."] }
  - { name: Brittle nails, code: L60.3, age: [35, 90], sex: any, mentions: [nail, psoria, iron, thyroid, anemi],
      history: ["The fingernails have been [splitting|peeling] at the tips for [a few|some] months.", "{His} hands are in [water|soapy water] a good deal.", "The toenails are [unaffected|normal].", "They do not [hurt|lift]."],
      exam: ["Thin layers peel from the free edge of [several|four] nails.", "No pits or [thickening|discoloration].", "The cuticles are [intact|healthy]."],
      plan: ["Wear [gloves|lined gloves] for wet tasks.", "Rub in [petrolatum|hand cream] at night.", "Keep them [short|filed short]."] }
  - { name: Speck in the eye, code: T15.11XA, age: [8, 85], sex: any, mentions: [eye, ocular, cornea, vision, retin, conjunctiv],
      history: ["Something blew into the right eye [this morning|an hour or two ago].", "It [scratches|feels gritty] with each blink.", "No tools or [chemicals|metal] were involved.", "Rinsing did not [shift|clear] it."],
      exam: ["A fleck of [plant matter|dust] lay under the upper lid.", "Fluorescein shows no [scratch|uptake].", "Acuity is at {his} [usual level|baseline]."],
      plan: ["Removed with a moist swab, with [instant|full] relief.", "[Artificial tears|Lubricating drops] for a day.", "Call if it is [sore|red] tomorrow."] }
  - { name: Ear pressure after a change of altitude, code: H69.93, age: [8, 80], sex: any, mentions: [ear, hearing, vestibul, sinus, eustach, dizz, hyperbaric],
      history: ["Both ears have been [popping|crackling] since a [flight|trip through the mountains].", "Yawning clears them [for a moment|briefly].", "There is no [pain|ache] or drainage.", "It is [already|slowly] improving."],
      exam: ["Both drums are [slightly|mildly] drawn in.", "No fluid is [seen|visible] behind them.", "The canals are [dry|clean]."],
      plan: ["Swallowing and [gentle ear popping|chewing] will help.", "Saline nasal spray [twice a day|as needed].", "Recheck if it lasts [a month|beyond three weeks]."] }
  - { name: Corn on a toe, code: L84, age: [25, 75], sex: any, mentions: [foot, feet, toe, ulcer, diabet, neuropath, arter, amput],
      history: ["A hard spot on the left little toe has been [sore|tender] in [dress|narrow] shoes.", "It has built up over [months|a season].", "It does not hurt [in slippers|in wide shoes].", "{He} has not [cut at|pared] it."],
      exam: ["A [4|5] mm plug of thick skin over the outer side of the toe.", "The skin beneath is [sound|intact].", "No [redness|drainage]."],
      plan: ["Pared [painlessly|without bleeding].", "A [silicone sleeve|felt pad] will spread the pressure.", "Shoes need a [wider|roomier] toe box."] }
  - { name: Hoarseness after voice strain, code: R49.0, age: [12, 75], sex: any, mentions: [voice, speech, laryn, hoars, thyroid, reflux, aort, swallow],
      history: ["{His} voice has been [husky|raspy] since [cheering at a game|talking over loud music] [two|three] days ago.", "It is [a bit|somewhat] better each day.", "Swallowing is [normal|painless].", "It was [normal|clear] before that."],
      exam: ["The voice is [mildly|slightly] rough, without stridor.", "The throat [looks normal|is not red].", "No lump is felt in the [neck|front of the neck]."],
      plan: ["Rest the voice, and avoid [whispering|throat clearing].", "[Steam|Humidified air] may soothe it.", "It needs a look if it lasts [three|four] weeks."] }
  - { name: Tick found before it attached, code: Z71.1, age: [2, 85], sex: any, mentions: [lyme, tick],
      history: ["A tick was found [crawling on|on the sleeve over] {his} arm [yesterday|two days ago].", "It was flat and [brushed off easily|had not bitten].", "It was brought in [a jar|a sealed bag].", "There has been no [rash|fever]."],
      exam: ["The specimen is an unfed [dog|wood] tick.", "No bite mark is [found|seen].", "The scalp and skin folds were [checked and are clear|searched, with no others found]."],
      plan: ["No [preventive dose|treatment] is needed.", "Check the skin after time near [tall grass|woods].", "How to remove one with tweezers was [shown|explained]."] }
panels:
  - { title: Basic metabolic panel, age: [18, 90], mentions: [creatinine, kidney, renal, egfr, glucose, potassium, diabet, sodium, bicarbonate, hypercapn, electrolyte, dialysis],
      tests: [{ code: 2951-2, name: Sodium, unit: mmol/L, range: [136, 144], step: 1 }, { code: 2823-3, name: Potassium, unit: mmol/L, range: [3.7, 4.9], step: 0.1 }, { code: 2075-0, name: Chloride, unit: mmol/L, range: [100, 106], step: 1 }, { code: 2028-9, name: Carbon dioxide, unit: mmol/L, range: [23, 28], step: 1 }, { code: 3094-0, name: Urea nitrogen, unit: mg/dL, range: [9, 19], step: 1 }, { code: 2160-0, name: Creatinine, unit: mg/dL, range: [0.65, 0.98], step: 0.01 }, { code: 2345-7, name: Glucose, unit: mg/dL, range: [76, 98], step: 1 }] }
  - { title: Blood count, age: [12, 90], mentions: [hemoglobin, anemi, platelet, neutro, leuk, cytopeni, hematocrit, transfus, sickle, chemo, myelo, iron],
      tests: [{ code: 6690-2, name: White cells, unit: 10*3/uL, range: [4.8, 9.6], step: 0.1 }, { code: 718-7, name: Hemoglobin, unit: g/dL, range: [13.6, 15], step: 0.1 }, { code: 787-2, name: Mean cell volume, unit: fL, range: [83, 95], step: 1 }, { code: 788-0, name: Red cell distribution width, unit: "%", range: [11.9, 14.1], step: 0.1 }, { code: 777-3, name: Platelets, unit: 10*3/uL, range: [175, 370], step: 1 }] }
  - { title: Hepatic function panel, age: [18, 90], mentions: [liver, hepat, bilirubin, albumin, transaminase, aminotransferase, cirrho, alkaline, alcohol, biliary],
      tests: [{ code: 1742-6, name: ALT, unit: U/L, range: [11, 32], step: 1 }, { code: 1920-8, name: AST, unit: U/L, range: [13, 32], step: 1 }, { code: 6768-6, name: Alkaline phosphatase, unit: U/L, range: [48, 108], step: 1 }, { code: 1975-2, name: Total bilirubin, unit: mg/dL, range: [0.3, 1], step: 0.1 }, { code: 1751-7, name: Albumin, unit: g/dL, range: [3.9, 4.8], step: 0.1 }] }
  - { title: Lipid screen, age: [20, 85], mentions: [lipid, ldl, cholesterol, statin, triglycer, atheroscler, coronary],
      tests: [{ code: 18262-6, name: Direct LDL cholesterol, unit: mg/dL, range: [66, 99], step: 1 }, { code: 2085-9, name: HDL cholesterol, unit: mg/dL, range: [50, 72], step: 1 }, { code: 2571-8, name: Triglycerides, unit: mg/dL, range: [62, 145], step: 1 }] }
  - { title: Thyroid screen, age: [6, 90], mentions: [thyro, tsh, hypothyroid, graves, pituitar],
      tests: [{ code: 3016-3, name: TSH, unit: mIU/L, range: [0.8, 3.8], step: 0.01 }, { code: 3024-7, name: Free T4, unit: ng/dL, range: [0.9, 1.5], step: 0.1 }] }
  - { title: Iron studies, age: [2, 90], mentions: [iron, ferritin, anemi, transferrin, transfus, sickle, restless],
      tests: [{ code: 2498-4, name: Iron, unit: ug/dL, range: [75, 125], step: 1 }, { code: 2500-7, name: Iron binding capacity, unit: ug/dL, range: [280, 360], step: 1 }, { code: 2276-4, name: Ferritin, unit: ng/mL, range: [45, 135], step: 1 }] }
  - { title: Vitamin levels, age: [2, 90], mentions: [vitamin, b12, folate, nutrition, malabsor, osteopor, bariatric],
      tests: [{ code: 2132-9, name: Vitamin B12, unit: pg/mL, range: [380, 840], step: 1 }, { code: 2284-8, name: Folate, unit: ng/mL, range: [7, 18], step: 0.1 }, { code: 62292-8, name: 25-hydroxyvitamin D, unit: ng/mL, range: [32, 58], step: 1 }] }
  - { title: Mineral panel, age: [18, 90], mentions: [calcium, calcemi, hypocalc, hypercalc, magnesium, phosph, parathyroid, kidney, renal, electrolyte],
      tests: [{ code: 17861-6, name: Calcium, unit: mg/dL, range: [8.9, 10], step: 0.1 }, { code: 19123-9, name: Magnesium, unit: mg/dL, range: [1.8, 2.3], step: 0.1 }, { code: 2777-1, name: Phosphorus, unit: mg/dL, range: [2.8, 4.3], step: 0.1 }] }
messages:
  - { title: Portal access note, age: [18, 90], text: "{name} was locked out of the portal after [three|several] wrong passwords. Identity was confirmed with two identifiers, and a reset link was sent to the address on file. {He} signed in while still on the line. [Text|Email] alerts for new messages were switched on at {his} request." }
  - { title: Rescheduling note, age: [2, 90], text: "The office called to move a routine appointment because the clinician will be [at a conference|covering the hospital|on leave] that day. [Two|Three] other times were offered, and a [morning|late afternoon] slot was chosen. The old booking was released and a new reminder has been set. Nothing else was discussed." }
  - { title: Influenza vaccine visit, age: [9, 90], text: "{name} came for the inactivated influenza vaccine. The screening questions were answered and the information statement was handed over. The dose went into the [left|right] deltoid, and {he} was watched for [ten|fifteen] minutes with no reaction. The lot number was scanned and the dose reported to the state registry." }
  - { title: Tetanus booster visit, age: [19, 90], text: "The registry showed that a routine tetanus and diphtheria booster was due. {name} agreed, and it was given in the [left|right] upper arm by the [nurse|medical assistant]. {He} was told that the arm may ache for a day or two. An updated vaccine record was [printed|posted to the portal]." }
  - { title: Records request, age: [18, 90], text: "{name} asked for a copy of {his} [vaccine record|visit summaries] for {his} own files. A signed request was received at the desk and checked against photo identification. The copy will be ready in [three|five] business days. {He} prefers [paper|a portal download], and was told that we will send word when it is ready." }
  - { title: Contact details update, age: [18, 90], text: "{name} gave a new [mobile number|email address] at the desk. The old one was removed from the registration screen, and a test message [arrived|went through] while {he} waited. {He} allows appointment details to be left on voicemail, but would like anything else to be said in person or sent by portal." }
  - { title: Privacy notice acknowledgment, age: [18, 90], text: "The yearly notice of privacy practices was offered to {name}, who [took a paper copy|chose to read it online] and signed the acknowledgment on the tablet. {He} asked who can see portal messages, and was told that the care team and its covering staff can. No restriction was requested. The form is filed under registration." }
  - { title: Lost property call, age: [18, 90], text: "{name} rang about [an umbrella|a gray scarf|a water bottle] left in the waiting room. It was found [under a chair|by the check-in desk] and has been labeled and put in the reception cupboard. {He} will collect it when next in the building. Unclaimed items are kept for [sixty|ninety] days, as was explained." }
  - { title: Reminder preferences, age: [18, 90], text: "{name} wrote that each appointment brings a call, a text and an email, and that one would do. The settings were changed to [text|email] only, [two|three] days ahead. {He} was told that other departments keep their own settings and may have to be asked separately. {He} [thanked us|had no other requests]." }
  - { title: Duplicate letter query, age: [18, 90], text: "{name} received two copies of the same appointment letter and asked whether there were two bookings. The schedule shows only one. The second letter was [printed when the room was changed|sent by a mailing error]. We apologized for the confusion, and the time on the letter was [confirmed|read back] as correct." }
  - { title: Office closure notice, age: [2, 90], text: "A notice went to all patients of the practice that the office will close for [an afternoon of staff training|a day of electrical work]. Calls will pass to the answering service, and the clinician on call can be reached as usual. Portal messages sent that day will be read the next business morning. No booking of this patient is affected." }
  - { title: School form, age: [5, 17], text: "A parent dropped off the school's yearly [emergency contact|vaccine] form for {name}. The office section was filled in from the chart, stamped and signed. A copy was scanned, and the original is [at the front desk|in the outgoing mail]. The parent was told that the top half still needs a guardian's signature before it goes back." }
  - { title: Proxy portal access, age: [2, 11], text: "A parent asked for portal access to {name}'s chart. Identification was checked and the proxy form was signed [at the desk|electronically]. The account was linked the same day, and the parent was shown where to find [vaccine records|visit summaries]. It was explained that the view changes automatically when a child reaches adolescence." }
  - { title: Attendance note for school, age: [5, 17], text: "A parent called for a note confirming that {name} was at this office on the [morning|afternoon] of the last appointment. A standard letter was prepared, giving the time of arrival and departure and no medical details. With the parent's permission it was [faxed to the attendance office|posted to the portal for printing]." }
  - { title: Vaccine record for a program, age: [2, 17], text: "A [day camp|community program] has asked for {name}'s vaccine record. A parent signed the release, and the registry printout was compared with our chart; the two agree. It was sent by [fax|secure email], and receipt was confirmed. The parent kept a spare copy in case another program asks for one." }
  - { title: Guardian contact check, age: [2, 17], text: "Registration reviewed the contacts listed for {name}. One [work|daytime] number had two digits reversed and was corrected. The order in which guardians should be called was confirmed. The yearly consent to treat was signed [on the tablet|on paper] and filed. Reminders will go on being sent by text to the first number." }
  - { title: Name spelling query, age: [2, 90], text: "A mailing label for {name} was reported to have [a stray initial|a missing letter]. The registration screen and the plan's card were compared, and both are right. The fault was in the mailing vendor's list, which has been [corrected|sent a correction]. No clinical document was affected, and no second chart exists under the other spelling." }
  - { title: Insurance card scan, age: [2, 90], text: "The image of the insurance card on file for {name} was too [dark|blurred] to read. Both sides were scanned again at the desk, and the old image was retired. The numbers match what registration already held, so nothing was changed. The card was [handed back|returned] as soon as the new images had been checked." }
  - { title: Survey follow-up, age: [18, 90], text: "{name} returned the visit survey and remarked that the waiting room was [cold|noisy] but the staff were [kind|quick]. The practice manager rang to say thank you and to explain that [facilities staff have been told|the matter is on the next staff meeting's agenda]. {He} did not wish to make a formal complaint. No further action is needed." }
  - { title: Suite change notice, age: [2, 90], text: "A letter was sent to say that check-in is moving to the [second|third] floor of the same building while the reception area is [repainted|recarpeted]. Telephone and fax numbers stay the same. Signs will be posted in the lobby. Appointments already made for {name} keep their times, and nothing needs to be done in reply." }
  - { title: Preferred pharmacy update, age: [18, 90], text: "{name} let us know that the pharmacy on file has a new [fax|telephone] number after a remodel. The directory entry was checked with the store and corrected. It is the same branch, so nothing has to be transferred. A duplicate listing for it was [removed|marked inactive] to keep staff from choosing the wrong one." }
  - { title: Video visit test, age: [18, 90], text: "Staff ran a practice video call with {name} in case a remote visit is ever wanted. The camera worked at once; the microphone needed [a browser permission|to be unmuted in the settings]. {He} was shown the virtual waiting room and the chat box. The test took about [five|ten] minutes, and no clinical matters were raised." }
  - { title: Health information exchange consent, age: [18, 90], text: "{name} asked what the regional health information exchange is, having seen it on a form. Staff explained that it lets treating clinicians elsewhere view records, and that {he} may opt out at any time. {He} chose to [stay in|remain enrolled]. The choice was recorded, and a leaflet was [mailed|handed over]." }
  - { title: Returned call, age: [18, 90], text: "{name} saw a missed call from this number and rang back. The log shows that it was the automated [reminder|survey] line, and that no member of staff had been trying to reach {him}. {He} was [relieved|glad] to hear it. We suggested saving the number under the practice's name so that it is recognized next time." }
  - { title: Wait list note, age: [2, 90], text: "{name} was put on the list for an earlier routine appointment should one open. [Mornings|Afternoons] are preferred, on any day but [Monday|Friday]. Offers go out by text and are held for [one hour|two hours]. The existing booking stays in place unless an offer is accepted, as was explained on the call." }
  - { title: Chart photograph, age: [18, 90], text: "With {his} permission, a new identification photograph of {name} was taken at check-in, as the old one was [several years old|badly lit]. It is used only to confirm identity at the desk and on the chart banner. {He} looked it over and [approved it|asked for one retake]. The earlier image was deleted from the registration screen." }
  - { title: Jury service letter query, age: [21, 69], text: "{name} has a jury summons for a week in which {he} thought there was an appointment here. The schedule was checked and there is no clash. {He} is not asking to be excused and needs no letter. Should the court's dates [shift|run over], {he} will ring and the desk will find another time." }
  - { title: Misdirected portal message, age: [18, 90], text: "A portal message from {name} about opening hours was meant for the [eye clinic|dental office] in the same building. We replied with their telephone number and explained that they use a different system. {He} wrote back [to say thanks|that {he} had reached them]. The thread was closed without being routed to a clinician." }
  - { title: Research registry invitation, age: [18, 90], text: "The health system's general mailing about its volunteer contact list reached {name}, who asked whether a reply is required. It is not, and care is the same either way. {He} [prefers not to get|asked to be left off] such mailings, and the preference was recorded. It may take [two|four] weeks for those already printed to stop." }
  - { title: Clinician leave notice, age: [2, 90], text: "Patients of the primary care team were told that one of its nurses is [retiring|moving to another office]. Calls and portal messages will be handled by the rest of the team in the meantime. The letter for {name} went by [mail|portal]. There is no change of physician, and standing appointments are not affected." }
  - { title: Scanning quality note, age: [2, 90], text: "A routine audit found that a registration form for {name} had been scanned [upside down|with a folded corner]. The paper original was pulled and scanned again, and the new image is fully legible. It holds contact details and signatures only. The [records clerk|supervisor] initialed the audit sheet, and the original went for secure shredding." }
  - { title: After-hours line query, age: [18, 90], text: "{name} asked how to reach someone when the office is shut, simply to have the number to hand. The main line forwards to a nurse after [five|six] and on weekends. Portal messages are not read overnight. A [magnet|wallet card] with the number was put in the mail. {He} has no concern at present to pass on." }
  - { title: Language preference check, age: [18, 90], text: "Registration is confirming the language and format that each patient prefers for letters. {name} wants no change from what is on file. {He} asked that printed summaries be [double-sided|stapled], which was added as a desk note. The remaining optional demographic questions were [answered|offered and skipped], and the record was marked as reviewed." }
  - { title: Emergency contact form, age: [18, 90], text: "The yearly prompt to review the emergency contact came up for {name}. {He} read the entry on the screen and said that it is still right. The [second|alternate] telephone field was left empty. Staff explained that being listed does not by itself allow a person to see the chart, which takes a separate form." }
  - { title: Suspicious text query, age: [18, 90], text: "{name} had a text that claimed to be from a clinic and asked {him} to follow a link. It did not come from us. {He} had not opened it, and was advised to [delete it|block the sender]. Our texts never ask for passwords. The wording was passed to the [privacy|information security] office for its records." }
  - { title: Electronic check-in help, age: [18, 90], text: "{name} reported that online check-in [froze|looped back] at the signature page. The help desk says that this is a known fault with one browser and a fix is on the way. {He} may check in at the desk as before. The answers already entered were saved, and ticket details were [emailed|sent] to {him}." }
  - { title: Appointment length query, age: [18, 90], text: "{name} asked how long to allow for a routine visit, as {he} has [another engagement|a delivery expected] afterward. The desk suggested about [forty-five minutes|an hour] including check-in, and noted that the first slot of the day is the likeliest to run on time. {He} kept the present booking and will mention it on arrival." }
  - { title: Records merge check, age: [2, 90], text: "The registration system flagged {name} as a possible duplicate of another entry. Health information staff compared the identifiers and found that the other was an empty shell made during [a telephone booking|a system upgrade]. It held no notes, orders or results, and was retired. The medical record number in use stays the same." }
  - { title: Thank-you card, age: [18, 90], text: "A card came from {name} thanking the [front desk|nursing] staff for their [patience|courtesy] on a busy day. It was read out at the morning meeting and pinned up in the staff room. The manager sent a short reply. It contains no request or question, and is noted here only because all correspondence is logged." }
  - { title: Fire drill delay, age: [2, 90], text: "A building fire drill held up the [morning|afternoon] clinic by about [twenty|thirty] minutes. The desk rang ahead to those with paperwork to collect, including a general information packet for {name}. It was agreed that the packet would be mailed instead. The address was read back and confirmed, and it went out the same day." }
  - { title: Paperless letters, age: [18, 90], text: "{name} chose to get routine letters through the portal and no longer on paper. The consent box was ticked with {him} on the line, and a confirmation was sent. Notices that the law requires to be mailed will still come by post. {He} can switch back [at any time|whenever {he} likes] under account settings." }
  - { title: Student observer consent, age: [18, 90], text: "The practice will host [nursing|medical assistant] students this term, and is asking patients ahead of time whether one may sit in. {name} [has no objection|is happy to allow it], provided that {he} is asked again on the day. The preference was added to the scheduling notes. Declining would have no effect on care, as {he} was told." }
  - { title: Registry reconciliation, age: [2, 90], text: "The nurse compared the vaccine list for {name} with the state registry as part of a practice-wide cleanup. One old dose had been entered twice, [a day apart|under two brand names], and the duplicate was removed. No dose was given or ordered. The corrected list was sent back to the registry, which [accepted|acknowledged] it." }
  - { title: Release form expiry, age: [18, 90], text: "A release that let us send records to {name}'s [dentist|optometrist] has reached its end date. {He} was asked whether to renew it, and said that there is no need for now. It was marked as expired. A blank form is on the portal under [Documents|Forms] should {he} want one later." }
  - { title: Telephone outage note, age: [2, 90], text: "The office telephones were down for about [two|three] hours because of a carrier fault. Everyone whose number appeared in the overflow log was called back, including the number on file for {name}. The call had been to confirm [the opening hours|the fax number], and the desk gave the answer. No message for a clinician had been left." }
routine:
  opening:
    - "{name} is seen [today|in the office] for a [booked|scheduled] visit."
    - "Identity was [confirmed|checked] by name and date of birth."
    - "The [intake|check-in] sheet was read before the visit began."
    - "Earlier notes from this office were [reviewed|looked over] beforehand."
    - "{name} was roomed by the [nurse|medical assistant]."
    - "The visit took place [in person|face to face]."
    - "The reason for the visit was [confirmed|restated] at the outset."
    - "Registration details were [verified|gone over] at the desk."
    - "A chaperone was [offered|made available] for the examination."
    - "The clinic was running [a little|some minutes] late, for which we apologized."
    - "An agenda for the visit was [agreed|set] at the start."
    - "Consent to treat is [on file|signed and current]."
    - "{name} is an established patient of [this practice|the office]."
    - "The [nurse's|assistant's] rooming note was read and is not repeated here."
    - "Check-in was done [online ahead of time|at the kiosk|at the front desk]."
    - "The allergy list was [read back|brought up on screen] during rooming."
    - "A [student|trainee] observed, with permission."
    - "A scribe [helped with|took down] this note, with permission."
    - "The appointment was made [by telephone|through the portal]."
    - "The chart was [prepared|reviewed] at the team's morning meeting."
    - "Preferred name and contact method were [confirmed|checked]."
    - "The visit was moved to another room because of a [computer|printer] fault."
    - "[A short list of|Two or three] questions had been written down for the visit."
    - "The history below was taken [in the examination room|before the examination]."
    - "Vital signs were entered by [rooming|nursing] staff."
    - "The care team's names and roles were [given|explained] on arrival."
    - "No forms were [brought|presented] for signature today."
    - "The problem list was [opened|displayed] and gone through."
    - "{name} was booked into a [standard|regular] [morning|afternoon] slot."
    - "The privacy notice has been [acknowledged|signed for] this year."
  counselling:
    - "Hand washing was [encouraged|recommended], above all in cold season."
    - "We [talked about|went over] shade and sunscreen."
    - "Regular dental [checks|cleanings] were encouraged."
    - "Medicines are best kept [in their labeled containers|away from heat and damp]."
    - "Expired medicines can go to a pharmacy [take-back box|drop box]."
    - "An up-to-date medicine list should come to [every|each] appointment."
    - "The after-hours number was [pointed out|given again]."
    - "We explained which problems suit [a portal message|the nurse line] and which need a visit."
    - "Results are released to the portal, [sometimes|often] before we have read them."
    - "Questions were [invited|welcomed] and answered in turn."
    - "The main points were [repeated back|summarized] to check that we had been clear."
    - "A [printed|plain-language] handout was offered."
    - "Routine vaccines can be [reviewed|checked] at any visit."
    - "Brushing twice a day with fluoride toothpaste was [advised|recommended]."
    - "Ear protection is [wise|advised] around loud noise."
    - "Sunglasses that block ultraviolet light were [suggested|recommended]."
    - "Please tell us of any new [supplement|over-the-counter product] before it is started."
    - "Refill requests take [two|up to three] business days."
    - "We [discussed|covered] how to judge health information found online."
    - "Writing questions down [beforehand|between visits] was suggested."
    - "Coughs and sneezes are best covered with [a sleeve|a tissue]."
    - "Insect repellent was [advised|suggested] for evenings outdoors."
    - "Small cuts should be washed with [soap and water|plain soap] and covered."
    - "Cotton swabs [do not belong in|should stay out of] the ear canal."
    - "Household cleaners should [never be mixed|stay in their own bottles]."
    - "The poison control number is [printed on|at the foot of] the visit summary."
    - "For an emergency, call 911 [rather than|and not] the office."
    - "Other clinicians' offices may be asked to [copy us on|send us] their notes."
    - "Prescription medicines should [never|not] be shared."
    - "Regular breaks from screens were [suggested|encouraged]."
    - "We [mentioned|noted] that antibiotics do nothing for colds."
    - "A working thermometer is [useful|handy] to have."
    - "Photo identification and the plan's card should be [brought|at hand] for any outside test."
    - "The right to a second opinion was [mentioned|explained]."
    - "Any error noticed in the record can be [reported|raised] through the portal."
    - "Portal passwords should be kept [private|to oneself]."
    - "Extra care in very [hot|cold] weather was advised."
    - "A photograph of any passing rash [helps|is useful] at a later visit."
    - "Liquid medicines are measured with [the supplied syringe|a marked cup], not a kitchen spoon."
    - "The pharmacist is [a good source|there] for questions about labels."
    - "Routine eye checks were [encouraged|mentioned]."
    - "A fragrance-free moisturizer [suits|is fine for] everyday use."
    - "When traveling, medicines belong in [hand luggage|a carry-on bag]."
    - "A basic first-aid kit is worth [keeping stocked|checking yearly]."
    - "We [explained|described] how referrals are sent and who will call to book them."
  closing:
    - "The visit summary was [printed|sent to the portal]."
    - "No further questions were [raised|put] at the end."
    - "The desk will [arrange|book] the next appointment."
    - "This note was [dictated|typed] on the day of the visit."
    - "Speech recognition was used, and [small|occasional] errors of wording may remain."
    - "The plan above was [agreed|accepted]."
    - "The office can be called [at any time|during the day] with questions."
    - "A copy is available to other treating clinicians [on request|through the exchange]."
    - "Total time was about [twenty|twenty-five|thirty] minutes, including the record."
    - "Check-out was completed at the [front|side] desk."
    - "Written and spoken instructions were [both given|provided]."
    - "The problem list was [reviewed|checked] before signing."
    - "A reminder will go out [two|three] days before the next visit."
    - "An earlier visit can be [had|arranged] if anything changes."
    - "The nurse went over the summary [before departure|at the door]."
    - "Contact details for the team are on the [summary|handout]."
    - "The encounter was [closed|completed] after review."
    - "Coding for the visit is entered [separately|on the charge sheet]."
    - "Thank you for [involving us in|letting us share in] this patient's care."
    - "A survey about the visit may [follow|arrive] by text."
    - "Nothing was left [for signature|to be signed] at check-out."
    - "The patient education library was [pointed out|linked in the summary]."
    - "Messages are usually answered within [one business day|two business days]."
    - "The covering clinician has access to this note [after hours|on weekends]."
    - "Papers brought to the visit were [handed back|returned]."
    - "The next steps were [listed|written out] in order."
    - "The note is shared on the portal [as usual|by default]."
    - "Standard precautions were [observed|followed] throughout."
    - "An appointment card was [offered|handed over]."
    - "The rooming staff's entries were [reviewed|read] and accepted."
fax:
  - "This transmission holds confidential health information [meant|intended] only for the addressee."
  - "If it reached you in error, please [call|tell] the sender and destroy it."
  - "Please [ring|call] if any page is missing or hard to read."
  - "Records are enclosed [as requested|in answer to your request]."
  - "The page count includes this [cover|sheet]."
  - "Originals remain [with|on file at] the sending office."
  - "No reply is [needed|expected] unless something is unclear."
  - "Our fax line is [attended|checked] on business days only."
  - "Please file these pages in the patient's [chart|record]."
  - "Further disclosure is [limited|restricted] by federal and state law."
  - "Some pages were scanned from paper and may be [faint|slightly skewed]."
  - "Sent by the [medical records|health information] desk."
  - "A signed release is [held|kept] at our office."
  - "Please [update|check] the number that you have for us against the header."
  - "This is a [second attempt, as the line was busy|repeat sending, as the first did not connect]."
