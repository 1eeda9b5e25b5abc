offices:
  - { name: Tamarack Downtown, address: "210 Alder Street, Fernhill, OH" }
  - { name: Tamarack Lakeside, address: "48 Heron Way, Fernhill, OH" }
  - { name: Tamarack North, address: "1775 Quarry Road, Fernhill, OH" }
  - { name: Tamarack Millbrook, address: "9 Foundry Lane, Millbrook, OH" }
pharmacies: [Juniper Drug, Corner Mortar Pharmacy, Bellwether Pharmacy, Redfern Apothecary, Northgate Rx, Pinecone Pharmacy]
insurers: [Bluestem Mutual, Harborlight Health, Meadowlark Assurance, Kestrel Benefit]
streets: [Linden Avenue, Cobble Court, Orchard Row, Tanner Street, Wren Circle, Slate Hill Road]
# Drawn at random, so none may bear on a situation.
allergies:
  - { substance: Latex, reaction: Itchy skin }
  - { substance: Shellfish, reaction: Hives }
  - { substance: Adhesive tape, reaction: Rash }
