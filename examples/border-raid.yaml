# Raiders make for a sleeping camp. The knights ride in small lances, which duel, pursue and plunder as they please.
name: The Raid on Sokole Pole
rules: medieval
turns: 14
field: {width: 140, depth: 100}
terrain:
  - {kind: camp, name: The castellan's camp, area: [[96, 74], [120, 74], [120, 88], [96, 88]]}
  - {kind: hill, name: Falcon Hill, area: [[16, 50], [32, 44], [44, 52], [38, 66], [20, 66]]}
  - {kind: shallow_stream, area: [[70, 44], [104, 40], [140, 46], [140, 50], [104, 44], [70, 48]]}
  - {kind: forest, area: [[0, 18], [14, 20], [16, 34], [0, 38]]}
objectives:
  - {name: The herds, at: [66, 54], points: 100}
sides:
  - name: Raiders
    units:
      - {name: Lord Bolko, arm: knights, grade: veteran, models: 8, points: 180, traits: [general]}
      - {name: Lance of Gryf, arm: knights, models: 5, points: 90, traits: [lance, champion]}
      - {name: Lance of Topór, arm: knights, grade: recruit, models: 5, points: 70, traits: [lance]}
      - {name: Freebooters, arm: horse, weight: light, grade: mercenary, models: 12, points: 110, officer: true, traits: [impetuous]}
      - {name: Outlaws, weight: light, grade: recruit, models: 20, points: 90, weapon: {kind: bow, range: 35}}
      - {name: Sergeants, weight: medium, models: 20, points: 140}
  - name: Castellany
    rite: true
    units:
      - {name: The Castellan, arm: knights, grade: veteran, models: 8, points: 180, traits: [general]}
      - {name: Lance of Róża, arm: knights, models: 5, points: 90, traits: [lance]}
      - {name: Castle Guard, weight: heavy, grade: veteran, models: 16, points: 170, dismounted_knights: true}
      - {name: Foresters, weight: light, models: 14, points: 100, weapon: {kind: bow, range: 40}, traits: [longbows]}
      - {name: Villagers, weight: light, grade: militia, models: 30, points: 80}
      - {name: Lance of Lis, arm: knights, models: 5, points: 90, traits: [lance], arrives: {turn: 3, edge: west}}
