red-eye:
  request: health_concern
  task: symptom_assessment
  condition: red eye
  ages: [40, 85]
  opening: [One of my eyes is red. Which drops should I buy?]
  facts: { injury: Nothing has got into it. }
  mild:
    care: self_care
    also: routine
    because: [vision, allergy]
    facts:
      onset triggers: It began yesterday, after I mowed the lawn.
      detail vision severity: It only itches, and I can see as well as ever.
  severe:
    care: emergency
    because: [vision]
    sign:
      {
        about: vision severity headache detail,
        says: "It aches terribly, my sight is foggy, and lights have rings around them.",
      }
    facts: { onset: It came on two hours ago., vomiting: I've been sick once. }
