# From level 2: conditions that are treated with one tablet a day and followed by one test.
# `strengths` rise. One is kept off a chart whose complaint, conditions or drugs have a word that starts with one of `avoid`.
thyroid:
  { code: E03.9, name: Underactive thyroid, ages: [18, 100], specialty: Endocrinology, avoid: [fatigue, atrial, lithium, pregnan, postpartum, influenza],
    drug: { name: Levothyroxine, unit: mcg, strengths: [75, 88, 100] },
    test: { name: TSH, also_called: [thyroid, thyrotropin, synthroid], unit: mIU/L, step: 0.1, limit: 4.5, at_goal: [1.1, 4.1], off_goal: [4.8, 7.4], weeks: [52, 26] } }
child-thyroid:
  { code: E03.9, name: Underactive thyroid, ages: [6, 17], specialty: Endocrinology,
    drug: { name: Levothyroxine, unit: mcg, strengths: [50, 75, 88] },
    test: { name: TSH, also_called: [thyroid, thyrotropin, synthroid], unit: mIU/L, step: 0.1, limit: 4.5, at_goal: [1.1, 4.1], off_goal: [4.8, 7.4], weeks: [24, 24] } }
young-child-thyroid:
  { code: E03.1, name: Underactive thyroid from birth, ages: [2, 5], specialty: Endocrinology,
    drug: { name: Levothyroxine, unit: mcg, strengths: [50, 62.5, 75] },
    test: { name: TSH, also_called: [thyroid, thyrotropin, synthroid], unit: mIU/L, step: 0.1, limit: 4.5, at_goal: [1.1, 4.1], off_goal: [4.8, 7.4], weeks: [16, 16] } }
cholesterol:
  { code: E78.00, name: High cholesterol, ages: [21, 100], specialty: Cardiology, avoid: [kidney, calf, tendon, warfarin, pelvic, postpartum, influenza],
    drug: { name: Rosuvastatin, unit: mg, strengths: [5, 10, 20] },
    test: { name: LDL cholesterol, also_called: [lipid, lipids, crestor, statin], unit: mg/dL, step: 1, limit: 100, at_goal: [58, 96], off_goal: [104, 138], weeks: [48, 36] } }
gout:
  { code: M10.9, name: Gout, ages: [30, 100], avoid: [kidney, rash, allergic, warfarin, methotrexate, ankle, foot, fever, pelvic, postpartum, influenza],
    drug: { name: Allopurinol, unit: mg, strengths: [100, 200, 300] },
    test: { name: Uric acid, also_called: [urate, gout], unit: mg/dL, step: 0.1, limit: 6, at_goal: [4.1, 5.7], off_goal: [6.3, 7.8], weeks: [26, 20] } }
prediabetes:
  { code: R73.03, name: Prediabetes, ages: [20, 80], specialty: Endocrinology, avoid: [diabet, kidney, heart, stomach, vomiting, diarrhea],
    drug: { name: Metformin extended-release, unit: mg, strengths: [500, 750, 1000] },
    test: { name: HbA1c, also_called: [a1c, hemoglobin, sugar], unit: "%", step: 0.1, limit: 6, at_goal: [5.4, 5.9], off_goal: [6.1, 6.4], weeks: [26, 26] } }
vitamin-d:
  { code: E55.9, name: Vitamin D deficiency, ages: [9, 100], specialty: Endocrinology, avoid: [kidney],
    drug: { name: Cholecalciferol, unit: units, strengths: [1000, 2000, 4000] },
    test: { name: Vitamin D, also_called: [d3, hydroxyvitamin], unit: ng/mL, step: 1, limit: 30, at_goal: [32, 54], off_goal: [19, 28], weeks: [40, 30] } }
child-vitamin-d:
  { code: E55.9, name: Vitamin D deficiency, ages: [2, 8], specialty: Endocrinology,
    drug: { name: Cholecalciferol, unit: units, strengths: [600, 1000, 2000] },
    test: { name: Vitamin D, also_called: [d3, hydroxyvitamin], unit: ng/mL, step: 1, limit: 30, at_goal: [32, 54], off_goal: [19, 28], weeks: [26, 26] } }
vitamin-b12:
  { code: E53.8, name: Vitamin B12 deficiency, ages: [6, 100], avoid: [fatigue, dizziness],
    drug: { name: Cyanocobalamin, unit: mcg, strengths: [500, 1000, 2000] },
    test: { name: Vitamin B12, also_called: [cobalamin, "12"], unit: pg/mL, step: 1, limit: 300, at_goal: [330, 780], off_goal: [205, 285], weeks: [44, 28] } }
iron:
  { code: E61.1, name: Iron deficiency, ages: [12, 50], sex: female, avoid: [fatigue, colon, stomach, indigestion, pelvic, warfarin, tendon],
    drug: { name: Iron polysaccharide, unit: mg, strengths: [50, 100, 150] },
    test: { name: Ferritin, unit: ng/mL, step: 1, limit: 30, at_goal: [34, 96], off_goal: [14, 27], weeks: [22, 22] } }
folate:
  { code: D52.0, name: Folate deficiency, ages: [6, 100], avoid: [fatigue, methotrexate],
    drug: { name: Folic acid, unit: mcg, strengths: [400, 800, 1000] },
    test: { name: Folate, unit: ng/mL, step: 0.1, limit: 4, at_goal: [5.2, 16], off_goal: [2.6, 3.7], weeks: [32, 24] } }
