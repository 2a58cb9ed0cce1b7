name: Swiss
rules: medieval
about: >-
  Deep blocks of pikes and halberds that march fast and attack at once. They have few shooters and fewer horses, and they
  neither ask for quarter nor give it.
also_called: [switzerland, confederates, cantons, szwajcaria, швейцария]
traits:
  push_of_pike: {check: melee, modify: 1, when: {charging: true, enemy.arm: foot}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Banner of the Cantons
    grade: veteran
    models: 12..22
    traits: [general, polearms, no_quarter]
    options:
      - {name: War horns, traits: [holy_banner]}
  - name: Pike Block
    models: 16..26
    traits: [pikes]
    least: 2
    most: 4
    options:
      - {name: Deep ranks, traits: [deep_ranks, push_of_pike]}
      - {name: Old hands, grade: veteran}
  - name: Halberdiers
    models: 12..20
    traits: [polearms, no_quarter]
    least: 1
    most: 2
    options:
      - {name: Old hands, grade: veteran}
  - {name: Bernese Guildsmen, weight: heavy, grade: veteran, models: 10..16, traits: [pikes, swift], most: 1}
  - {name: Forlorn Hope, weight: light, grade: veteran, models: 12..18, traits: [swift, impetuous, zealous], most: 2}
  - {name: Mountain Crossbowmen, models: 14..22, weapon: {kind: other, range: 45}, least: 1, most: 2}
  - {name: Handgunners, models: 12..20, weapon: {kind: other, range: 30}, least: 0.5, most: 1}
  - {name: Lorraine Knights, arm: knights, models: 6..10, most: 1.5, from: 800}
  - {name: Mounted Scouts, arm: horse, weight: light, models: 10..16, weapon: {kind: other, range: 30}, most: 2}
