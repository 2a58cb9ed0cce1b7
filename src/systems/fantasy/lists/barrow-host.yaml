name: Barrow Host
rules: fantasy
about: >-
  Dead kings, and the people who were buried to serve them. They fight badly and never run, and the living must find the
  courage to face them.
also_called: [undead, barrow, barrows, dead, нежить, nieumarli]
traits:
  grave_chill: {check: morale, modify: -1, radius: 6, affects: enemies}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Barrow King
    melee: 4
    strength: 4
    toughness: 4
    wounds: 3
    attacks: 2
    morale: 9
    save: 5
    traits: [character, general, undead]
    options:
      - {name: Black sword, traits: [killing_blow, magical]}
      - {name: Cold crown, traits: [grave_chill]}
  - name: Bone Ranks
    models: 12..26
    melee: 2
    initiative: 2
    save: 6
    traits: [undead]
    least: 2
    most: 5
    options:
      - {name: Spears, traits: [spear]}
      - {name: Banner and horn, command: [standard, musician]}
  - {name: Bog Bodies, models: 14..28, move: 3, melee: 1, toughness: 4, initiative: 1, traits: [undead, strider], most: 2}
  - {name: Bone Archers, models: 10..18, melee: 2, shooting: 2, initiative: 2, weapon: {kind: bow, range: 22}, traits: [undead], most: 1}
  - {name: Howe Guard, slot: special, models: 8..14, melee: 4, strength: 4, save: 5, armour: heavy, traits: [undead], command: [standard], most: 1}
  - name: Pale Riders
    kind: cavalry
    slot: special
    models: 5..8
    move: 7
    save: 4
    traits: [undead, lance]
    mount: {name: Dead horse, melee: 2, initiative: 2}
    most: 1
  - {name: Churchyard Hounds, kind: light_cavalry, models: 8..15, move: 8, traits: [undead], most: 1}
  - {name: Carrion Birds, kind: large, slot: special, models: 3..6, move: 2, toughness: 4, wounds: 2, attacks: 2, fly: 16, traits: [undead], most: 2}
  - {name: Mourners, slot: rare, models: 5..8, move: 6, ward: 4, traits: [undead, magical, strider, grave_chill], unique: true, from: 750}
  - name: Corpse Caller
    wounds: 2
    traits: [character, undead]
    powers:
      - {name: Withering, range: 18, cast: 7, hits: D6, strength: 4, ignores_save: true}
      - {name: Knit bones, range: 12, cast: 8, trait: regeneration}
    unique: true
