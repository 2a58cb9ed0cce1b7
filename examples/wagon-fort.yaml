# A peasant host waits behind its wagons for a crusade. Its horse keep to the written plan, and heaven changes sides.
name: The Wagon Fort at Černý Rybník
rules: medieval
turns: 14
field: {width: 160, depth: 110}
terrain:
  - {kind: fieldworks, name: The wagons, area: [[46, 38], [114, 38], [114, 41], [46, 41]]}
  - {kind: marsh, name: Drained pond, area: [[0, 30], [30, 32], [40, 44], [26, 58], [0, 56]]}
  - {kind: forest, area: [[140, 36], [160, 32], [160, 66], [144, 62]]}
  - {kind: camp, area: [[68, 2], [92, 2], [92, 12], [68, 12]]}
sides:
  - name: Brethren
    rite: true
    omens: [{cycle: 6, providence: 1}]
    units:
      - {name: Flailmen, at: [80, 34.5], weight: heavy, grade: veteran, models: 24, points: 240, traits: [general, polearms], card: 5H}
      - {name: Town Pikes, at: [58, 34.5], weight: medium, models: 24, points: 170, traits: [pikes], card: 4H}
      - {name: Crossbows, at: [102, 35.5], weight: medium, models: 16, points: 150, weapon: {kind: other, range: 45}, card: 3H}
      - {name: Pilgrims, at: [80, 22], weight: light, grade: militia, models: 30, points: 90, traits: [zealous], card: 2H}
      - {name: Poor Gentry, at: [150, 10], arm: horse, weight: heavy, models: 12, points: 180, plan: attack, plan_from: 3, plan_to: [128, 50]}
  - name: Crusade
    rite: true
    providence: 1
    omens: [{cycle: 4, providence: 0}]
    units:
      - {name: The Margrave, at: [80, 100], arm: knights, grade: guard, models: 10, points: 260, traits: [general], card: 8H}
      - {name: Rhenish Lords, at: [56, 92], arm: knights, models: 12, points: 200, traits: [impetuous], card: 4D}
      - {name: Hired Spears, at: [102, 84], weight: medium, grade: mercenary, models: 24, points: 170, card: 9H}
      - {name: Feudal Levy, at: [78, 82], weight: light, grade: recruit, models: 30, points: 110, card: 3D}
      - {name: Horse Archers, at: [126, 90], arm: horse, weight: light, models: 10, points: 110, weapon: {kind: bow, range: 30}, officer: true}
