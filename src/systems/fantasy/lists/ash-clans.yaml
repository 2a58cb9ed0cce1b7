name: Ash Clans
rules: fantasy
about: >-
  Orcs of the burnt hills, with all the goblins and trolls that they can drive before them. There are a great many, they
  hit hard, and half of them are looking for a reason to go home.
also_called: [orcs, orc, orks, goblins, clans, орки, orkowie]
traits:
  headlong: {stat: strength, modify: 1, when: {charging: true}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Clan Tyrant
    melee: 4
    strength: 4
    toughness: 4
    wounds: 3
    attacks: 2
    morale: 8
    save: 6
    traits: [character, general]
    options:
      - {name: Great hammer, group: arms, traits: [great_weapon]}
      - {name: Two blades, group: arms, traits: [two_weapons]}
  - name: Orc Reavers
    models: 14..28
    toughness: 4
    initiative: 2
    morale: 6
    save: 6
    traits: [headlong]
    least: 1.5
    most: 4
    options:
      - {name: Full command, command: [leader, standard, musician]}
      - {name: Two blades, traits: [two_weapons]}
  - name: Goblin Rabble
    models: 20..30
    melee: 2
    morale: 5
    least: 1
    most: 2
    options:
      - {name: Spears, group: arms, traits: [spear]}
      - {name: Bows, group: arms, weapon: {kind: bow, range: 18}}
  - name: Scarred Ones
    slot: special
    models: 8..14
    strength: 4
    toughness: 4
    initiative: 2
    morale: 7
    save: 5
    traits: [headlong]
    command: [leader, standard]
    most: 1
  - {name: Hyena Riders, kind: light_cavalry, models: 8..15, move: 9, melee: 2, morale: 6, traits: [spear], mount: {name: Hyena}, most: 2}
  - name: Aurochs Riders
    kind: cavalry
    slot: special
    models: 5..8
    move: 6
    toughness: 4
    initiative: 2
    save: 5
    traits: [impact_hits]
    mount: {name: Aurochs, strength: 4}
    most: 1
  - name: Slag Trolls
    kind: ogre
    slot: special
    models: 3..5
    move: 5
    strength: 5
    toughness: 4
    wounds: 2
    initiative: 1
    attacks: 2
    morale: 5
    traits: [stupid, fear, regeneration]
    most: 1
  - name: Cinder Sling
    slot: rare
    models: 3
    morale: 5
    weapon: {kind: machine, range: 40, strength: 5, hits: D6+1, misfire: true}
    traits: [flaming]
    most: 1
  - name: Chained Giant
    kind: monster
    slot: rare
    move: 6
    strength: 6
    toughness: 5
    wounds: 6
    attacks: D6+1
    morale: 8
    traits: [terror, stupid]
    unique: true
    from: 800
  - name: Smoke Reader
    toughness: 4
    wounds: 2
    traits: [character]
    powers: [{name: Hot ash, range: 18, cast: 7, hits: 2D6, strength: 4}]
    unique: true
