name: Greenwood
rules: fantasy
about: >-
  Elves of the old forest, and those of its trees and beasts that will follow them. They shoot well, pass through any
  thicket and strike first, but wear almost no armour.
also_called: [elves, elf, forest, greenwood court, эльфы, elfy]
traits:
  woodcraft: [{check: terrain, waive: true}, {check: shoot, rolled_by: enemy, modify: -1, when: {long_range: true}}]
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Warden of the Glades
    move: 5
    melee: 5
    shooting: 5
    strength: 4
    wounds: 2
    initiative: 6
    attacks: 3
    morale: 9
    save: 6
    ward: 6
    traits: [character, general, woodcraft]
    options:
      - {name: Heartwood bow, weapon: {kind: bow, range: 30, strength: 4, shots: 2}}
  - name: Yew Bows
    slot: special
    models: 6..10
    move: 5
    shooting: 4
    initiative: 5
    morale: 8
    weapon: {kind: bow, range: 24}
    traits: [woodcraft]
    least: 1.5
    most: 3
    options:
      - {name: Nightshade, traits: [poison]}
  - name: Thorn Spears
    models: 10..20
    move: 5
    melee: 4
    initiative: 5
    morale: 8
    save: 6
    traits: [spear, woodcraft]
    least: 1
    most: 4
    options:
      - {name: Full command, command: [leader, standard, musician]}
  - name: Leaf Blades
    slot: special
    models: 6..12
    move: 6
    melee: 5
    initiative: 6
    morale: 8
    ward: 6
    traits: [two_weapons, strikes_first, woodcraft]
    most: 1
  - name: Stalkers
    slot: special
    models: 5..8
    move: 5
    shooting: 4
    initiative: 5
    morale: 8
    weapon: {kind: bow, range: 28}
    traits: [skirmish, scout, woodcraft]
    native: true
    most: 1
  - name: Stag Riders
    kind: light_cavalry
    slot: special
    models: 5..8
    move: 9
    melee: 4
    initiative: 5
    morale: 8
    save: 5
    traits: [lance, woodcraft]
    mount: {name: Stag, strength: 4}
    most: 1
  - name: Great Owls
    kind: large
    slot: rare
    models: 2..4
    move: 2
    melee: 4
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 5
    attacks: 2
    morale: 8
    fly: 18
    most: 1
  - name: Willow Wights
    kind: ogre
    slot: special
    models: 3..4
    move: 5
    strength: 5
    toughness: 5
    wounds: 2
    initiative: 2
    attacks: 2
    morale: 8
    save: 5
    traits: [fear, strider]
    tags: [flammable]
    most: 1
  - name: Elder Oak
    kind: monster
    slot: rare
    move: 5
    melee: 4
    strength: 6
    toughness: 6
    wounds: 5
    initiative: 1
    attacks: 3
    morale: 10
    save: 5
    traits: [terror, strider]
    tags: [flammable]
    unique: true
    from: 800
  - name: Moss Singer
    move: 5
    wounds: 2
    initiative: 5
    morale: 8
    traits: [character, woodcraft]
    powers:
      - {name: Briars, range: 20, cast: 6, hits: 2D6, strength: 3}
      - {name: Bark skin, range: 12, cast: 6, trait: thick_hide, turns: 2}
    unique: true
