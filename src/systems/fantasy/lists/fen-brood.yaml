name: Fen Brood
rules: fantasy
about: >-
  Scaled folk of the warm marshes, with poisoned darts and the great beasts that they hatch. Their blood is cold, so
  neither losses nor monsters trouble them, and no bog slows them.
also_called: [fen, lizards, lizardfolk, brood, marsh, ящеры, jaszczury]
traits:
  dragging_jaws: {check: wound, reroll: true, when: {attack: melee, first_round: false}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Brood Mother
    melee: 4
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 2
    attacks: 2
    morale: 8
    save: 6
    traits: [character, general, cold_blooded, strider]
    options:
      - {name: Venom, traits: [poison]}
  - name: Scalebacks
    models: 12..24
    strength: 4
    initiative: 1
    save: 5
    traits: [cold_blooded, strider]
    least: 1.5
    most: 4
    options:
      - {name: Spears, traits: [spear]}
      - {name: Full command, command: [leader, standard, musician]}
  - name: Reed Darters
    models: 12..20
    move: 6
    melee: 2
    toughness: 2
    initiative: 4
    morale: 6
    weapon: {kind: other, range: 16}
    traits: [skirmish, poison, strider]
    least: 2
    most: 3
  - name: Egg Wardens
    slot: special
    models: 6..12
    melee: 4
    strength: 4
    toughness: 4
    initiative: 1
    morale: 8
    save: 4
    traits: [cold_blooded, strider]
    command: [standard]
    most: 1
  - name: Snapjaws
    kind: ogre
    slot: special
    models: 3..5
    move: 5
    strength: 5
    toughness: 4
    wounds: 3
    initiative: 1
    attacks: 2
    save: 5
    traits: [cold_blooded, strider, dragging_jaws]
    most: 1
  - name: Heron Riders
    kind: light_cavalry
    slot: special
    models: 6..10
    move: 8
    initiative: 4
    save: 6
    traits: [spear, strider]
    mount: {name: Giant heron, initiative: 5}
    most: 1
  - name: Marsh Dragonflies
    kind: large
    slot: special
    models: 4..6
    move: 2
    wounds: 2
    initiative: 5
    attacks: 2
    fly: 20
    traits: [poison]
    most: 1
  - name: Spitting Toads
    kind: large
    slot: rare
    models: 3..6
    toughness: 4
    wounds: 3
    initiative: 1
    weapon: {kind: thrown, range: 14, strength: 4, hits: D3}
    traits: [cold_blooded, strider]
    most: 2
  - name: Mire Hydra
    kind: monster
    slot: rare
    move: 5
    melee: 4
    strength: 5
    toughness: 5
    wounds: 4
    initiative: 2
    attacks: 5
    morale: 9
    traits: [terror, regeneration, strider]
    unique: true
    from: 800
  - name: Mist Speaker
    move: 6
    wounds: 2
    traits: [character, cold_blooded, strider]
    powers: [{name: Marsh fever, range: 18, cast: 7, hits: D6+1, strength: 3, ignores_save: true}]
    unique: true
