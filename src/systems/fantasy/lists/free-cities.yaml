name: Free Cities
rules: fantasy
about: >-
  Guildsmen who drill on feast days, and all that their money can buy: pikes, handguns, cannon and hired lances. No one
  of them is a hero, so they keep their ranks and let the powder work.
also_called: [cities, city, humans, men, guilds, люди, ludzie]
traits:
  drilled: {check: [panic, rally], modify: 1}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Burgomaster
    melee: 4
    strength: 4
    wounds: 3
    attacks: 2
    morale: 9
    save: 5
    traits: [character, general]
    options:
      - {name: Chain of office, traits: [inspiring_presence]}
  - name: Guild Pikemen
    models: 14..26
    save: 6
    armour: light
    traits: [pike, drilled]
    command: [leader]
    least: 1.5
    most: 4
    options:
      - {name: Colours and drum, command: [standard, musician]}
      - {name: Breastplates, save: 5}
  - {name: Handgunners, models: 10..12, weapon: {kind: other, range: 24, strength: 4}, traits: [drilled], least: 1, most: 1.5}
  - name: Gate Wardens
    slot: special
    models: 8..14
    melee: 4
    morale: 8
    save: 4
    armour: heavy
    traits: [halberd, drilled]
    command: [leader, standard]
    least: 1
    most: 2
  - name: Hired Lances
    kind: cavalry
    slot: special
    models: 5..8
    move: 7
    melee: 4
    morale: 8
    save: 3
    armour: heavy
    traits: [lance]
    mount: {name: Warhorse}
    most: 1
    options:
      - {name: Full command, command: [leader, standard, musician]}
  - {name: Road Wardens, kind: light_cavalry, models: 6..12, move: 8, save: 6, weapon: {kind: other, range: 16, strength: 4}, most: 1}
  - {name: Dock Gangs, models: 12..24, morale: 6, traits: [two_weapons], most: 2}
  - name: Cannon
    slot: rare
    models: 3
    weapon: {kind: machine, range: 48, strength: 9, hits: D3, damage: D3, ignores_save: true, misfire: true}
    most: 1
  - {name: Organ Gun, slot: rare, models: 3, weapon: {kind: machine, range: 24, strength: 5, shots: 2D6, misfire: true}, most: 1, from: 750}
  - name: Alchemist
    wounds: 2
    traits: [character]
    powers: [{name: Quickfire, range: 18, cast: 7, hits: 2D6, strength: 4}]
    unique: true
    options:
      - {name: Tempering, powers: [{name: Tempering, range: 12, cast: 6, trait: thick_hide, turns: 2}]}
