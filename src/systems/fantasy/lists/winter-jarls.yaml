name: Winter Jarls
rules: fantasy
about: >-
  Raiders from beyond the ice, who come south with berserkers, wolves and frost giants. They have hardly a bow among
  them, and mean to be across the field before that matters.
also_called: [winter, jarls, northmen, norse, barbarians, северяне, варвары, barbarzyńcy]
traits:
  war_cry: {check: break, rolled_by: enemy, modify: -1, when: {charging: true}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Jarl
    move: 5
    melee: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 5
    attacks: 3
    morale: 9
    save: 5
    traits: [character, general]
    options:
      - {name: Long axe, traits: [halberd]}
  - name: Dragon Queen
    melee: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 5
    attacks: 2
    morale: 9
    save: 5
    fly: 16
    weapon: {kind: thrown, range: 8, strength: 4, hits: D6, never_misses: true}
    traits: [character, general]
    mount: {name: Ice dragon, move: 6, melee: 5, strength: 6, attacks: 4, wounds: 5, toughness: 5, save: 4, traits: [terror]}
    from: 1400
  - name: Oarsmen
    models: 14..26
    move: 5
    melee: 4
    save: 6
    traits: [war_cry]
    least: 2
    most: 4
    options:
      - {name: Full command, command: [leader, standard, musician]}
      - {name: Throwing axes, group: arms, weapon: {kind: thrown, range: 8, strength: 4}}
      - {name: Shield wall, group: arms, traits: [shield_wall]}
  - name: Housecarls
    slot: special
    models: 6..12
    melee: 4
    morale: 8
    save: 4
    armour: heavy
    traits: [great_weapon, war_cry]
    command: [leader, standard]
    most: 1
  - {name: Berserkers, slot: special, models: 8..14, move: 5, melee: 4, strength: 4, traits: [frenzy], least: 1, most: 2}
  - {name: Ski Hunters, slot: special, models: 6..12, move: 6, weapon: {kind: bow, range: 20}, traits: [skirmish, strider], most: 1}
  - {name: Snow Wolves, kind: light_cavalry, models: 8..16, move: 9, melee: 4, initiative: 4, morale: 6, traits: [swift], most: 1}
  - name: Frost Giants
    kind: large
    slot: rare
    models: 2..3
    move: 6
    melee: 4
    strength: 5
    toughness: 5
    wounds: 3
    initiative: 2
    attacks: 3
    morale: 8
    traits: [fear]
    most: 1
    from: 750
  - name: Mammoth
    kind: monster
    slot: rare
    move: 6
    strength: 6
    toughness: 5
    wounds: 5
    initiative: 1
    attacks: 4
    morale: 8
    save: 5
    traits: [terror, impact_hits, ridden]
    unique: true
    from: 800
  - name: Storm Witch
    move: 5
    wounds: 2
    traits: [character]
    powers: [{name: Hail, range: 24, cast: 6, hits: 2D6, strength: 3}, {name: Following wind, range: 12, cast: 5, trait: swift}]
    unique: true
