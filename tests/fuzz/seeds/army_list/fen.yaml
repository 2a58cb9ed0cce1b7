name: Fen Levy
rules: fantasy
about: Eel catchers who know every path through the reeds.
traits:
  wary: {check: panic, modify: 1}
entries:
  - {name: Reeve, melee: 5, wounds: 3, attacks: 3, morale: 9, traits: [character, general]}
  - name: Eel Catchers
    models: 10..30
    traits: [wary]
    least: 2
    most: 6
    options:
      - {name: Spears, group: arms, traits: [spear]}
      - {name: Billhooks, group: arms, traits: [halberd]}
      - {name: Shields, save: 6}
  - {name: Fowlers, models: 10..20, weapon: {kind: bow, range: 24}, most: 3}
  - {name: Weir Troll, kind: monster, strength: 6, toughness: 5, wounds: 5, attacks: 4, unique: true, from: 750}
