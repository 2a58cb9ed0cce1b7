# The troops that prices are fitted to. A list is a choice, a list within it is a list, 3..6 is a range, and `none` leaves
# the key out. A sort takes from `every` what it does not give. Half of the armies have nothing rare.
standard: {units: 10, value: 5, command: 5, points: 50}

every:
  category: [foot, horse, shooters, beasts]
  value: 2..8
  attack: [none, none, 1, 2, 3]
  defence: [none, none, 1, 2, 3]
  heroes: [none, none, none, 1]
  advantage: [none, none, {foot: 1..3}, {horse: 1..3}, {shooters: 1..3, beasts: 1..3}]

sorts:
  - {share: 5, unit: {units: 4..24, command: 2..8}}
  - {share: 4, unit: {units: 4..24, war: 2..5, wits: 2..5, nature: [mortal, exalt]}}
  - {share: 2, rare: true, unit: {category: none, heroes: 1..3, value: 7..10, command: 4..8}}
