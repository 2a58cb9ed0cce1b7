name: Free Cities
rules: fantasy
about: >-
  Guildsmen who drill on feast days, and all that their money can buy: pikes, handguns, cannon and hired lances. No one
  of them is a hero, so they keep their ranks and let the powder work.
also_called: [cities, city, humans, men, guilds, люди, ludzie]
traits:
  drilled: {check: [panic, rally], modify: 1}
entries:
  - name: Burgomaster
    melee: 5
    strength: 4
    toughness: 4
    wounds: 4
    attacks: 3
    morale: 9
    save: 3
    ward: 5
    traits: [character, general]
    options:
      - {name: Chain of office, traits: [inspiring_presence]}
  - name: Guild Pikemen
    models: 18..30
    melee: 4
    morale: 8
    save: 5
    armour: light
    traits: [pike, drilled]
    command: [leader]
    least: 1.5
    most: 5
    options:
      - {name: Colours and drum, command: [standard, musician]}
      - {name: Breastplates, save: 4}
  - {name: Handgunners, models: 12..24, weapon: {kind: other, range: 24, strength: 4}, traits: [drilled], least: 1, most: 3}
  - name: Gate Wardens
    slot: special
    models: 14..20
    melee: 4
    strength: 4
    morale: 8
    save: 4
    armour: heavy
    traits: [halberd, drilled]
    command: [leader, standard]
    most: 2
  - name: Hired Lances
    kind: cavalry
    models: 8..14
    move: 7
    melee: 4
    strength: 4
    morale: 8
    save: 3
    armour: heavy
    traits: [lance]
    mount: {name: Warhorse}
    most: 2
    options:
      - {name: Full command, command: [leader, standard, musician]}
  - {name: Road Wardens, kind: light_cavalry, models: 8..16, move: 8, save: 6, weapon: {kind: other, range: 16, strength: 4}, most: 1}
  - {name: Dock Gangs, models: 20..30, morale: 6, traits: [two_weapons], most: 1}
  - name: Cannon
    slot: rare
    models: 4
    shooting: 4
    weapon: {kind: machine, range: 48, strength: 9, hits: D6+1, damage: D3, ignores_save: true, misfire: true}
    most: 1
  - {name: Organ Gun, slot: rare, models: 4, weapon: {kind: machine, range: 24, strength: 5, shots: 4D6, misfire: true}, most: 1, from: 750}
  - name: Alchemist
    wounds: 3
    traits: [character]
    powers: [{name: Quickfire, range: 18, cast: 7, hits: 3D6, strength: 4}]
    unique: true
    options:
      - {name: Tempering, powers: [{name: Tempering, range: 12, cast: 6, trait: thick_hide, turns: 2}]}
