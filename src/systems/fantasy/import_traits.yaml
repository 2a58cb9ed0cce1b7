# Traits that src/systems/fantasy/import_rules.yaml gives beyond the library. An imported army carries the ones that it uses under its
# own `traits`, where they can be edited. A game has room for 32 such traits, so this list stays well short of that.
traits:
  # Blows
  cruel_blows: {check: wound, reroll: true, when: {attack: melee, first_round: true}}
  fierce_charge: {stat: strength, modify: 1, when: {charging: true}}
  furious_charge: {stat: attacks, modify: 1, when: {charging: true}}
  martial_skill: {stat: melee, modify: 1, when: {first_round: true}}
  old_grudge: {check: hit, reroll: true, when: {enemy.has: high_elves, first_round: false}}
  quick_reflexes: {stat: initiative, modify: 1, when: {first_round: true}}
  sure_blows: {check: hit, reroll: true, when: {first_round: true}}
  true_blade: {check: hit, modify: 1}
  extra_rank: {stat: front, modify: 5, when: {charging: false}}

  # Defences
  elusive: {check: hit, rolled_by: enemy, modify: -1}
  hard_to_shoot: {check: shoot, rolled_by: enemy, modify: -1}
  parry: {stat: ward, raise_to: 6, when: {attack: melee}}
  rune_ward: {stat: ward, raise_to: 5, when: {enemy.lacks: magical}}

  # Spirit and magic
  arcane_focus: {check: cast, modify: 1}
  battle_standard: {check: break, reroll: true, radius: 12}
  dread_aura: {check: morale, modify: -1, radius: 6, affects: enemies}
  elf_shy: {check: break, modify: -1, when: {enemy.has: elves}}
  shock_charge: {check: break, rolled_by: enemy, modify: -1, when: {charging: true}}
  stout_heart: {check: panic, reroll: true}
  unruly: {stat: move, modify: -1}
  war_banner: {check: break, modify: 1}
