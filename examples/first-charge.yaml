# Two units a side and a charge by the second turn: the battle in which the browser guides a newcomer.
name: "Brigands on the Mill Road"
rules: fantasy
turns: 4
first_turn: "Town Watch"
field: {width: 26, depth: 28}
terrain:
  - {kind: road, line: [[12, 0], [13, 12], [15, 28]]}
  - {kind: forest, area: [[0, 13], [3, 14], [4, 20], [3, 27], [0, 28]]}
  - {kind: building, name: "Mill", area: [[22.5, 12], [25.5, 12], [25.5, 15], [22.5, 15]]}
sides:
  - name: "Town Watch"
    units:
      - {name: "Knights", kind: cavalry, models: 8, points: 200, move: 7, melee: 4, strength: 4, attacks: 2, morale: 8, save: 3, armour: heavy, command: [leader, standard]}
      - {name: "Spearmen", models: 20, points: 150, move: 5, melee: 4, morale: 8, save: 5, armour: light, command: [leader], at: [8, 5]}
  - name: "Brigands"
    plan: attack
    units:
      - {name: "Cutthroats", models: 16, points: 120, save: 6, armour: light, command: [leader], at: [17, 24.5]}
      - {name: "Footpads", models: 14, points: 80, morale: 6, at: [8, 23.5]}
