# Older patients only, more of them very ill, and eye trouble five times as often as other conditions.
ages: { pediatric: 0, young_adult: 0 }
severities: { severe: 4 }
conditions: { red eye: 5 }
