name: Rus
rules: medieval
about: >-
  The princes' mailed retinues ride on the wings, and the towns stand between them behind tall shields. It is an army
  that takes the first blow and is still there to return it.
also_called: [russians, russian, russia, muscovy, novgorod, rusini, русские, русичи]
traits:
  tall_shields: {check: melee, rolled_by: enemy, modify: -1, when: {charged: true}}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Grand Prince's Druzhina
    arm: horse
    weight: heavy
    grade: guard
    models: 6..12
    traits: [general]
    from: 800
    options:
      - {name: Holy banner, traits: [holy_banner]}
  - {name: Prince's Druzhina, arm: horse, weight: heavy, grade: veteran, models: 6..12, traits: [general]}
  - name: Boyars
    arm: horse
    weight: heavy
    models: 8..14
    least: 1
    most: 3
    options:
      - {name: Old hands, grade: veteran}
  - {name: Junior Druzhina, arm: horse, models: 10..16, weapon: {kind: bow, range: 30}, most: 1}
  - {name: Black Hoods, arm: horse, weight: light, models: 12..20, weapon: {kind: bow, range: 30}, most: 1}
  - name: Town Regiment
    models: 14..24
    traits: [tall_shields]
    least: 2
    most: 3
    options:
      - {name: Mail, weight: heavy}
  - {name: River Pirates, grade: veteran, models: 14..22, traits: [polearms, impetuous], most: 1}
  - {name: Town Bowmen, weight: light, models: 16..26, weapon: {kind: bow, range: 35}, least: 1, most: 2}
  - {name: Village Levy, weight: light, grade: recruit, models: 20..32, most: 1}
