# The library of common traits. A trait of the same name in house rules or an army file takes the place of one here.
traits:
  # Weapons
  armour_piercing: {check: save, rolled_by: enemy, modify: -1, when: {attack: [melee, shooting]}}
  flail: {stat: strength, modify: 2, when: {first_round: true}}
  great_weapon: [{stat: strength, modify: 2}, {stat: order, modify: -1, when: {charging: false}}]
  halberd: {stat: strength, modify: 1}
  lance: {stat: strength, modify: 2, when: {charging: true}}
  pike:
    - {stat: front, modify: 10, when: {charging: false}}
    - {stat: order, modify: 1, when: {charged: true}}
  spear:
    - {stat: front, modify: 5, when: {unit.kind: infantry, charging: false}}
    - {stat: strength, modify: 1, when: {unit.kind: [cavalry, light_cavalry], charging: true}}
  two_weapons: {stat: attacks, modify: 1}

  # Ways of striking
  flaming: {check: wound, modify: 1, when: {enemy.has: flammable}}
  impact_hits: {stat: impact, modify: 1, when: {charging: true}}
  killing_blow: {check: wound, sixes_skip: true, when: {attack: melee}}
  magical: {note: Its attacks can wound the ethereal}
  marksman: {check: shoot, modify: 1}
  poison: {check: [hit, shoot], sixes_skip: true}
  strikes_first: {stat: order, modify: 1}
  strikes_last: {stat: order, modify: -1}

  # Defences
  ethereal:
    - {check: wound, rolled_by: enemy, forbid: true, when: {attack: [melee, shooting], enemy.lacks: magical}}
    - {check: terrain, waive: true}
  magic_resistance: {check: cast, rolled_by: enemy, modify: -2}
  regeneration: {stat: ward, raise_to: 4, when: {enemy.lacks: flaming}}
  shield_wall:
    - {stat: save, modify: 1, when: {attack: melee, charged: true}}
    - {stat: save, modify: 1, when: {attack: shooting}}
  thick_hide: {stat: save, modify: 1}

  # Spirit and movement
  inspiring_presence: {check: morale, modify: 1, radius: 12}
  strider: {check: terrain, waive: true}
  swift: [{stat: move, modify: 1}, {check: [flight, pursuit], modify: 1}]
  undead: {grants: [fear, immune]}

  # Experience
  battle_hardened: {stat: morale, modify: 1}
  weapon_masters: {stat: melee, modify: 1}
