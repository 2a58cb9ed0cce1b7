# Three units a side: the smallest battle that shows a charge, a volley and a break test. A good one to copy.
name: Skirmish at the Boundary Stone
rules: fantasy
turns: 5
field: {width: 36, depth: 30}
terrain:
  - {kind: forest, area: [[2, 11], [9, 10], [10, 18], [3, 19]]}
objectives:
  - {name: The stone, at: [18, 15], points: 100}
sides:
  - name: Reeve's Men
    units:
      - {name: Billmen, models: 20, points: 150, strength: 4, save: 6, command: [leader, standard]}
      - {name: Bowmen, models: 10, points: 80, weapon: {kind: bow, range: 24, strength: 3}}
      - {name: Sergeants, kind: cavalry, models: 5, points: 120, move: 7, melee: 4, save: 4, armour: heavy}
  - name: Reivers
    units:
      - {name: Cattle Thieves, models: 25, points: 150, command: [leader]}
      - {name: Hotbloods, models: 10, points: 100, traits: [frenzy]}
      - {name: Pony Riders, kind: light_cavalry, models: 8, points: 100, move: 8, weapon: {kind: thrown, range: 8, strength: 3}}
