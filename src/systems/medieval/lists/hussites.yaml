name: Hussites
rules: medieval
about: >-
  Peasants and townsmen who fight from war wagons with flails, crossbows and handguns. They are slow, they sing, and they
  have no fear of knights.
also_called: [hussite, bohemians, taborites, czechs, husyci, табориты]
traits:
  war_wagons:
    - {check: melee, rolled_by: enemy, modify: -1, when: {charged: true, enemy.arm: [horse, knights]}}
    - {check: shoot, rolled_by: enemy, modify: -1}
    - {stat: move, modify: -5}
# An entry's least and most are numbers of units, for each 1,000 points of the army.
entries:
  - name: Captain's Brethren
    grade: veteran
    models: 10..16
    traits: [general, zealous]
    options:
      - {name: Holy banner, traits: [holy_banner]}
  - name: Wagon Crews
    models: 14..24
    weapon: {kind: other, range: 40, volleys: 4}
    traits: [war_wagons, polearms]
    least: 1.5
    most: 4
    options:
      - {name: Old hands, grade: veteran}
  - {name: Flailmen, models: 12..22, traits: [polearms, zealous], least: 1, most: 2}
  - {name: Handgunners, models: 12..20, weapon: {kind: other, range: 30}, traits: [war_wagons], most: 2}
  - {name: Howitzers, weight: light, models: 12..18, weapon: {kind: other, range: 70, volleys: 5}, traits: [pavises], most: 1}
  - {name: Prague Pikemen, weight: heavy, models: 12..20, traits: [pikes], most: 1}
  - {name: Pilgrims, weight: light, grade: recruit, models: 20..34, traits: [zealous, no_quarter], most: 1}
  - {name: Poor Gentry, arm: horse, weight: heavy, models: 10..16, most: 1}
  - {name: Mounted Scouts, arm: horse, weight: light, models: 10..16, weapon: {kind: other, range: 30}, most: 1}
