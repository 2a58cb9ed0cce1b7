# Hunters close on a lair in the fens. Nothing commands the beasts but their own whims.
name: The Hunt for the Fen Mother
rules: fantasy
turns: 7
field: {width: 48, depth: 36}
terrain:
  - {kind: marsh, name: Black Fen, area: [[0, 20], [12, 18], [16, 25], [11, 34], [0, 34]]}
  - {kind: marsh, area: [[36, 22], [48, 19], [48, 32], [39, 31]]}
  - {kind: ruins, name: Drowned chapel, area: [[21, 27], [28, 27], [28, 33], [21, 33]]}
  - {kind: impassable, name: The mere, area: [[30, 13], [35, 12], [37, 16], [33, 19], [29, 17]]}
  - {kind: hill, area: [[8, 4], [17, 3], [19, 9], [14, 12], [7, 10]]}
objectives:
  - {name: The lair, at: [24, 28], points: 150}
sides:
  - name: Hunters
    units:
      - {name: Dame Halszka, traits: [character, general], with: Boar Spears, points: 100, melee: 5, strength: 4, wounds: 3, initiative: 5, attacks: 3, morale: 9, save: 4}
      - {name: Boar Spears, models: 18, points: 170, strength: 4, save: 5, armour: light, command: [leader, musician], card: KD, at: [24, 7]}
      - {name: Bereaved, models: 12, points: 100, hates: [fen], card: 4D, at: [19.5, 6]}
      - {name: Arbalesters, models: 12, points: 120, weapon: {kind: other, range: 30, strength: 4}, card: QS, at: [13, 8]}
      - {name: Beaters, kind: light_cavalry, models: 6, points: 90, move: 9, weapon: {kind: thrown, range: 8, strength: 4}, card: 8S, at: [38, 6]}
  - name: Fen Brood
    units:
      - {name: The Fen Mother, kind: monster, points: 330, move: 6, melee: 4, strength: 6, toughness: 6, wounds: 8, attacks: 5, morale: 9, save: 5, tags: [fen], traits: [terror], card: 3D, at: [24, 30]}
      - {name: Mire Trolls, kind: large, models: 3, points: 135, move: 6, strength: 5, toughness: 4, wounds: 3, initiative: 1, attacks: 3, morale: 4, tags: [fen], traits: [fear, stupid], card: 7H, at: [18, 28]}
      - {name: Drowned Men, models: 15, points: 120, melee: 2, toughness: 4, initiative: 1, tags: [fen], traits: [fear, unshakeable], card: 2H, at: [30, 25]}
