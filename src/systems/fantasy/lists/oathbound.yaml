name: Oathbound
rules: fantasy
about: >-
  Knights who have each sworn to do one impossible thing, and the tenants who carry their baggage. Everything is staked
  on the first charge.
also_called: [oathbound knights, knights, chivalry, рыцари, rycerze]
traits:
  sworn: {check: fear, reroll: true}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Lord Marshal
    kind: cavalry
    move: 7
    melee: 4
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 4
    attacks: 2
    morale: 9
    save: 5
    traits: [character, general, lance, sworn]
    mount: {name: Warhorse}
    options:
      - {name: Saint's relic, ward: 5}
  - name: Gryphon Lord
    melee: 5
    strength: 4
    toughness: 4
    wounds: 2
    initiative: 4
    attacks: 2
    morale: 9
    save: 4
    fly: 16
    traits: [character, general, lance, sworn]
    mount: {name: Gryphon, move: 6, melee: 5, strength: 5, attacks: 3, wounds: 4, toughness: 5, traits: [fear]}
    from: 1200
  - name: Sworn Knights
    kind: cavalry
    models: 5..9
    move: 7
    melee: 4
    morale: 8
    save: 3
    armour: heavy
    traits: [lance, sworn]
    mount: {name: Warhorse}
    command: [leader]
    least: 1.5
    most: 4
    options:
      - {name: Banner and horn, command: [standard, musician]}
  - {name: Unproven Youths, kind: cavalry, models: 5..10, move: 8, save: 4, traits: [lance, swift], mount: {name: Warhorse}, most: 2}
  - name: Paladins
    kind: cavalry
    slot: rare
    models: 5..7
    move: 7
    melee: 4
    strength: 4
    initiative: 4
    morale: 9
    save: 3
    armour: heavy
    traits: [lance, magical, cold_blooded]
    mount: {name: Warhorse}
    unique: true
    from: 750
  - {name: Penitents, slot: special, models: 8..14, melee: 4, morale: 8, save: 5, traits: [great_weapon, sworn], most: 1}
  - name: Tenant Spearmen
    models: 16..30
    morale: 6
    save: 6
    traits: [spear]
    most: 2
    options:
      - {name: Full command, command: [leader, standard, musician]}
  - {name: Foresters, models: 10..16, morale: 6, weapon: {kind: bow, range: 24}, most: 2}
  - {name: Mounted Squires, kind: light_cavalry, models: 6..12, move: 8, weapon: {kind: bow, range: 20}, traits: [spear], most: 1}
  - name: Anchoress
    wounds: 2
    morale: 8
    traits: [character, magic_resistance]
    powers: [{name: Mending prayer, range: 18, cast: 7, trait: regeneration}]
    unique: true
