# A dragon and its rider fall on a treasure train that is making for the pass. It shows a monstrous mount, flight, breath,
# attacks on dice, and victory by a kill or by leaving the field.
name: The Dragon at Owl Pass
rules: fantasy
turns: 8
field: {width: 48, depth: 48}
house_rules:
  traits:
    wyrm_hunter: {check: wound, modify: 1, when: {enemy.kind: monster}}
    smoke_and_cinders: {check: shoot, modify: -1, radius: 6, affects: enemies}
    hoard_hungry: {note: If she destroys the wagons she carries off the crown}
terrain:
  - {kind: hill, name: Beacon Knoll, area: [[3, 6], [13, 5], [15, 13], [5, 15]]}
  - {kind: forest, name: Owl Wood, area: [[34, 18], [45, 16], [47, 28], [37, 30]]}
  - {kind: impassable, name: The Crag, area: [[2, 30], [12, 28], [15, 36], [4, 39]]}
  - {kind: shallow_stream, area: [[0, 22], [20, 21], [32, 23], [32, 25], [20, 23], [0, 24]]}
victory:
  - {leave: north, unit: Treasure Wagons}
  - {kill: Treasure Wagons}
  - {kill: Sava Ashmantle}
sides:
  - name: Crown Escort
    units:
      - {name: Treasure Wagons, at: [25, 3], kind: large, models: 4, points: 150, move: 3.5, melee: 2, toughness: 5, wounds: 3, save: 5, traits: [stubborn]}
      - {name: Crown Spears, at: [25, 10], models: 20, points: 190, save: 5, armour: light, traits: [spear, shield_wall], command: [leader, standard]}
      - {name: Treasurer Bielak, with: Crown Spears, points: 110, traits: [character, general, inspiring_presence], melee: 5, strength: 4, wounds: 3, attacks: 3, morale: 9, save: 4}
      - {name: Wyrm Hunters, at: [32, 9], slot: special, models: 12, points: 170, melee: 4, morale: 8, aim: mount, traits: [wyrm_hunter, great_weapon, cold_blooded]}
      - {name: Hill Archers, at: [18, 9], models: 14, points: 115, weapon: {kind: bow, range: 24}}
      - {name: Beacon Ballista, at: [9, 10], models: 3, points: 90, move: 0, shooting: 4, traits: [wyrm_hunter], weapon: {kind: machine, range: 48, strength: 6, damage: D3, ignores_save: true}}
      - name: Stormcaller Iwo
        with: Hill Archers
        traits: [character]
        points: 95
        wounds: 2
        powers:
          - {name: Thunderbolt, range: 24, cast: 8, hits: D3, strength: 6, ignores_save: true}
          - {name: Steady hearts, range: 12, cast: 6, trait: immune}
      - {name: Pass Wardens, at: [2, 18], arrives: {turn: 3, edge: west}, kind: cavalry, models: 5, points: 140, move: 8, save: 4, traits: [lance], mount: {name: Hill ponies}}
  - name: Cinder Host
    units:
      - name: Sava Ashmantle
        at: [25, 44]
        points: 520
        traits: [character, general, lance, hoard_hungry]
        melee: 6
        strength: 4
        toughness: 4
        wounds: 3
        initiative: 6
        attacks: 3
        morale: 9
        save: 3
        ward: 5
        fly: 18
        weapon: {kind: thrown, range: 8, strength: 4, hits: 2D3, never_misses: true}
        mount: {name: Żar, move: 6, melee: 5, strength: 6, attacks: D3+2, wounds: 6, toughness: 6, save: 3, morale: 7, traits: [terror, smoke_and_cinders]}
      - {name: Crag Harpies, at: [18, 42], models: 10, points: 130, morale: 6, fly: 14, traits: [skirmish, two_weapons]}
      - {name: Scale Cultists, at: [25, 37], models: 20, points: 150, traits: [frenzy], command: [leader]}
      - {name: Slag Trolls, at: [33, 39], kind: ogre, models: 3, points: 170, move: 6, strength: 5, toughness: 4, wounds: 3, initiative: 1, attacks: D3, traits: [fear, stupid, regeneration]}
      - {name: Boar Riders, at: [46, 34], arrives: {turn: 2, edge: east}, kind: cavalry, models: 5, points: 110, move: 7, save: 5, traits: [spear], mount: {name: Boars, strength: 4}}
