name: Barrow Host
rules: fantasy
about: >-
  Dead kings, and the people who were buried to serve them. They fight badly and never run, and the living must find the
  courage to face them.
also_called: [undead, barrow, barrows, dead, нежить, nieumarli]
traits:
  grave_chill: {check: morale, modify: -1, radius: 6, affects: enemies}
entries:
  - name: Barrow King
    melee: 6
    strength: 5
    toughness: 5
    wounds: 5
    attacks: 5
    morale: 10
    save: 3
    traits: [character, general, undead]
    options:
      - {name: Black sword, traits: [killing_blow, magical]}
      - {name: Cold crown, traits: [grave_chill]}
  - name: Bone Ranks
    models: 18..30
    initiative: 2
    save: 5
    traits: [undead]
    least: 1.5
    most: 5
    options:
      - {name: Spears, traits: [spear]}
      - {name: Banner and horn, command: [standard, musician]}
  - {name: Bog Bodies, models: 20..30, move: 3, melee: 2, strength: 4, toughness: 4, initiative: 1, traits: [undead, strider], most: 2}
  - {name: Bone Archers, models: 12..24, melee: 2, shooting: 2, initiative: 2, weapon: {kind: bow, range: 22}, traits: [undead], most: 1}
  - name: Howe Guard
    slot: special
    models: 12..20
    melee: 4
    strength: 4
    toughness: 4
    save: 4
    armour: heavy
    traits: [undead]
    command: [standard]
    most: 2
  - name: Pale Riders
    kind: cavalry
    slot: special
    models: 6..10
    move: 7
    strength: 4
    toughness: 4
    attacks: 2
    save: 3
    traits: [undead, lance]
    mount: {name: Dead horse, melee: 2, initiative: 2}
    most: 1
  - {name: Churchyard Hounds, kind: light_cavalry, models: 10..20, move: 8, attacks: 2, traits: [undead], most: 1}
  - name: Carrion Birds
    kind: large
    slot: special
    models: 4..6
    move: 2
    strength: 4
    toughness: 4
    wounds: 3
    attacks: 3
    fly: 16
    traits: [undead]
    most: 1
  - name: Mourners
    slot: rare
    models: 8..14
    move: 6
    attacks: 2
    ward: 4
    traits: [undead, magical, strider, grave_chill]
    unique: true
    from: 750
  - name: Corpse Caller
    wounds: 3
    traits: [character, undead]
    powers:
      - {name: Withering, range: 18, cast: 7, hits: D6, strength: 4, ignores_save: true}
      - {name: Knit bones, range: 12, cast: 8, trait: regeneration}
    unique: true
