name: Ash Clans
rules: fantasy
about: >-
  Orcs of the burnt hills, with all the goblins and trolls that they can drive before them. There are a great many, they
  hit hard, and half of them are looking for a reason to go home.
also_called: [orcs, orc, orks, goblins, clans, орки, orkowie]
traits:
  headlong: {stat: strength, modify: 1, when: {charging: true}}
entries:
  - name: Clan Tyrant
    melee: 6
    strength: 5
    toughness: 5
    wounds: 5
    attacks: 5
    morale: 9
    save: 4
    traits: [character, general]
    options:
      - {name: Great hammer, group: arms, traits: [great_weapon]}
      - {name: Two blades, group: arms, traits: [two_weapons]}
  - name: Orc Reavers
    models: 16..30
    strength: 4
    toughness: 4
    initiative: 2
    morale: 7
    save: 5
    traits: [headlong]
    least: 1.5
    most: 5
    options:
      - {name: Full command, command: [leader, standard, musician]}
      - {name: Two blades, traits: [two_weapons]}
  - name: Goblin Rabble
    models: 24..30
    melee: 2
    morale: 5
    save: 6
    least: 1
    most: 2
    options:
      - {name: Spears, group: arms, traits: [spear]}
      - {name: Bows, group: arms, weapon: {kind: bow, range: 18}}
  - name: Scarred Ones
    slot: special
    models: 12..20
    melee: 4
    strength: 4
    toughness: 4
    initiative: 2
    attacks: 2
    morale: 8
    save: 5
    traits: [headlong]
    command: [leader, standard]
    most: 1
  - {name: Hyena Riders, kind: light_cavalry, models: 10..20, move: 9, morale: 6, save: 6, traits: [spear], mount: {name: Hyena}, most: 1}
  - name: Aurochs Riders
    kind: cavalry
    slot: special
    models: 6..10
    move: 6
    melee: 4
    strength: 4
    toughness: 4
    initiative: 2
    save: 4
    traits: [impact_hits]
    mount: {name: Aurochs, strength: 5, attacks: 2}
    most: 1
  - name: Slag Trolls
    kind: ogre
    slot: special
    models: 4..6
    move: 5
    strength: 5
    toughness: 4
    wounds: 3
    initiative: 1
    attacks: 3
    morale: 5
    traits: [stupid, fear, regeneration]
    most: 1
  - name: Cinder Sling
    slot: rare
    models: 4
    shooting: 4
    morale: 5
    weapon: {kind: machine, range: 40, strength: 5, hits: 3D6, misfire: true}
    traits: [flaming]
    most: 1
  - name: Chained Giant
    kind: monster
    slot: rare
    move: 6
    strength: 7
    toughness: 6
    wounds: 10
    attacks: 2D6
    morale: 8
    traits: [terror, stupid]
    unique: true
    from: 800
  - name: Smoke Reader
    toughness: 4
    wounds: 3
    traits: [character]
    powers: [{name: Hot ash, range: 18, cast: 7, hits: 3D6, strength: 4}]
    unique: true
