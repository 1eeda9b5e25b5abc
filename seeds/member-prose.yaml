# What members say. Under yes, they have the need or the risk.
medications:
  adherent:
    - I take everything the way the label says, every day. That includes the {drug}. I don't miss any.
    - All my medicines go in a pillbox and I never skip, not even the {drug}.
    - I'm good about my medicines. The {drug}, and all the rest, just as prescribed.
  partial:
    - I take them all as prescribed except the {drug}. That one I skip two or three days a week.
    - The {drug}, I forget about half the time. The others I never miss.
    - Honestly, I miss the {drug}, a couple of times most weeks. Everything else I take like I should.
  non_adherent:
    - I stopped the {drug}, about two months ago. I didn't like how it made me feel. The rest I take as prescribed.
    - I haven't taken the {drug}, since the holidays. I just quit it. I never miss the others.
    - To be honest, I don't take the {drug}, at all anymore. Everything else I do take, every day.
mood:
  well:
    - My spirits are all right, on the whole.
    - I have an off day now and then, but I'm mostly in good spirits.
    - I wouldn't say I'm depressed.
  low:
    - I've been pretty down lately. I don't enjoy things the way I did.
    - Not great. Everything feels heavy these days.
    - I've been low for a while now, to tell the truth.
anxiety:
  well:
    - I'm not much of a worrier.
    - My nerves are fine, mostly.
    - I fret a little, no more than anyone.
  low:
    - I'm on edge a lot, and it's hard to switch off.
    - I worry all the time, about one thing or another.
    - My nerves have been bad lately.
safety:
  "no":
    - No, I've had no thoughts of hurting myself, and I feel safe at home.
    - Nothing like that. I'm safe, and I'd never harm myself.
    - No, I don't think that way. And nobody's hurting me.
  "yes":
    - Some days I do think I'd be better off dead. I don't have a plan, and I haven't done anything.
    - There have been days lately when I wished I wouldn't wake up. I wouldn't act on it.
    - It has crossed my mind on a few days that I'd rather not be here. No plan or anything.
substance_use:
  "no":
    - I don't smoke, and I don't drink or use anything.
    - No cigarettes, no drugs, and I haven't had a drink in years.
    - None of that. Coffee is my only vice.
  "yes":
    - I don't smoke, but I've been having five or six beers most nights.
    - No cigarettes. I do get through about a bottle of wine every evening, more than I mean to.
    - I drink more than I should, four or five whiskeys a night. No tobacco or drugs.
transportation:
  "no":
    - Getting there is no problem. I always have a way.
    - The bus stops right outside, and I've never missed a visit for want of a ride.
    - Rides aren't an issue for me.
  "yes":
    - I've no car now, and I've missed two appointments because I couldn't get there.
    - Getting to the clinic is hard. I've had to cancel when I couldn't find a ride.
    - There's no bus out here, so a lot of the time I just can't get to the doctor.
food:
  "no":
    - There's always enough to eat in the house.
    - I don't go short of food.
    - The cupboards are full, no worries there.
  "yes":
    - The food runs out before the month does. I skip meals that last week.
    - Some days there's nothing in the house to eat, and I go without.
    - I've been stretching one meal over a whole day, more often than I'd like.
housing:
  "no":
    - I've lived in the same place for years, and I'm not going anywhere.
    - My home is secure, and nobody is asking me to leave.
    - The house is fine, and it's mine to stay in.
  "yes":
    - The landlord is selling, and I have to be out next month with nowhere lined up.
    - I've had a notice to leave, and I don't know where I'll go.
    - I lost my apartment, and I've been moving from one short-term room to another.
finances:
  "no":
    - My copays and bills are manageable. Paying for my care isn't a problem.
    - I can cover my medical costs all right.
    - The plan covers most of it, and I can afford my share.
  "yes":
    - Money is very tight. I'm behind on my medical bills and can't keep up with the copays.
    - I can't really afford my care. The bills are piling up.
    - I've had to borrow to cover my copays, and I don't know how long I can go on like that.
support:
  adequate:
    - My sister lives with me, and she helps with anything I need, any day.
    - I have family close by who come every day. I'm well looked after.
    - A good friend next door is there whenever I need a hand. I have all the help I need.
  limited:
    - A cousin comes by about once a month. It helps, but it isn't enough.
    - A neighbor helps now and then when she's free, but I can't count on it.
    - I have a brother who does what he can, though he's away most of the time.
  absent:
    - There's nobody. I live alone, and I have no one to call on.
    - No one helps me. My family is all gone.
    - It's just me. I don't have anybody.
daily_function:
  low:
    - I manage everything myself, and I haven't had any falls.
    - I get around fine.
    - Washing, dressing, errands, I do it all.
  moderate:
    - I get things done, but it takes me longer and I have to rest.
    - I manage, slowly. No falls.
    - I can look after myself, though I put off the bigger jobs.
  high:
    - Even washing and dressing are a struggle most days.
    - I can't do much for myself at the moment.
    - Most days I barely get from the bed to the chair.
appointments:
  - I see the specialist every few months. I don't have the next one booked yet.
  - I've had the same doctor for a couple of years. I'm due to go back before summer.
  - They usually ring me when it's time for a visit.
work:
  - I'm not working at the moment, so my days are free.
  - I don't have a job to work around.
  - Work isn't an issue for me.
goals:
  - Mostly I want to keep {condition} from getting worse.
  - I'd like to stay out of the hospital, and understand {condition} better.
  - I just want to be able to do my own things without worrying about {condition}.
contact_preference:
  - Mornings are best, on this number.
  - Call this phone, any weekday after two.
  - This number is fine. Just not before ten.
full_review:
  # A hint is the same whether or not there is a need behind it. Any `yes` or `no` may follow any of its hints.
  hints:
    refills:
      hint: ["The fills of {drug} fall short, and the member says that they take it."]
      "yes":
        - "The {drug}? Well, you've caught me. I let it run out, and went weeks without it, more than once. I take it when I have it."
        - "I said I never miss, but that's when there's some in the house. The {drug} has run out on me, and I've just gone without until I got round to it."
        - "Oh, the {drug}. I've been making the bottle last by leaving out days. I still take it, just not every time."
      "no":
        - "The {drug}? For a while I bought it for cash at the warehouse club, so the plan never saw it. I didn't go a day without."
        - "I did let the order for the {drug} lapse, but the clinic gave me a supply to bridge it. Not one dose was missed."
        - "Oh, the {drug}. I had months of it left from a mail order the year before last, and I used that up in between. I've had it all along."
    pill_bottles:
      hint:
        - "There seem to be more bottles on the shelf than there used to be."
        - "The pharmacy across town gave me one too, with a fancier name on it."
        - "It's quite a handful now, since I added the bottle that turned up in the drawer."
      "yes":
        - "Let me look. They match your list, and then there's one marked {brand}, same strength as one of the others. I take one from every bottle."
        - "They're all what you'd expect, plus a {brand}. I've been taking that along with all the rest."
        - "The only one I can't place says {brand}. I assumed it was new, so I take it as well as the others."
      "no":
        - "Let me look. They match your list, and then there's one marked {brand}. The pharmacist said it's the same as one I have, so it's still sealed."
        - "They're all what you'd expect, plus a {brand}. I only count it because it's on the shelf. I've never taken any."
        - "The extra one says {brand}. I put it with the rest, but I checked with the nurse first, and I don't take from it."
    other_remedies:
      hint:
        - "My knee has been easier since I found something for it at the drugstore."
        - "The backaches I take care of myself."
        - "A neighbor put me on to something for my stiff shoulder, and it does help."
      "yes":
        - "It's only ibuprofen, off the shelf. Two of the 200 mg tablets at a time, morning and night, every day."
        - "I buy ibuprofen, the 200 mg ones. I take two together with each meal. I never thought to tell the doctor."
        - "Ibuprofen. The bottle says 200 mg, and I swallow a pair of them twice a day."
      "no":
        - "It's a heat wrap, that's all. I was told to stay off ibuprofen, so I do."
        - "An elastic support and an ice pack. I nearly bought naproxen, but I put it back."
        - "Just a hot water bottle. I don't swallow anything that the doctor hasn't ordered."
    falls:
      hint:
        - "My hip has nearly gone back to its proper color, at least."
        - "I'm more careful on the back steps than I was."
        - "I've had the bathroom rug taken up, after what happened."
      "yes":
        - "I went down hard about three weeks ago. Nothing broke, so I didn't tell anyone."
        - "My feet went out from under me last month, and it took me a good while to get up off the floor."
        - "I landed flat on my side in February. I was sore for days, but I didn't hit my head."
      "no":
        - "I stumbled and knocked my hip on the way, but I caught myself and stayed on my feet. I've never actually gone down."
        - "I slipped and banged my side, but I had hold of something and stayed upright. My last real fall was two winters ago."
        - "It was a near thing, and I got a bump, but I never hit the ground. I haven't fallen in years."
    reading:
      hint:
        - "They gave me a booklet, but I go by the pictures."
        - "Don't bother mailing me anything with a lot of print."
        - "When they hand me a form, I usually say I've left my glasses at home."
      "yes":
        - "I never really learned to read much past my own name and a few words. Somebody has to tell me what the labels mean."
        - "I can spell out a name on a bottle, but the instructions are beyond me unless someone explains them."
        - "I don't like to say it, but written directions make no sense to me. I memorize what I'm told."
      "no":
        - "Oh, I read perfectly well, labels and all. I just find that stuff tedious."
        - "That's laziness, nothing more. I get through a novel a week, and I can follow any label."
        - "I can read and understand all of it. I'm just impatient with paperwork."
    phone:
      hint:
        - "You were lucky to get through to me at this point in the month."
        - "If I drop off the line, it's not that I hung up on you."
        - "I hope this isn't using up too many minutes."
      "yes":
        - "It's prepaid, and the data and minutes run out around the twentieth. After that I borrow a phone. There's no internet here."
        - "My service gets cut off for a week or so most months. You can leave word at the corner store, and I'll ring from there."
        - "I can only keep the phone topped up part of each month, and it's my only way online. The rest of the time I use a pay line."
      "no":
        - "It's an old habit to fret about it. I'm on an unlimited plan now, with internet at home, and it's never been off."
        - "The handset was playing up, but I have a new one. Service and internet are both steady all month."
        - "No, that's just me grumbling. The phone and the internet always work, and they're paid up."
    drink_size:
      hint:
        - "No tobacco, no drugs. Just a drink or two in the evening, my own measure."
        - "I don't smoke. I have a little something with supper, like anybody."
        - "Nothing but a nightcap or so. I don't touch cigarettes or drugs."
      "yes":
        - "Two cans of beer a night. The tall ones, 24 ounces."
        - "Two glasses of wine every evening. It's a 12-ounce tumbler, and I fill it."
        - "Two whiskeys each night. I measured it once, and I pour three and a half ounces."
      "no":
        - "Two cans of beer a night. The pint ones, 16 ounces. I had six at a wedding last summer."
        - "One glass of wine every evening. It's a 12-ounce tumbler, and I fill it."
        - "Two whiskeys each night. I measured it once, and I pour two ounces."
    getting_there:
      hint:
        - "I've never had to worry. Mrs. Okafor down the road always drove me, up until her eye operation."
        - "I have my own car, so that's all right. It's been at the garage a little while."
        - "It's always been easy. The number 9 bus used to stop right at my door."
      "yes":
        - "Truth is, that's over, and I've found nothing in its place. I've missed my last two visits."
        - "I don't, lately. I've had no way there since, and I cancelled last month's appointment."
        - "I keep thinking it'll sort itself out, but it hasn't, and I can't get to the clinic."
      "no":
        - "It was awkward for a week, but a friend takes me now, whenever I ask. I haven't missed a visit."
        - "There's a shuttle that picks me up at the corner, and it's worked every time."
        - "I've got the loan of a car for as long as I like, so I get everywhere I need to."
    meals:
      hint:
        - "Oh, I get by. I've never been a big eater, especially toward the end of the month."
        - "I'm not starving. Tea and toast will do for a supper."
        - "There's food in the house today. I've got used to one good meal a day."
      "yes":
        - "It isn't by choice. The grocery money is gone by the third week, and I go to bed hungry."
        - "I'd eat more if there were more. I count out what's left to make it last."
        - "I skip them because the cupboard's bare, if you must know. It's like that most months."
      "no":
        - "It's just how I like to eat. The freezer's full, and I can buy whatever I want."
        - "Only when I've had a big lunch. I've never once run out, or worried that I would."
        - "I get lazy about cooking, that's all. There's always plenty there."
    rent:
      hint:
        - "I've been in the same apartment for years. There was a letter from the landlord, but there always is."
        - "I have a good roof over my head, for the time being."
        - "It's a nice place. The new owners have had people round measuring."
      "yes":
        - "They aren't renewing my lease. I have until the end of April, and I've found nowhere."
        - "I've been served papers to get out. I've been trying not to think about it."
        - "The building's being emptied in six weeks, and I don't have anywhere to go."
      "no":
        - "They're putting in new windows, it turns out. I've just signed for two more years."
        - "I was afraid they'd want me out, but I have it in writing that I can stay, at the same rent."
        - "It's the people upstairs who are being put out, not me. My lease is safe."
    utilities:
      hint:
        - "I've taken to wearing my coat indoors."
        - "I do most of my cooking on a camp stove these days."
        - "I go to bed when it gets dark, lately. It saves on candles."
      "yes":
        - "The power was shut off three weeks ago, and the heat runs on it. It's still off."
        - "They cut off the gas and electric in February, and I haven't got them back."
        - "The company disconnected me last month. There's no heat and no light."
      "no":
        - "There was some rewiring done and I got in the habit, but everything's back on, and the account is paid up."
        - "It's all on, and nothing's owing. I just like to live simply."
        - "We had an outage after the storm, and I kept up the routine. Heat, power and water are all working."
    bills:
      hint:
        - "I've always paid my way. The envelopes from the clinic go in a drawer."
        - "I manage. I've gotten clever about which ones to pay first."
        - "I don't like to complain about money. I did sell my ring this winter."
      "yes":
        - "I owe the clinic more than I can pay, and they've sent it to collections."
        - "I'm four months behind on the medical bills, and I've put off a test because of the copay."
        - "The copays are more than I have. I've been borrowing to cover them."
      "no":
        - "Oh, nothing's owing. The medical bills are paid automatically, and I can afford them."
        - "No, I'm all paid up, with some put by. I've never put off care over the cost."
        - "That's just me being tidy. I have no trouble with the copays or the bills."
    caregiver:
      hint:
        - "My cousin Dana is the one on your forms. She was always so good to me."
        - "That would be Dana, my cousin. It's been a big year for her, with the new job."
        - "My cousin Dana. We talk on the phone all the time, now."
      "yes":
        - "She moved across the country in January. She can't do anything from there, and there's no one else."
        - "She's gone to live overseas. So nobody comes, really. Nobody at all."
        - "She lives a day's drive away now, and hasn't been back. I've no one to help with anything."
      "no":
        - "She nearly moved away, but she stayed. She's here every day, and whenever I call."
        - "Oh, she still is. She comes morning and evening, and does whatever I need."
        - "She's busier, but she moved in next door, so I have help any time I want it."
  news:
    discontinued:
      - "Not the {drug}, though, {lay_name}. The doctor rang last week and took me off it."
      - "The one exception is the {drug}. The doctor told me ten days ago that I'm done with it, so I am."
      - "Your list may still have {drug}. My doctor ended that one last week."
    dose_changed:
      - "With the {drug}, {lay_name}, the doctor has had me on two at a time since last week, the same pills as before."
      - "The doctor rang ten days ago and doubled the {drug}, so that's what I take."
      - "Your list may be behind on the {drug}. On the doctor's orders I now take a pair of them where I took one."
    stop_planned:
      - "The doctor wants me off the {drug}, {lay_name}, but not until after my visit in May."
      - "I asked about dropping the {drug}, and the doctor said we'll see next time. So I carry on."
      - "My doctor is going to end the {drug} once this bottle and the next are gone."
    change_planned:
      - "The doctor says the {drug}, {lay_name}, goes up to two at a time from the first of next month."
      - "There was talk of doubling the {drug}, but the doctor decided to wait."
      - "I'm to take a pair of the {drug} if things get worse, the doctor says, but they haven't."
  # Under yes, they rule it out.
  dislikes:
    home:
      "yes":
        - "I won't have anybody from a program setting foot in my place."
        - "Whatever you arrange, it can't mean someone at my door. I'm firm on that."
        - "I let a visiting worker in once, and never again."
      "no":
        - "I used to refuse to have people in the house, but I've got over that."
        - "I'd have to tidy up if someone came to the house, which is a nuisance, but I'd do it."
        - "My mother would never let a visiting worker in. I don't mind it."
    video:
      "yes":
        - "I will not talk to a face on a screen."
        - "Nothing with a camera. An ordinary call is one thing, but I won't be looked at."
        - "I tried one of those video visits, and I told them it was my last."
      "no":
        - "I'm not fond of seeing myself on a screen, but I'd put up with it."
        - "I hated video visits at first. Now I'd take one."
        - "A camera makes me self-conscious, though not enough to say no."
    group:
      "yes":
        - "Don't put me in a room with other patients. It's one to one or nothing."
        - "I won't sit in a circle, or in a class."
        - "Anything where other people are there to hear my business is out."
      "no":
        - "I'm shy in a class, but I'd go."
        - "Groups wouldn't be my first choice. I wouldn't turn one down."
        - "I once swore off sitting in a circle, but I've changed my mind."
    faith:
      "yes":
        - "I'll take nothing from a church, or any outfit like one."
        - "If there's a congregation behind it, leave me out."
        - "I don't want help that has religion attached, even just in who runs it."
      "no":
        - "I'm no churchgoer, but I don't care who runs a thing."
        - "I'd roll my eyes at a church outfit, and then I'd take the help."
        - "Religion isn't for me, though I'd accept a hand from those who have it."
  questions:
    specialist_copay:
      - "If I'm in this and you send me to a specialist, what do I pay for the visit?"
      - "Once I'm signed up, how much is it each time I see a specialist?"
      - "What would my copay be at the specialist's, as a member of this program?"
    counseling_copay:
      - "If I'm in this and wanted to talk to a counselor, what would a session cost me?"
      - "Once I'm signed up, how much is it to see a therapist?"
      - "What would my copay be for counseling, as a member of this program?"
    emergency_copay:
      - "If I'm in this and end up in the emergency room, what do I pay?"
      - "How much does a trip to the emergency room cost me this year?"
      - "What's my copay at the emergency room now?"
    mail_order_copay:
      - "If I'm in this, what would three months of a generic cost me by mail?"
      - "Once I'm signed up, how much is a 90-day generic through the mail?"
      - "What would I pay for a mail order of a generic, 90 days' worth, in this program?"
    rides_left:
      - "Counting each way as one, how many of the plan's rides do I have left this year?"
      - "How many more one-way rides will the plan give me before the year is out?"
      - "What's left of my plan rides for this year, in one-way trips?"
    ride_notice_days:
      - "If I'm in this, how many business days ahead would I have to book a plan ride?"
      - "Once I'm signed up, how much notice does the plan need for a ride?"
      - "How far ahead would I have to call for one of the plan's rides, in this program?"
    meals_after_a_stay:
      - "If I landed in the hospital, how many meals would the plan send me afterward?"
      - "I hear the plan sends meals after a hospital stay. How many would I get, all told?"
      - "What's the number of meals I'd be sent after a stay in the hospital?"
    call_minutes:
      - "How many minutes would each of your follow-up calls be booked for?"
      - "How long would I have to set aside for each of the later calls?"
      - "What's the length of those follow-up calls, in minutes?"
    shows_on_statement:
      - "Other people see my mail. Would this program be listed on my benefit statements?"
      - "Is this going to show up on those statements that the plan sends out?"
      - "Would somebody reading my benefit statement see that I'm in this?"
    calls_are_recorded:
      - "If I join, are the calls recorded?"
      - "Would there be a recording of what I say on your calls?"
      - "Do you tape the calls, once a person is in the program?"
    outside_firm_keeps_notes:
      - "Does some outside company keep the notes that you'd take?"
      - "Would my notes be held by a firm other than the plan?"
      - "Is there a contractor who stores what you write about me?"
    referral_needed:
      - "If I'm in this, do I need a referral to see a new specialist?"
      - "Once I'm signed up, would I have to get a referral before going to a new specialist?"
      - "Would a new specialist take a referral, for someone in this program?"
    companion_may_ride:
      - "If I took one of the plan's rides, could somebody come along with me?"
      - "Am I allowed a companion on a plan ride?"
      - "Would the plan's driver take a second person with me?"
    evening_calls:
      - "Could your calls be in the evening, if I wanted?"
      - "Is an evening call possible on my plan?"
      - "Would you be able to ring me after supper?"
  # A prescriber's note. Left unsigned, it changes nothing.
  orders:
    discontinued:
      - "{name} called about forms, which will be ready on Friday. In going over the list, {drug} is no longer needed. It is stopped as of today."
      - "Portal message answered. {name} has had no need of {drug} for some time, so this ends it. The other medicines continue."
      - "Spoke with {name} about routine results, which were as expected. We will do without {drug} from now on."
    dose_changed:
      - "{name} called about forms, which will be ready on Friday. The {drug} is not doing enough, and goes to {doubled} as of today, on the same schedule."
      - "Portal message answered. From now on {name} is to take {doubled} of {drug} at a time, using the supply in hand."
      - "Spoke with {name} about routine results, which were as expected. We will double the {drug}, starting with the next dose."
  by_the_way:
    - "Before I forget, in case you set anything up for me."
    - "While I think of it, for when you're arranging things."
    - "Oh, and something you should know before you book me anything."
  nothing_more:
    - "No, there's nothing to tell there."
    - "That's not a problem for me."
    - "Nothing out of the ordinary, no."
  hospital_visits:
    - "I couldn't give you a count. It should all be in my records."
    - "It all runs together. You'd do better to go by the paperwork."
    - "I never know what they count as what, so go by the records."
  daily_function:
    - "It goes with how my symptoms are."
    - "About as you'd expect, from how I've been feeling."
    - "That depends on my symptoms, more than anything."
  appointments:
    - "The clinic keeps track of those. Whatever they've booked will be in the chart."
    - "They may have sent a card. You'd have to check the chart."
    - "I leave that to the scheduling desk. It'll be in their notes."
  old_screen:
    - "{name} completed the yearly screen. {He} reports steady housing, enough food and no trouble with bills or rides. {He} names a cousin, Dana, who helps every day. No referral was needed."
    - "The yearly screen was negative for food, housing, utilities, transport and money. A cousin, Dana, is listed as caregiver and visits daily. {name} denies falls and heavy drinking."
    - "No social need was found. {name} has daily help from a cousin, Dana, who also drives when needed. The screen is to be repeated in a year."
