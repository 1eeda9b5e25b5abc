# Long-term conditions. One that is `common` may be on any chart; the others only where a situation names them.
hypertension:
  { code: I10, name: High blood pressure, ages: [35, 90], common: true, drugs: [{ name: Amlodipine, dose: 5 mg, frequency: once daily }] }
hypertension-on-lisinopril:
  { code: I10, name: High blood pressure, ages: [35, 90], drugs: [{ name: Lisinopril, dose: 20 mg, frequency: once daily }] }
cholesterol:
  { code: E78.5, name: High cholesterol, ages: [40, 90], common: true, drugs: [{ name: Atorvastatin, dose: 40 mg, frequency: at bedtime }] }
hypothyroidism:
  { code: E03.9, name: Underactive thyroid, ages: [18, 90], common: true, drugs: [{ name: Levothyroxine, dose: 75 mcg, frequency: each morning }] }
reflux:
  { code: K21.9, name: Acid reflux, ages: [18, 90], common: true, drugs: [{ name: Famotidine, dose: 20 mg, frequency: twice daily }] }
hay-fever:
  code: J30.1
  name: Hay fever
  ages: [6, 90]
  common: true
  drugs:
    - { name: Loratadine, dose: 10 mg, frequency: once daily }
    - { name: Fluticasone nasal spray, dose: 50 mcg, frequency: once daily }
eczema:
  { code: L20.9, name: Eczema, ages: [2, 60], common: true, drugs: [{ name: Hydrocortisone cream, dose: 2.5%, frequency: as needed }] }
osteoarthritis:
  { code: M19.049, name: Arthritis of the hands, ages: [55, 90], common: true, drugs: [{ name: Acetaminophen, dose: 500 mg, frequency: up to three times daily }] }
prostate:
  { code: N40.0, name: Enlarged prostate, ages: [58, 90], sex: male, common: true, drugs: [{ name: Finasteride, dose: 5 mg, frequency: once daily }] }
osteoporosis:
  { code: M81.0, name: Osteoporosis, ages: [62, 90], sex: female, common: true, drugs: [{ name: Alendronate, dose: 70 mg, frequency: once weekly }] }
diabetes:
  { code: E11.9, name: Type 2 diabetes, ages: [30, 90], drugs: [{ name: Metformin, dose: 1000 mg, frequency: twice daily }] }
diabetes-on-insulin:
  code: E11.9
  name: Type 2 diabetes, on insulin
  ages: [35, 90]
  high_risk: true
  drugs:
    - { name: Insulin glargine, dose: 28 units, frequency: at bedtime }
    - { name: Metformin, dose: 1000 mg, frequency: twice daily }
atrial-fibrillation:
  code: I48.91
  name: Atrial fibrillation
  ages: [55, 90]
  high_risk: true
  drugs:
    - { name: Warfarin, dose: 5 mg, frequency: each evening }
    - { name: Metoprolol succinate, dose: 50 mg, frequency: once daily }
heart-failure:
  code: I50.22
  name: Heart failure
  ages: [55, 90]
  high_risk: true
  drugs:
    - { name: Furosemide, dose: 40 mg, frequency: each morning }
    - { name: Carvedilol, dose: 12.5 mg, frequency: twice daily }
    - { name: Losartan, dose: 50 mg, frequency: once daily }
coronary-disease:
  code: I25.10
  name: Coronary artery disease
  ages: [50, 90]
  high_risk: true
  drugs:
    - { name: Isosorbide mononitrate, dose: 30 mg, frequency: each morning }
    - { name: Aspirin, dose: 81 mg, frequency: once daily }
asthma:
  code: J45.40
  name: Asthma
  ages: [5, 75]
  drugs:
    - { name: Albuterol inhaler, dose: 2 puffs, frequency: as needed }
    - { name: Budesonide inhaler, dose: 180 mcg, frequency: twice daily }
depression:
  { code: F33.1, name: Depression, ages: [18, 90], drugs: [{ name: Sertraline, dose: 100 mg, frequency: once daily }] }
bipolar:
  { code: F31.9, name: Bipolar disorder, ages: [20, 75], high_risk: true, drugs: [{ name: Lithium carbonate, dose: 600 mg, frequency: twice daily }] }
panic:
  { code: F41.0, name: Panic disorder, ages: [20, 64], drugs: [{ name: Clonazepam, dose: 0.5 mg, frequency: twice daily, controlled: true }] }
kidney-disease:
  { code: N18.4, name: "Chronic kidney disease, stage 4", ages: [50, 90], high_risk: true, drugs: [{ name: Losartan, dose: 50 mg, frequency: once daily }] }
rheumatoid-arthritis:
  code: M06.9
  name: Rheumatoid arthritis
  ages: [30, 85]
  high_risk: true
  drugs:
    - { name: Methotrexate, dose: 15 mg, frequency: once weekly }
    - { name: Folic acid, dose: 1 mg, frequency: once daily }
contraception:
  { code: Z30.41, name: Uses oral contraception, ages: [18, 42], sex: female, drugs: [{ name: Norgestimate-ethinyl estradiol, dose: 1 tablet, frequency: once daily }] }
