# A game master's evening: his clashes in order, and what happens between them.
name: The Salt Gate
rules: pool
sides:
  - name: The City
    units:
      - {name: Gate Guard, category: heavy infantry, units: 12, value: 5, war: 3, wits: 3, defence: 2, advantage: {cavalry: 1}}
      - {name: Wall Archers, category: archers, units: 4, value: 4, command: 3}
      - {name: Guild Levy, category: light infantry, units: 10, value: 2, war: 2, wits: 3, defence: 1}
      - {name: The Circle, hero_names: [Ilka Dawnspear, Brother Ansel], value: 10, war: 4, wits: 5, nature: celestial, attack: 3, defence: 2}
  - name: The Dune Host
    units:
      - {name: Lancers, category: cavalry, units: 11, value: 6, command: 4, attack: 3, advantage: {light infantry: 2, archers: 3}}
      - {name: Shield Bearers, category: heavy infantry, units: 16, value: 5, war: 4, wits: 3, nature: exalt, attack: 1, defence: 2}
clashes:
  - {merge: The Circle, into: Gate Guard}
  - attacker: {name: Lancers, under_fire: Wall Archers}
    defender: {name: Gate Guard, position: 1}
  - {split: Shield Bearers, units: 5, name: Ladder Party}
  - attacker: {name: Ladder Party, under_fire: Wall Archers, charms: 2}
    defender: {name: Guild Levy, position: 1}
  - {rally: Lancers}
  - {rest: Gate Guard}
  - attacker: Shield Bearers
    defender: {name: Gate Guard, position: 1, charms: -1}
