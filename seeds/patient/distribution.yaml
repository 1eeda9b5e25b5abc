# Relative weights. 0 leaves a value out. A file of this name in DIR/patient/ changes only the weights that it gives.
requests: { health_concern: 50, medication: 27, provider_access: 15, profile_management: 8 }
# By a situation's `task` and `condition`. One that is not given has the weight of `others`.
tasks: { others: 1 }
conditions: { others: 1 }
severities: { mild: 3, moderate: 3, severe: 2 }
ages: { pediatric: 0.4, young_adult: 1, middle_aged: 1, senior: 1 }
sexes: { female: 1, male: 1 }
genders: { cisgender: 16, transgender: 1, non_binary: 1, unknown: 2 }
personalities: { cooperative: 4, anxious: 2, terse: 1.5, stoic: 1.5, confused: 1, skeptical: 1 }
preferences: { in_person: 1, remote: 1, urgent_call: 1, no_preference: 1 }
# How many long-term conditions the chart has beside those that the situation needs.
other_conditions: { 0: 3, 1: 3, 2: 2, 3: 1 }
# Out of 100, where the situation allows it.
percent: { no_pcp: 10, no_pharmacy: 20 }
