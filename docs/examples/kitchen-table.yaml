# Two small armies of real miniatures. You lead the Crown, and the cards the Horde. See docs/miniatures.md.
name: The Kitchen Table
rules: fantasy
field: none
turns: 4
sides:
  - name: Crown
    player: human
    units:
      - {name: Spearmen, models: 20, points: 160, save: 5, command: [leader, standard]}
      - {name: Archers, models: 10, points: 90, weapon: {kind: bow, range: 24, strength: 3}}
      - {name: Knights, kind: cavalry, models: 6, points: 180, move: 7, melee: 4, strength: 4, save: 3, morale: 8}
      - {name: Marshal, points: 100, melee: 5, wounds: 2, attacks: 2, morale: 9, traits: [character, general], with: Knights}
  - name: Horde
    units:
      - {name: Ogres, kind: ogre, models: 4, points: 160, strength: 4, toughness: 4, wounds: 3, attacks: 3, traits: [fear]}
      - {name: Berserkers, models: 15, points: 140, traits: [frenzy], card: 4D}
      - {name: Warlord's Band, models: 12, points: 170, save: 5, morale: 8, traits: [general], card: 8H}
      - {name: Thralls, models: 20, points: 60, morale: 5, card: QC}
      - {name: Wolf Riders, kind: light_cavalry, models: 6, points: 80, move: 9, arrives: {turn: 2}}
