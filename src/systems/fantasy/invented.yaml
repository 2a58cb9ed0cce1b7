# The troops that prices are fitted to. A list is a choice, a list within it is a list, 3..6 is a range, and `none` leaves
# the key out. A sort takes from `every` what it does not give. Half of the armies have nothing rare.
standard: {models: 10, points: 50}

every:
  melee: [2, 3, 3, 3, 4, 4, 5]
  strength: [2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5]
  toughness: [2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4]
  initiative: [1, 2, 3, 3, 4, 5]
  attacks: [1, 1, 1, 1, 1, 1, 2]
  morale: [5, 6, 7, 7, 8, 8, 9]
  save: [none, none, none, 6, 6, 5, 5, 4, 4, 3]
  ward: [none, none, none, none, none, none, none, none, none, none, none, none, 6, 5]
  armour: [none, light, heavy]
  command: [none, none, [leader], [leader, standard], [leader, standard, musician]]

trait_counts: [0, 0, 0, 0, 1, 1, 1, 2]
traits: [fear, stubborn, stupid, hatred, frenzy, cold_blooded, skirmish, armour_piercing, flail, great_weapon, halberd, lance,
         pike, spear, two_weapons, marksman, poison, shield_wall, thick_hide, strider, swift]
rare_traits: [terror, immune, unshakeable, madness, scout, all_round, bodyguard, large_target, impact_hits, killing_blow,
              strikes_first, strikes_last, ethereal, magical, flaming, magic_resistance, regeneration, inspiring_presence, undead]

generals:
  - share: 3
    unit:
      traits: [[character, general], [character, general], [character, general, inspiring_presence], [character, ruler]]
      melee: 4..7
      strength: 4..5
      toughness: 4..5
      wounds: 2..4
      initiative: 4..7
      attacks: 2..5
      morale: 8..10
      move: [4, 4, 8]
      save: 2..5
      ward: [none, 5, 4]
      command: none
  - share: 1
    unit:
      kind: [infantry, cavalry]
      models: 1
      traits: [[character, general, great_weapon], [character, general, lance, undead], [character, general, hatred, strikes_first]]
      melee: 6..9
      strength: 4..6
      toughness: 5
      wounds: 3..4
      initiative: 5..8
      attacks: 4..6
      morale: 9..10
      move: [4, 6, 8]
      save: 1..3
      ward: 4..5
      command: none
      powers: [none, [{name: Bolt, range: 24, cast: 6, hits: D6, strength: 4}]]
  - {share: 1, unit: {traits: [[general]], models: 10..20, melee: 4..5, morale: 8..9, save: 3..5}}

sorts:
  - share: 36
    unit: {models: 8..30, move: [3, 4, 4, 4, 5, 6]}
  - share: 2
    unit: {models: 5..15, toughness: 3..5, wounds: 1..2, attacks: 1..2, morale: 8..10}
  - share: 16
    unit:
      models: 8..24
      move: [3, 4, 4, 5]
      shooting: [2, 3, 3, 3, 3, 4, 4, 5]
      strength: [2, 3, 3, 3, 4]
      attacks: [1, 1, 1, 1, 1, 1, 1, 2]
      save: [none, none, 6, 5, 4]
      weapon:
        - {kind: bow, range: [16, 18, 24, 24, 30, 36], strength: [3, 3, 3, 4]}
        - {kind: bow, range: [18, 24, 30], strength: 3}
        - {kind: other, range: [18, 24, 30], strength: [4, 4, 5], shots: [1, 1, 1, 1, 1, 2]}
        - {kind: thrown, range: [8, 12, 16], strength: [3, 4]}
  - share: 13
    unit:
      kind: cavalry
      models: 5..14
      move: 6..9
      strength: [3, 3, 4, 4, 5]
      save: 2..5
      traits: [none, [lance], [spear]]
      mount: [none, none, {strength: 3..5, attacks: [1, 1, 2]}]
  - share: 7
    unit:
      kind: [light_cavalry, light_cavalry, cavalry]
      models: 5..14
      move: 7..10
      shooting: 3..4
      save: [none, 6, 5]
      weapon: [none, {kind: bow, range: [16, 18, 24]}, {kind: bow, range: [18, 24]}, {kind: [thrown, other], range: 12, strength: 4}]
  - share: 8
    unit: {kind: [ogre, ogre, large], models: 2..7, move: 5..7, strength: [4, 4, 5, 5, 6], toughness: [4, 4, 5], wounds: [2, 3, 3, 4], attacks: [2, 3, 3, 4],
           traits: [none, [fear]]}
  - share: 4
    rare: true
    unit: {kind: [infantry, cavalry, large], models: 3..10, fly: [12, 16, 20], wounds: 1..2, attacks: 1..3}
  - share: 7
    rare: true
    unit:
      kind: monster
      move: 5..8
      melee: 3..7
      strength: 5..7
      toughness: [5, 5, 6, 6, 7]
      wounds: 4..8
      attacks: [3, 4, 4, 5, 6, 7, D6, 2D3+1]
      fly: [none, none, 16, 20]
      traits: [none, [fear], [terror], [terror], [terror, ridden], [terror, ridden, character, hatred]]
      mount: [none, none, none, {melee: 5..6, strength: 6..7, attacks: 4..8}]
      save: [none, 6, 5, 4, 4, 3]
      weapon: [none, none, none, {kind: thrown, range: [8, 12], strength: 3..5, hits: [D6, 2D6], never_misses: true}]
      command: none
  - share: 7
    rare: true
    unit:
      models: 3
      move: [2, 3, 4]
      toughness: [3, 3, 5, 7]
      attacks: 1
      shooting: 3..4
      command: none
      weapon:
        - {kind: machine, range: [36, 48, 60], strength: 6..10, hits: [1, D3], damage: [D3, D6], ignores_save: [true, false], misfire: [true, false]}
        - {kind: machine, range: [24, 48, 60], strength: 3..6, hits: [D6, 2D6], misfire: [true, false]}
        - {kind: machine, range: [24, 36], strength: 4..5, shots: [6, 2D6, 3D6], misfire: [true, false]}
  - share: 4
    rare: true
    unit: {traits: [[character], [character], [character, lord]], melee: 4..7, strength: 4..6, toughness: 4..5, wounds: 2..4, attacks: 2..5,
           initiative: 4..7, morale: 8..10, move: [4, 4, 8], command: none}
  - share: 2
    rare: true
    unit:
      traits: [[character]]
      melee: 5..6
      strength: 4..5
      toughness: 4
      wounds: 2..3
      attacks: 3..4
      morale: 8..10
      fly: [none, 20]
      command: none
      mount: {melee: 4..6, strength: 5..7, attacks: 3..6, wounds: 3..7, toughness: 5..6, save: [none, 4, 3], move: 6..8, traits: [[fear], [terror]]}
  - share: 7
    rare: true
    unit:
      traits: [[character]]
      wounds: 2..3
      attacks: 1
      save: none
      command: none
      powers:
        - [{name: Bolt, range: [12, 18, 24, 36], cast: 5..9, hits: [D3, D6, 2D6], strength: 3..6}]
        - [{name: Bolt, range: [18, 24], cast: 5..9, hits: [D6, 2D6], strength: 3..5},
           {name: Lance, range: [12, 24], cast: 7..10, hits: [1, D3], strength: 6..8, damage: D3, ignores_save: true}]
        - [{name: Charm, range: [12, 18, 24], cast: 5..8, turns: 1..2, trait: [thick_hide, halberd, two_weapons, regeneration, stubborn, fear, stupid, strikes_last]}]
        - [{name: Bolt, range: [18, 24], cast: 6..8, hits: [D6, 2D6], strength: 4},
           {name: Charm, range: [12, 18], cast: 5..8, turns: 1..2, trait: [thick_hide, halberd, two_weapons, regeneration, hatred]}]
