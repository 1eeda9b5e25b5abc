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
    - My home is secure, and the heat and lights are on.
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
