name: Deep Holds
rules: fantasy
about: >-
  Dwarf miners and smiths in the best armour that there is. They are slow and few, and would rather let the enemy walk
  through their bolts and break on their shields.
also_called: [dwarfs, dwarves, dwarf, holds, гномы, krasnoludy]
traits:
  braced: {check: break, modify: 1, when: {charged: true}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Hold Warden
    move: 3
    melee: 5
    strength: 4
    toughness: 4
    wounds: 2
    attacks: 2
    morale: 9
    save: 4
    traits: [character, general]
    options:
      - {name: Great hammer, traits: [great_weapon]}
      - {name: Warding stone, ward: 5}
  - name: Hearth Shields
    models: 10..18
    move: 3
    toughness: 4
    initiative: 2
    morale: 8
    save: 4
    traits: [braced]
    least: 1.5
    most: 4
    options:
      - {name: Full command, command: [leader, standard, musician]}
      - {name: Shield wall, group: drill, traits: [shield_wall]}
      - {name: Long axes, group: drill, traits: [halberd]}
  - {name: Gallery Crossbows, models: 10..14, move: 3, toughness: 4, initiative: 2, morale: 8, weapon: {kind: other, range: 26}, least: 1, most: 2}
  - name: Anvil Guard
    slot: special
    models: 6..10
    move: 3
    melee: 4
    strength: 4
    toughness: 4
    initiative: 2
    morale: 9
    save: 3
    armour: heavy
    traits: [braced]
    command: [leader, standard]
    most: 1
  - name: Pick Gang
    slot: special
    models: 8..14
    move: 3
    toughness: 4
    initiative: 2
    morale: 8
    save: 6
    traits: [great_weapon, strider]
    most: 1
  - name: Ram Riders
    kind: cavalry
    slot: special
    models: 5..7
    move: 6
    melee: 4
    toughness: 4
    initiative: 2
    morale: 8
    save: 5
    traits: [impact_hits, strider]
    mount: {name: Mountain ram, strength: 4}
    most: 1
  - name: Prospectors
    slot: special
    models: 8..14
    move: 4
    toughness: 4
    morale: 8
    weapon: {kind: thrown, range: 8, strength: 4}
    traits: [skirmish, scout]
    most: 1
  - name: Spring Engine
    slot: special
    models: 3
    move: 3
    shooting: 4
    toughness: 4
    morale: 8
    weapon: {kind: machine, range: 48, strength: 6, hits: D3, damage: D3}
    most: 1
  - name: Furnace Mouth
    slot: rare
    models: 3
    move: 3
    toughness: 4
    morale: 8
    weapon: {kind: machine, range: 14, strength: 5, hits: D6+2, never_misses: true, misfire: true}
    traits: [flaming]
    unique: true
  - name: Walking Kiln
    kind: monster
    slot: rare
    move: 4
    strength: 6
    toughness: 6
    wounds: 4
    initiative: 1
    attacks: 3
    morale: 10
    save: 3
    traits: [immune, fear, flaming]
    most: 1
    from: 800
