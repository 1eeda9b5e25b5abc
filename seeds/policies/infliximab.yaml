id: RX-INFLIXIMAB-CD
title: Infliximab for Crohn's disease
version: "2026.1"
service: { code: J1745, name: Infliximab infusion, type: medical, site: office, units: 120 }
criteria:
  all:
    - id: active_disease
      text: Moderate or severe disease, with a Harvey-Bradshaw index of 8 or more.
      fact: harvey_bradshaw
      at_least: 8
    - id: earlier_treatment
      text: At least 12 weeks of a thiopurine or methotrexate without remission.
      fact: immunomodulator_weeks
      at_least: 12
    - id: tuberculosis_screen
      text: A negative test for latent tuberculosis.
      fact: tuberculosis_test
      is: negative
