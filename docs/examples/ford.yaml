# The scenario of docs/first-battle.md.
name: Trouble at the Ford
field: {width: 36, depth: 30}
terrain:
  - {kind: shallow_stream, area: [[0, 14], [36, 14], [36, 16], [0, 16]]}
objectives:
  - {name: The ford, at: [18, 15]}
sides:
  - name: Crown
    units:
      - {name: Spearmen, models: 20, points: 160, save: 5, command: [leader, standard]}
      - {name: Archers, models: 10, points: 90, weapon: {kind: bow, range: 24}}
  - name: Horde
    units:
      - {name: Ogres, kind: ogre, models: 4, points: 160, strength: 4, toughness: 4, wounds: 3, attacks: 3, traits: [fear]}
      - {name: Thralls, models: 20, points: 90, morale: 5}
